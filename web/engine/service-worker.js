// Keeps one whole version of the site for offline use. The page stores Python and the voices as
// it downloads them; this adds the page itself, and on a redeploy replaces all that was saved.

import { ESSENTIALS, GROUPS } from "./assets.js";
import { downloadWhole } from "./download.js";
import { manifest } from "./manifest.js";
import { ownCaches, reinstate, release, retireEarlier, sweep } from "./retired.js";
import { base } from "./site.js";
import { CACHE_NAME } from "./store.js";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const APP = `app/${manifest.version}`;

/** On a connection slower than this, the saved page is shown. */
const NETWORK_PATIENCE_MS = 3000;

let turn = Promise.resolve();

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(inTurn(activate)));
scope.addEventListener("message", (event) => event.waitUntil(inTurn(() => hear(event))));
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(base.href)) return;
  const name = url.slice(base.href.length) || "index";
  if (name.startsWith("app/")) return event.respondWith(versioned(event.request, url));
  const path = BURBLE_SHELL.find((path) => path === name || path === `${name}.html`);
  if (path) event.respondWith(entryPoint(event.request, path));
});

async function install() {
  await reinstate();
  const cache = await caches.open(CACHE_NAME);
  for (const asset of await wanted()) {
    if (await cache.match(new URL(asset.url, base))) continue;
    await cache.put(new URL(asset.url, base), new Response(await downloadWhole(asset)));
  }
  const shell = await Promise.all(BURBLE_SHELL.map(fetchCurrent));
  await Promise.all(BURBLE_SHELL.map((path, i) => cache.put(new URL(path, base), shell[i])));
  await scope.skipWaiting();
}

async function activate() {
  await scope.clients.claim();
  const tabs = await openTabs();
  await retireEarlier(tabs);
  await sweep(tabs);
}

/** A tab names the cache of its version, and so lets go of the others. @param {ExtendableMessageEvent} event */
async function hear({ source, data }) {
  if (source instanceof Client) await release(source.id, data);
  await sweep(await openTabs());
}

async function openTabs() {
  return (await scope.clients.matchAll()).map(({ id }) => id);
}

/** One change to the caches' records at a time. @param {() => Promise<void>} work */
function inTurn(work) {
  turn = turn.then(work, work);
  return turn;
}

/** Python, and the current version of each voice and library that the reader had saved. */
async function wanted() {
  const unhashed = (/** @type {string} */ url) => url.replace(/\.[0-9a-f]+(\.\w+\.\w+)$/, "$1");
  const saved = new Set();
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) saved.add(unhashed(url));
  }
  const groups = GROUPS.filter((group) => group.some(({ url }) => saved.has(unhashed(base + url))));
  return [...ESSENTIALS, ...groups.flat()];
}

/**
 * Fails the installation if the host, in mid-deploy, sends another version, or its front page in
 * place of a missing file.
 * @param {string} path
 */
async function fetchCurrent(path) {
  // The browser's own cache may have kept such an answer.
  for (const cache of /** @type {const} */ ([
    path.startsWith(APP) ? "default" : "no-cache",
    "reload",
  ])) {
    const response = await fetch(new URL(path, base), { cache });
    const content = await response.blob();
    // A fresh response, since a redirected one cannot answer a visit.
    if (response.ok && (await isCurrent(path, content))) return new Response(content);
  }
  throw new Error(`${path} is not of version ${manifest.version}.`);
}

/** @param {string} path @param {Blob} content */
async function isCurrent(path, content) {
  if (path.endsWith(".html") || path === "version.json")
    return (await content.text()).includes(APP);
  return !content.type.startsWith("text/html");
}

/** A file of any version, since a tab of an earlier one may be open. @param {Request} request @param {string} url */
async function versioned(request, url) {
  return (await caches.match(url)) ?? fetch(request);
}

/** @param {Request} request @param {string} path */
async function entryPoint(request, path) {
  const saved = await caches.match(new URL(path, base), { cacheName: CACHE_NAME });
  if (!saved) return fetch(request);
  // An entry point names its version, so a fresh one brings the whole new site with it.
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : saved),
    () => saved,
  );
  return Promise.race([fresh, new Promise((late) => setTimeout(late, NETWORK_PATIENCE_MS, saved))]);
}
