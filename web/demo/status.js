/** Keeps track of the latest request, and tells the reader what it waits for or why it failed. */

import { find, messageOf } from "./dom.js";

/**
 * @typedef {object} Request
 * @property {string} key what the reader asked for; empty if they did not ask
 * @property {boolean} latest only the latest request's outcome is shown
 */

export class Status {
  /** The latest request, until it is answered. @type {Request | undefined} */
  awaited;
  retry = () => {};
  /** Words a refusal, and puts it by its cause. @type {(error: unknown) => void} */
  place = () => {};
  #host;
  #root;

  /** @param {HTMLElement} host @param {ShadowRoot} root */
  constructor(host, root) {
    this.#host = host;
    this.#root = root;
  }

  /**
   * Carry out a request in place of any before it. A failure is shown, then passed on.
   * @template Result
   * @param {string} key
   * @param {(request: Request) => Promise<Result>} work
   */
  async run(key, work) {
    const request = { key, latest: true };
    if (this.awaited) this.awaited.latest = false;
    this.awaited = request;
    this.retry = () => this.attempt(key, work);
    const { state } = this.#host.dataset;
    if (state === "idle" || state === "error") this.enter("loading", "Loading…");
    find(this.#root, "waiting").classList.toggle("asked", !!key);
    try {
      return await work(request);
    } catch (error) {
      if (request.latest) this.fail(error);
      throw error;
    } finally {
      if (request.latest) this.awaited = undefined;
    }
  }

  /**
   * The same for the reader's own actions, whose failure needs only showing. A held key or an
   * impatient click piles up no work.
   * @param {string} key
   * @param {(request: Request) => Promise<unknown>} work
   */
  attempt(key, work) {
    if (!key || key !== this.awaited?.key) this.run(key, work).catch(() => {});
  }

  /** @param {"idle" | "loading" | "ready" | "error"} state */
  enter(state, waitingFor = "", fraction = 0) {
    this.#host.dataset.state = state;
    find(this.#root, "progress", "progress").value = fraction;
    find(this.#root, "waiting").textContent = waitingFor;
    find(this.#root, "progress").hidden = state !== "loading";
    find(this.#root, "retry").hidden = state !== "error";
    this.say("");
  }

  /** @param {string} problem */
  say(problem) {
    const line = find(this.#root, "problem");
    line.textContent = problem;
    if (line.parentElement?.id !== "message") find(this.#root, "waiting").before(line);
    for (const field of this.#root.querySelectorAll("[aria-invalid]")) field.ariaInvalid = null;
  }

  /** Take back a refusal, as its cause may have gone. */
  forgive() {
    if (this.#host.dataset.state !== "error") this.say("");
  }

  /**
   * A request that cannot be met leaves the engine well, so it gets no Retry.
   * @param {unknown} error
   */
  fail(error) {
    this.enter(/** @type {{kind?: string}} */ (error).kind === "request" ? "ready" : "error");
    this.say(messageOf(error));
    this.place(error);
  }
}
