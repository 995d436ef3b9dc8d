// Gets one of the site's packed files, from storage if it is there, and stores it if it is whole.

/** @import { Asset } from "./types" */

import { EngineError } from "./errors.js";
import { base, manifest } from "./site.js";
import { store, stored } from "./store.js";
import { watchdog } from "./watchdog.js";

/** Files whose last download went wrong: the browser's own cache may hold the bad copy. */
const suspects = new Set();

/**
 * @param {Asset} asset
 * @param {(chunk: Uint8Array<ArrayBuffer>, received: number) => void} [onChunk]
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ content: Blob, intact: boolean }>}
 */
export async function download(asset, onChunk = () => {}, signal = undefined) {
  const cache = suspects.has(asset) ? "reload" : "default";
  const stall = new AbortController();
  const abort = () => stall.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  const dog = watchdog(() => stall.abort(failure("The download stalled.")));
  suspects.add(asset);
  try {
    const kept = await stored(asset.url);
    const response =
      kept ?? (await fetch(new URL(asset.url, base), { cache, signal: stall.signal }));
    if (!response.ok) throw refusal(asset, response.status);
    const chunks = [];
    let received = 0;
    const reader = /** @type {NonNullable<Response["body"]>} */ (response.body).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      dog.feed();
      chunks.push(read.value);
      received += read.value.length;
      onChunk(read.value, received);
    }
    const content = new Blob(chunks);
    const intact = kept !== undefined || (await isIntact(asset, content));
    if (intact) suspects.delete(asset);
    if (intact && !kept) await store(asset.url, content);
    return { content, intact };
  } catch (error) {
    if (stall.signal.aborted) throw stall.signal.reason;
    throw error instanceof EngineError ? error : failure("The download failed.");
  } finally {
    dog.stop();
    signal?.removeEventListener("abort", abort);
  }
}

/** @param {Asset} asset */
export function damaged(asset) {
  return new EngineError(
    "download",
    `${nameOf(asset)} is damaged: it is not the file that was built.`,
  );
}

/** @param {string} cause */
function failure(cause) {
  return new EngineError("download", `${cause} Check the connection and try again.`);
}

/** @param {Asset} asset @param {number} status */
function refusal(asset, status) {
  const cause =
    status === 404
      ? "is missing from the site. If the site was just updated, reload the page."
      : `could not be downloaded: the host answered ${status}.`;
  return new EngineError("download", `${nameOf(asset)} ${cause}`);
}

/** @param {Asset} asset */
function nameOf(asset) {
  const voice = manifest.voices.find((voice) => voice.asset === asset);
  return voice ? `The voice ${voice.name}` : "A part of Python";
}

/** @param {Asset} asset @param {Blob} content */
async function isIntact({ size, plainSize, digests }, content) {
  // A page served over plain HTTP is given no hash function.
  if (!crypto.subtle) return content.size === size || content.size === plainSize;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return digests.some((start) => hex.startsWith(start));
}
