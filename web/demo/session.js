/** What the element does once it has the engine: write, explain, rewrite and remember. */

import { engine } from "../engine/client.js";
import { fileSize, find, make } from "./dom.js";
import { placeRefusal } from "./refusal.js";
import { recipeOf, toRequest } from "./request.js";
import sheet from "./session.css" with { type: "css" };
import { ONE_OFF } from "./settings.js";
import { Why } from "./why.js";

/**
 * @import { Options, Sentence, Span } from "../engine/types"
 * @import { Entry } from "./display.js"
 * @import { Settings } from "./settings.js"
 * @import { Request } from "./status.js"
 */

const HISTORY_LENGTH = 30;

/** @param {Sentence} record @param {Settings} settings @returns {Entry} */
function entryOf(record, settings) {
  return { text: record.text, tint: record.view.tint, recipe: recipeOf(settings, record), record };
}

export class Session {
  #root;
  #controls;
  #display;
  #status;
  #why;
  /** @type {Entry[]} */
  #history = [];

  /**
   * @param {ShadowRoot} root
   * @param {import("./controls.js").Controls} controls
   * @param {import("./display.js").Display} display
   * @param {import("./status.js").Status} status
   */
  constructor(root, controls, display, status) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#root = root;
    this.#controls = controls;
    this.#display = display;
    this.#status = status;
    this.#why = new Why(root, display, (options, isEdited) => {
      status.attempt(JSON.stringify(options), (request) => this.#edit(request, options, isEdited));
    });
    status.place = (error) => placeRefusal(root, error);
    engine.addEventListener("voices", () => this.#followVoices());
    engine.addEventListener("status", () => this.#followEngine());
    this.listVoices();
  }

  /**
   * Write a sentence from elsewhere again. Its text stands, whatever the voice writes today.
   * @param {Request} request
   * @param {Entry} entry
   */
  async revive(request, entry) {
    const { text, recipe } = entry;
    if (!request.latest) return;
    if (!text) {
      const record = await engine.generate(...toRequest(recipe));
      // The settings alone came from there, and may once have given another sentence.
      return this.#show(request, { ...entryOf(record, recipe), notice: entry.notice });
    }
    const written = engine.generate(...toRequest(recipe));
    const record = await written.catch((error) => {
      if (error.kind !== "request") throw error;
    });
    if (record?.text === text) {
      return this.#show(request, { ...entryOf(record, recipe), origin: entry.origin });
    }
    const notice = entry.notice || "No voice here writes it now, so it cannot be taken apart.";
    this.#show(request, { ...entry, tint: "", notice });
  }

  /**
   * @param {Request} request
   * @param {Settings} settings
   * @param {Record<string, unknown>} [more] a script's options; it gets the whole record
   */
  async write(request, settings, more) {
    const [voices, options] = toRequest(settings);
    const record = await engine.generate(voices, { ...options, ...more }, !!more);
    this.#show(request, entryOf(record, settings));
    return record;
  }

  /** Say how a span of the sentence on show was chosen. @param {number} index */
  explain(index) {
    this.#why.open(index);
  }

  async listVoices() {
    this.#display.voices = await engine.voices();
    this.#controls.offer(this.#display.voices);
  }

  /** @param {Request} request @param {Options} options @param {(span: Span) => boolean} isEdited */
  async #edit(request, options, isEdited) {
    const { recipe } = this.#display.entry;
    const record = await engine.generate(toRequest(recipe)[0], options);
    if (request.latest)
      this.#why.follow(record.view.spans.findIndex(isEdited), () =>
        this.#show(request, entryOf(record, recipe)),
      );
  }

  /** @param {Request} request @param {Entry} entry */
  #show(request, entry) {
    if (!request.latest) return;
    this.#status.enter("ready");
    this.#display.show(entry, !!request.key);
    this.#remember(entry);
  }

  /** @param {Entry} entry */
  #remember(entry) {
    if (this.#history.some(({ text }) => text === entry.text)) return;
    this.#history = [entry, ...this.#history].slice(0, HISTORY_LENGTH);
    this.#listHistory();
  }

  #listHistory() {
    const items = this.#history.map((entry) => {
      const recall = async (/** @type {Request} */ request) => {
        this.#controls.fill({ ...entry.recipe, ...ONE_OFF });
        this.#show(request, entry);
        find(this.#root, "stage").scrollIntoView({ block: "nearest" });
      };
      const onclick = () => this.#status.attempt(entry.text, recall);
      return make("li", {}, make("button", { onclick }, entry.text));
    });
    find(this.#root, "history").replaceChildren(...items);
  }

  /** What a deleted voice wrote goes with it. */
  async #followVoices() {
    const display = this.#display;
    const earlier = display.voices;
    await this.listVoices();
    const deleted = earlier.filter(({ name }) => !display.voice(name));
    const isGone = (/** @type {Entry} */ { recipe }) =>
      deleted.some(({ name }) => name === recipe.voice || name === recipe.blend);
    this.#history = this.#history.filter((entry) => !isGone(entry));
    this.#listHistory();
    if (isGone(display.entry)) Object.assign(this.#root.host, { settings: {} });
    else display.credit();
  }

  /** Elements share the engine, so only a crash concerns one that is not waiting. */
  #followEngine() {
    const { state, loaded, total, error, kind } = engine.status;
    if (state === "error" && kind === "crash") this.#status.fail(error);
    if (state !== "loading" || !this.#status.awaited || !total) return;
    const download = `Loading ${fileSize(loaded)} of ${fileSize(total)}.`;
    this.#status.enter("loading", loaded < total ? download : "Getting ready…", loaded / total);
  }
}
