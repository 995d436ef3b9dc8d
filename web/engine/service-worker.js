// Keeps one whole version of the site for offline use. The page stores Python and the voices as
// it downloads them; this adds the page itself, and on a redeploy replaces all that was saved.

import { downloadWhole } from "./download.js";
import { manifest } from "./manifest.js";
import { base } from "./site.js";
import { CACHE_NAME, CACHE_PREFIX, ESSENTIALS } from "./store.js";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const APP = `app/${manifest.version}`;

/** On a connection slower than this, the saved page is shown. */
const NETWORK_PATIENCE_MS = 3000;

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(base.href)) return;
  const name = url.slice(base.href.length) || "index";
  const path = BURBLE_SHELL.find((path) => path === name || path === `${name}.html`);
  if (path) event.respondWith(respond(event.request, path));
});

async function install() {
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
  const earlier = (await ownCaches()).filter((name) => name !== CACHE_NAME);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** Python, and the current version of each voice and library that the reader had saved. */
async function wanted() {
  const unhashed = (/** @type {string} */ url) => url.replace(/\.[0-9a-f]+(\.\w+\.\w+)$/, "$1");
  const saved = new Set();
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) saved.add(unhashed(url));
  }
  const { voices, sounds, trainer, readers } = manifest;
  const optional = [
    ...voices.map((voice) => voice.asset),
    sounds,
    ...trainer,
    ...Object.values(readers),
  ];
  return [...ESSENTIALS, ...optional.filter(({ url }) => saved.has(unhashed(base + url)))];
}

/** Fails the installation if the host, in mid-deploy, sends another version. @param {string} path */
async function fetchCurrent(path) {
  const cache = path.startsWith(APP) ? "default" : "no-cache";
  const response = await fetch(new URL(path, base), { cache });
  const content = await response.blob();
  const versioned = path.endsWith(".html") || path === "version.json";
  if (!response.ok || (versioned && !(await content.text()).includes(APP))) {
    throw new Error(`${path} is not of version ${manifest.version}.`);
  }
  return new Response(content); // a fresh response, since a redirected one cannot answer a visit
}

/** @param {Request} request @param {string} path */
async function respond(request, path) {
  const saved = await caches.match(new URL(path, base), { cacheName: CACHE_NAME });
  if (!saved) return fetch(request);
  if (path.startsWith(APP)) return saved;
  // An entry point names its version, so a fresh one brings the whole new site with it.
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : saved),
    () => saved,
  );
  return Promise.race([fresh, new Promise((late) => setTimeout(late, NETWORK_PATIENCE_MS, saved))]);
}
