// The caches of earlier versions, as the service worker sees them. A tab may still run on one, so
// each lists the tabs that were open when it was replaced. It goes when all of those have closed,
// or have said that they run another version.

import { ESSENTIALS, EXTRAS } from "./assets.js";
import { base } from "./site.js";
import { CACHE_NAME, CACHE_PREFIX } from "./store.js";

const USERS = new URL("open-tabs", base);

export async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @param {string[]} tabs the ids of those that are open */
export async function retireEarlier(tabs) {
  for (const name of await ownCaches()) {
    if (name !== CACHE_NAME && !(await usersOf(name))) await setUsers(name, tabs);
  }
}

/** A site may be rolled back to a version that was retired. */
export async function reinstate() {
  await (await caches.open(CACHE_NAME)).delete(USERS);
}

/** @param {string} tab @param {string} needed the one cache that it runs on */
export async function release(tab, needed) {
  for (const name of await ownCaches()) {
    const users = name !== needed && (await usersOf(name));
    if (users)
      await setUsers(
        name,
        users.filter((user) => user !== tab),
      );
  }
}

/** @param {string[]} tabs the ids of those that are open */
export async function sweep(tabs) {
  for (const name of await ownCaches()) {
    const users = await usersOf(name);
    if (!users || users.some((user) => tabs.includes(user))) continue;
    await inherit(name);
    await caches.delete(name);
  }
}

/** An old tab may have saved a file that this version shares. @param {string} cacheName */
async function inherit(cacheName) {
  const cache = await caches.open(CACHE_NAME);
  for (const asset of [...ESSENTIALS, ...EXTRAS]) {
    const url = new URL(asset.url, base);
    const left = !(await cache.match(url)) && (await caches.match(url, { cacheName }));
    if (left) await cache.put(url, left);
  }
}

/** @param {string} cacheName @returns {Promise<string[] | undefined>} nothing unless it is retired */
async function usersOf(cacheName) {
  return (await caches.match(USERS, { cacheName }))?.json();
}

/** @param {string} name @param {string[]} users */
async function setUsers(name, users) {
  await (await caches.open(name)).put(USERS, new Response(JSON.stringify(users)));
}
