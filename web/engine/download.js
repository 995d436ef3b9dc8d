// Gets one of the site's packed files, from storage if it is there, and stores it if it is whole.

/** @import { Asset } from "./types" */

import { EngineError } from "./errors.js";
import { manifest } from "./manifest.js";
import { base } from "./site.js";
import { store, stored } from "./store.js";
import { watchdog } from "./watchdog.js";

/** @typedef {(chunk: Uint8Array<ArrayBuffer>, received: number) => void} OnChunk */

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
  const dog = watchdog(() => stall.abort(failure("The download stalled.")));

  /** @param {RequestCache} cache */
  const get = (cache) => fetch(new URL(asset.url, base), { cache, signal: stall.signal });
  /** @param {Response} response */
  async function read({ ok, status, body }) {
    const chunks = [];
    const reader = ok ? body?.getReader() : undefined;
    for (let received = 0, next = await reader?.read(); next?.value; next = await reader?.read()) {
      dog.feed();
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
    throw error instanceof EngineError ? error : failure("The download failed.");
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
