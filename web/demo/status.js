/** Tells the reader what is being waited for, or what went wrong. */

import { fileSize, find, messageOf } from "./dom.js";

export class Status {
  #host;
  #root;

  /** @param {HTMLElement} host @param {ShadowRoot} root */
  constructor(host, root) {
    this.#host = host;
    this.#root = root;
  }

  /** @param {"idle" | "loading" | "ready" | "error"} state */
  enter(state) {
    this.#host.dataset.state = state;
    find(this.#root, "progress").hidden = state !== "loading";
    find(this.#root, "retry").hidden = state !== "error";
    find(this.#root, "waiting").textContent = state === "loading" ? "Loading…" : "";
    this.say("");
  }

  /**
   * Follow the engine, which every element on the page shares.
   * @param {import("../engine/types").Status} status
   * @param {boolean} waiting whether this element has a request with it
   */
  follow({ state, loaded, total, error, kind }, waiting) {
    if (state === "error" && kind === "crash") this.fail(error);
    if (state !== "loading" || !waiting) return;
    if (this.#host.dataset.state !== "loading") this.enter("loading");
    if (!total) return;
    find(this.#root, "progress", "progress").value = loaded / total;
    find(this.#root, "waiting").textContent =
      loaded < total ? `Loading ${fileSize(loaded)} of ${fileSize(total)}.` : "Starting Python…";
  }

  /** Whether the reader has asked for a sentence that has to wait. @param {boolean} asked */
  acknowledge(asked) {
    find(this.#root, "waiting").classList.toggle("asked", asked);
  }

  /** @param {string} problem */
  say(problem) {
    find(this.#root, "problem").textContent = problem;
  }

  /**
   * Show an error. A request that cannot be met leaves the engine well, so it gets no Retry.
   * @param {unknown} error
   */
  fail(error) {
    this.enter(/** @type {{kind?: string}} */ (error).kind === "request" ? "ready" : "error");
    this.say(messageOf(error));
  }
}
