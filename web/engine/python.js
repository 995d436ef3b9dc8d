// One Python in one worker, seen from the page: downloads its files, and makes calls to it.

/** @import { Asset, Library, Progress, Reply } from "./types" */
/** @import { OnChunk } from "./download.js" */

import { download, downloadWhole } from "./download.js";
import { EngineError } from "./errors.js";
import { manifest } from "./manifest.js";
import { gunzip, isPlain } from "./packing.js";
import { watchdog } from "./watchdog.js";

const SILENT = "Python stopped answering.";
const BLOCKED = "The page's security policy blocks the worker that runs Python.";

/** A reader's files are sent to the worker in pieces no larger than this. */
const PIECE_BYTES = 1 << 20;

export class Python {
  /** Settles when Python can answer. */
  ready;
  #channel = new MessageChannel();
  #life = new AbortController();
  /** @type {Map<number, (reply: Reply) => void>} */
  #calls = new Map();
  #serial = 0;
  #onBytes;
  #dog;

  /**
   * @param {Library} library
   * @param {(asset: Asset, bytes: number) => void} onBytes told how much of a download is here
   * @param {number} [patience] seconds that Python may work in silence
   */
  constructor(library, onBytes, patience) {
    this.#onBytes = onBytes;
    this.#dog = watchdog(() => {
      if (this.#calls.size) this.stop(new EngineError("crash", SILENT));
    }, patience);
    const { worker, decoder, wasm } = manifest.runtime;
    const started = this.#startWorker(worker, decoder);
    /** Settles when the connection is free for a voice. */
    this.downloaded = Promise.all([started, ...[wasm, ...library].map((a) => this.sendWhole(a))]);
    this.ready = this.downloaded.then(([, wasm, ...library]) =>
      this.call("boot", { wasm, library }),
    );
    this.ready.catch((error) => this.stop(error));
  }

  /** Aborted, with the reason, once this Python is of no more use. */
  get signal() {
    return this.#life.signal;
  }

  /** Ends the worker, its downloads and its calls. @param {unknown} reason */
  stop(reason) {
    this.#dog.stop();
    this.#life.abort(reason);
    for (const [id, settle] of this.#calls) settle({ id });
  }

  /**
   * Calls one of the methods of worker.js.
   * @param {string} method @param {object} args @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<any>}
   */
  call(method, args, onProgress) {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      const id = ++this.#serial;
      this.#channel.port1.postMessage({ id, method, args });
      if (!this.#calls.size) this.#dog.feed();
      this.#calls.set(id, ({ progress, result, error }) => {
        if (progress) return onProgress?.(progress);
        this.#calls.delete(id);
        if (this.signal.aborted) reject(this.signal.reason);
        else if (error) reject(new EngineError(error.kind, error.message, error.parts));
        else resolve(result);
      });
    });
  }

  /** @param {Asset} asset a zip of a package */
  async addPackage(asset) {
    await this.call("addPackage", { path: await this.sendWhole(asset) });
  }

  /** Streams a file to the worker, which unpacks it as it comes. @param {Asset} asset */
  async send(asset) {
    const { path, write } = this.#open();
    const { intact } = await download(asset, this.#counting(asset, write), this.signal);
    return { path, intact };
  }

  /** The same, for a file that is already here. @param {Blob} file */
  async sendBlob(file) {
    const { path, write } = this.#open();
    for (let at = 0; at < file.size && at <= manifest.modelLimit; at += PIECE_BYTES) {
      const piece = new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer());
      write(piece, at + piece.length);
    }
    return { path };
  }

  /** @returns {{ path: string, write: OnChunk }} a new file in the worker */
  #open() {
    const path = `/tmp/${++this.#serial}`;
    return {
      path,
      write: (chunk, received) => {
        const first = received === chunk.length;
        this.#channel.port1.postMessage({ path, chunk, limit: first && manifest.modelLimit });
      },
    };
  }

  /** @param {Asset} asset */
  async sendWhole(asset) {
    const { path, write } = this.#open();
    await downloadWhole(asset, this.#counting(asset, write), this.signal);
    return path;
  }

  /**
   * Reports progress in bytes on the wire, even where the browser has unpacked them.
   * @param {Asset} asset @param {OnChunk} [onChunk] @returns {OnChunk}
   */
  #counting(asset, onChunk) {
    let expected = 0;
    this.#onBytes(asset, 0);
    return (chunk, received) => {
      expected ||= isPlain(chunk) ? asset.plainSize : asset.size;
      this.#onBytes(asset, Math.round(asset.size * Math.min(1, received / expected)));
      onChunk?.(chunk, received);
    };
  }

  /** @param {Asset[]} assets the worker's script and the brotli decoder */
  async #startWorker(...assets) {
    const [script, decoder] = await Promise.all(
      assets.map((asset) => downloadWhole(asset, this.#counting(asset), this.signal).then(gunzip)),
    );
    const [url, wasm] = await Promise.all([addressOf(script), decoder.arrayBuffer()]);
    this.signal.throwIfAborted();
    const worker = new Worker(url, { type: "module" });
    this.signal.addEventListener("abort", () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    });
    // A script that was refused gives a bare event; one that ran and threw has a message.
    worker.onerror = ({ message }) =>
      this.stop(
        message
          ? new EngineError("crash", `Python stopped unexpectedly (${message}).`)
          : new EngineError("blocked", BLOCKED),
      );
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data: reply }) => {
      this.#dog.feed();
      if (reply.id) this.#calls.get(reply.id)?.(reply);
      else if (reply.error) this.stop(new EngineError(reply.error.kind, reply.error.message));
    };
    worker.postMessage(wasm, [this.#channel.port2]);
  }
}

/**
 * A blob belongs to the page's origin, so the worker starts wherever the site is embedded.
 * A page opened from a file has no origin, and may start a worker only from a data URL.
 * @param {Blob} source @returns {Promise<string> | string}
 */
function addressOf(source) {
  const script = new Blob([source], { type: "text/javascript" });
  if (location.protocol !== "file:" && self.origin !== "null") return URL.createObjectURL(script);
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.readAsDataURL(script);
  });
}
