// Offline use, seen from the page: the service worker's registration, and what is saved.

import { downloadWhole } from "./download.js";
import { EngineError } from "./errors.js";
import { manifest } from "./manifest.js";
import { base } from "./site.js";
import { atHome, ESSENTIALS, stored } from "./store.js";
import { Tally } from "./tally.js";

/** @type {Promise<boolean> | undefined} */
let installed;
let denied = !atHome || !("serviceWorker" in navigator);

/** Resolves, once the page itself is saved or cannot be, to whether it is. */
export function install() {
  installed ??= register().catch(() => {
    denied = true;
    return false;
  });
  return installed;
}

async function register() {
  if (denied) return false;
  const registration = await navigator.serviceWorker.register(new URL("sw.js", base));
  await registration.update().catch(() => {}); // which fails offline
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (worker?.state !== "activated") installed = undefined; // a download failed: try again later
  return worker?.state === "activated";
}

export async function status() {
  const has = async (/** @type {string} */ path) => (await stored(path)) !== undefined;
  const needed = [`app/${manifest.version}/embed.js`, ...ESSENTIALS.map((asset) => asset.url)];
  const ready = (await Promise.all(needed.map(has))).every(Boolean) && (await isServed());
  const saved = await Promise.all(manifest.voices.map((voice) => has(voice.asset.url)));
  const voices = manifest.voices.filter((_, i) => saved[i]).map((voice) => voice.name);
  return { supported: !denied, ready, voices };
}

async function isServed() {
  const registration = denied ? undefined : await navigator.serviceWorker.getRegistration(base);
  return registration?.scope === base.href && registration.active !== null;
}

/** @param {(fraction: number) => void} onProgress */
export async function saveAll(onProgress) {
  const assets = [...ESSENTIALS, manifest.sounds, ...manifest.voices.map((voice) => voice.asset)];
  const tally = new Tally();
  for (const asset of assets) tally.set(asset, 0);
  for (const asset of assets) {
    await downloadWhole(asset, (_, received) => {
      tally.set(asset, Math.min(received, asset.size));
      onProgress(tally.fraction);
    });
  }
  await install();
  const { ready, voices } = await status();
  if (!ready || voices.length < manifest.voices.length) {
    throw new EngineError(
      "request",
      "The browser would not store everything. Is it short of space?",
    );
  }
}
