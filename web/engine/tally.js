// Adds up the downloads that one progress bar stands for.

/** @import { Asset } from "./types" */

export class Tally {
  /** @type {Map<Asset, number>} */
  #bytes = new Map();

  /** @param {Asset} asset @param {number} bytes */
  set(asset, bytes) {
    this.#bytes.set(asset, bytes);
  }

  get sums() {
    const sums = { loaded: 0, total: 0 };
    for (const [asset, bytes] of this.#bytes) {
      sums.loaded += bytes;
      sums.total += asset.size;
    }
    return sums;
  }

  get fraction() {
    const { loaded, total } = this.sums;
    return loaded / total;
  }
}
