// Offline use, seen from the page: the service worker's registration, and what is saved.

/** @import { Asset } from "./types" */

import { ESSENTIALS, EXTRAS, TOOLS } from "./assets.js";
import { downloadWhole } from "./download.js";
import { EngineError } from "./errors.js";
import { manifest } from "./manifest.js";
import { base } from "./site.js";
import { atHome, CACHE_NAME, stored } from "./store.js";
import { Tally } from "./tally.js";

/** @typedef {"" | "denied" | "network" | "outdated"} Obstacle why the page itself is not saved */

const FAILURES = {
  "": "The browser would not store everything. Is it short of space?",
  denied: "This browser cannot keep the page for offline use here.",
  network: "The page could not be saved: the download failed. Check the connection and try again.",
  outdated: "This site has been updated. Reload the page to save it for offline use.",
};
/** How a browser refuses. Any other error is the network's, and may pass. */
const REFUSALS = ["SecurityError", "NotSupportedError", "InvalidStateError"];

/** @type {Promise<boolean> | undefined} */
let installed;
/** @type {Obstacle} */
let obstacle = atHome && "serviceWorker" in navigator ? "" : "denied";

/** Resolves to whether the page itself is saved. After a network failure, a call tries again. */
export function install() {
  installed ??= register()
    .catch((error) => (REFUSALS.includes(error.name) ? "denied" : "network"))
    .then((found) => {
      obstacle = found;
      if (obstacle === "network") installed = undefined;
      return !obstacle;
    });
  return installed;
}

/** @returns {Promise<Obstacle>} */
async function register() {
  if (obstacle === "denied") return obstacle;
  navigator.serviceWorker.addEventListener("controllerchange", nameVersion);
  const registration = await navigator.serviceWorker.register(new URL("sw.js", base));
  const checked = await registration.update().catch(() => undefined); // which fails offline
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  await settled(worker);
  nameVersion();
  if (await isPageSaved()) return "";
  return checked && worker?.state === "activated" ? "outdated" : "network";
}

/** Lets the service worker clear away the versions that no tab runs. */
async function nameVersion() {
  const { controller } = navigator.serviceWorker;
  await settled(controller); // it lists the open tabs as it activates
  controller?.postMessage(CACHE_NAME);
}

/** @param {ServiceWorker | null} worker */
async function settled(worker) {
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

async function isPageSaved() {
  if (obstacle === "denied" || !(await stored(`app/${manifest.version}/embed.js`))) return false;
  const registration = await navigator.serviceWorker.getRegistration(base);
  return registration?.scope === base.href && registration.active !== null;
}

async function unsavedAssets() {
  const assets = [...ESSENTIALS, ...EXTRAS];
  const found = await Promise.all(assets.map(({ url }) => stored(url)));
  return assets.filter((_, i) => !found[i]);
}

export async function status() {
  const unsaved = await unsavedAssets();
  const areSaved = (/** @type {Asset[]} */ assets) => !assets.some((one) => unsaved.includes(one));
  const pageSaved = await isPageSaved();
  return {
    supported: obstacle !== "denied",
    ready: pageSaved && areSaved(ESSENTIALS),
    voices: manifest.voices
      .filter(({ asset, ngrams }) => areSaved([asset, ngrams]))
      .map(({ name }) => name),
    unsavedTools: [...TOOLS].filter(([, assets]) => !areSaved(assets)).map(([name]) => name),
    unsavedBytes: unsaved.reduce((sum, { size }) => sum + size, 0),
    obstacle: pageSaved ? "" : obstacle,
  };
}

/** @param {Obstacle} cause */
export function explain(cause) {
  return FAILURES[cause];
}

/** @param {(fraction: number) => void} onProgress */
export async function saveAll(onProgress) {
  const assets = await unsavedAssets();
  const tally = new Tally();
  for (const asset of assets) tally.set(asset, 0);
  for (const asset of assets) {
    await downloadWhole(asset, (_, received) => {
      tally.set(asset, Math.min(received, asset.size));
      onProgress(tally.fraction);
    });
  }
  await install();
  const { ready, unsavedBytes } = await status();
  if (!ready || unsavedBytes) throw new EngineError("request", explain(obstacle));
}
