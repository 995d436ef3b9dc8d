// The site's files in the browser's cache storage: one cache for each version of each site.
// Where storage is denied, nothing is found and nothing is kept.

import { manifest } from "./manifest.js";
import { base, site } from "./site.js";

/** A URL has no spaces, so no other site's caches begin like this, not even a nested site's. */
export const CACHE_PREFIX = `burble ${base} `;
export const CACHE_NAME = CACHE_PREFIX + manifest.version;

/** False in a post that embeds the site: its storage is not ours to fill. */
export const atHome = !site.singleFile && location.href.startsWith(base.href);

/** @param {string} path @returns {Promise<Response | undefined>} */
export async function stored(path) {
  // Any version's cache will do, since an asset is named by its content.
  return attempt(() => caches.match(new URL(path, base)));
}

/** @param {string} path @param {Blob} content */
export async function store(path, content) {
  await attempt(async () => {
    const cache = await caches.open(CACHE_NAME);
    await cache.put(new URL(path, base), new Response(content));
    const channel = new BroadcastChannel(CACHE_NAME);
    channel.postMessage(path);
    channel.close();
  });
}

/** @param {() => void} listener told when any tab has stored a file */
export function onStored(listener) {
  attempt(async () => new BroadcastChannel(CACHE_NAME).addEventListener("message", listener));
}

/** @template T @param {() => Promise<T>} use */
async function attempt(use) {
  try {
    return atHome ? await use() : undefined;
  } catch {
    return undefined;
  }
}
