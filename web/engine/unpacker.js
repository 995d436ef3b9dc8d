// Decodes a brotli file in the worker while its chunks arrive. A plain file passes through.

import { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import { HEAD_BYTES, isPlain } from "./packing.js";

const STEP_BYTES = 1 << 20;

export class Unpacker {
  /** @type {Uint8Array[]} */
  #parts = [];
  #size = 0;
  #limit;
  /** @type {DecompressStream | null | undefined} null for a plain file, undefined until known */
  #decoder;
  #finished = false;
  #fault = "";

  /** @param {number} limit the most bytes to unpack to */
  constructor(limit) {
    this.#limit = limit;
  }

  /** @param {Uint8Array} chunk */
  push(chunk) {
    if (this.#fault) return;
    if (this.#decoder) {
      this.#decode(this.#decoder, chunk);
      return;
    }
    this.#keep(chunk);
    if (this.#decoder === undefined && this.#size >= HEAD_BYTES) this.#choose();
  }

  /** @returns {{ bytes: Uint8Array<ArrayBuffer>, fault: string }} the file, or what is wrong with it */
  end() {
    if (this.#decoder === undefined && this.#size > 0) this.#choose();
    if (this.#decoder && !this.#finished) this.#fault ||= "is cut off";
    this.#decoder?.free();
    return { bytes: this.#fault ? new Uint8Array() : this.#take(), fault: this.#fault };
  }

  #choose() {
    const head = this.#take();
    this.#decoder = isPlain(head) ? null : new DecompressStream();
    this.push(head);
  }

  /** @param {DecompressStream} decoder @param {Uint8Array} chunk */
  #decode(decoder, chunk) {
    try {
      let code = BrotliStreamResultCode.NeedsMoreOutput;
      for (let used = 0; code === BrotliStreamResultCode.NeedsMoreOutput && !this.#fault; ) {
        const step = decoder.decompress(chunk.subarray(used), STEP_BYTES);
        this.#keep(step.buf);
        used += step.input_offset;
        code = step.code;
        step.free();
      }
      this.#finished = code === BrotliStreamResultCode.ResultSuccess;
    } catch {
      this.#fault = "is damaged, or is not a Burble model";
    }
  }

  /** @param {Uint8Array} part */
  #keep(part) {
    this.#parts.push(part);
    this.#size += part.length;
    if (this.#size > this.#limit) {
      this.#fault = `is too large for a browser: it holds over ${this.#limit / 1e6} MB of tables`;
    }
  }

  #take() {
    const bytes = new Uint8Array(this.#size);
    for (let part = this.#parts.pop(); part; part = this.#parts.pop()) {
      this.#size -= part.length;
      bytes.set(part, this.#size);
    }
    return bytes;
  }
}
