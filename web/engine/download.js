// Gets one of the site's packed files, from storage if it is there, and stores it if it is whole.

/** @import { Asset } from "./types" */

import { renew } from "../redeploy/ask.js";
import { nameOf } from "./assets.js";
import { EngineError } from "./errors.js";
import { isWebPage } from "./packing.js";
import { base } from "./site.js";
import { atHome, store, stored } from "./store.js";
import { watchdog } from "./watchdog.js";

/** @typedef {(chunk: Uint8Array<ArrayBuffer>, received: number) => void} OnChunk */

const MISSING = 404;
const UPDATED = "has moved, because this site has been updated. Reload the page to get it.";

/**
 * The browser's own cache may hold a bad copy, so a bad answer is asked for once more, past it.
 * `onChunk` then sees the file begin again.
 * @param {Asset} asset @param {OnChunk} [onChunk] @param {AbortSignal} [signal]
 * @returns {Promise<{ content: Blob, intact: boolean }>}
 */
export async function download(asset, onChunk = () => {}, signal = undefined) {
  const stall = new AbortController();
  const abort = () => stall.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  const dog = watchdog(() => stall.abort(interrupted(asset, "stalled")));

  /** @param {RequestCache} cache */
  const get = (cache) => fetch(new URL(asset.url, base), { cache, signal: stall.signal });
  /**
   * @param {Response} response
   * @returns {Promise<{ ok: boolean, status: number, content: Blob, intact: boolean }>}
   */
  async function read({ ok, status, body }) {
    const chunks = [];
    const reader = ok ? body?.getReader() : undefined;
    for (let received = 0, next = await reader?.read(); next?.value; next = await reader?.read()) {
      dog.feed();
      // Some hosts answer for a missing file with their front page, and call it a success.
      if (!received && isWebPage(next.value)) return read(new Response(null, { status: MISSING }));
      chunks.push(next.value);
      received += next.value.length;
      onChunk(next.value, received);
    }
    const content = new Blob(chunks);
    return { ok, status, content, intact: await isIntact(asset, content) };
  }

  try {
    const kept = await stored(asset.url);
    let file = await read(kept ?? (await get("default")));
    if (kept && file.intact) return file;
    if (!file.intact) file = await read(await get("reload"));
    if (!file.ok) throw refusal(asset, file.status);
    if (file.intact) await store(asset.url, file.content);
    return file;
  } catch (error) {
    if (stall.signal.aborted) throw stall.signal.reason;
    // To another origin, a missing file looks like a broken connection.
    if (await isOutdated(stall.signal)) throw failure(asset, UPDATED);
    throw error instanceof EngineError ? error : interrupted(asset, "failed");
  } finally {
    dog.stop();
    signal?.removeEventListener("abort", abort);
  }
}

/** The same, refusing a damaged file. @param {Parameters<typeof download>} args */
export async function downloadWhole(...args) {
  const { content, intact } = await download(...args);
  if (!intact) throw damaged(args[0]);
  return content;
}

/** @param {Asset} asset */
export function damaged(asset) {
  return failure(asset, "is damaged: it is not the file that was built.");
}

/** @param {Asset} asset @param {string} cause */
function failure(asset, cause) {
  const name = nameOf(asset);
  return new EngineError("download", `${name[0].toUpperCase()}${name.slice(1)} ${cause}`);
}

/** @param {Asset} asset @param {string} how */
function interrupted(asset, how) {
  const cause = atHome ? "is not saved on this device, and" : "is not here yet:";
  return failure(asset, `${cause} the download ${how}. Check the connection and try again.`);
}

/** @param {Asset} asset @param {number} status */
function refusal(asset, status) {
  if (status === MISSING) return failure(asset, "is missing from the site.");
  return failure(asset, `could not be downloaded: the host answered ${status}.`);
}

/** @param {AbortSignal} signal ends the wait for an answer */
function isOutdated(signal) {
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(false));
    renew().then(resolve, () => resolve(false));
  });
}

/** @param {Asset} asset @param {Blob} content */
async function isIntact({ size, plainSize, digests }, content) {
  // A page served over plain HTTP is given no hash function.
  if (!crypto.subtle) return content.size === size || content.size === plainSize;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return digests.some((start) => hex.startsWith(start));
}
