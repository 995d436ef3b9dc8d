/** What the element does once it has the engine: write, explain, rewrite and remember. */

import { engine } from "../engine/client.js";
import { fileSize, find, make } from "./dom.js";
import { recipeOf, toRequest } from "./request.js";
import sheet from "./session.css" with { type: "css" };
import { Why } from "./why.js";
import { wordsOf } from "./words.js";

/**
 * @import { Settings } from "./settings.js"
 * @import { Request } from "./status.js"
 */

const HISTORY_LENGTH = 30;
const ROLES = ["voice", "blend"];

export class Session {
  #root;
  #controls;
  #display;
  #status;
  #why;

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
    this.#why = new Why(root, display.stage, (index, word) => {
      status.attempt(`${index} ${word}`, (request) => this.#replace(request, index, word));
    });
    engine.addEventListener("voices", () => this.#listVoices());
    engine.addEventListener("status", () => this.#followEngine());
    this.#listVoices();
  }

  /**
   * Write the first sentence, in a voice that exists: a link may outlive the one it names.
   * @param {Request} request
   * @param {Settings} settings
   */
  async open(request, settings) {
    const opening = { ...settings };
    const isLost = (/** @type {string} */ role) =>
      opening[role] && !this.#display.voices.some(({ name }) => name === opening[role]);
    // Only a voice of the reader's own is worth waiting on storage for.
    if (ROLES.some(isLost)) await this.#listVoices();
    if (!request.latest) return;
    const lost = ROLES.filter(isLost);
    for (const role of lost) delete opening[role];
    this.#controls.fill(opening, ROLES);
    await this.write(request, { ...opening, voice: this.#controls.settings.voice });
    if (lost.length && request.latest) {
      this.#status.say(`There is no voice “${settings[lost[0]]}” here.`);
    }
  }

  /**
   * @param {Request} request
   * @param {Settings} settings
   * @param {Record<string, unknown>} more options that no control holds
   * @param {import("../engine/types").Token[]} kept a rewrite's first tokens, as they were
   */
  async write(request, settings, more = {}, kept = []) {
    const controls = this.#controls.settings;
    const [voices, options] = toRequest(settings);
    const sentence = await engine.generate(voices, { ...options, ...more });
    if (!request.latest) return sentence;
    sentence.tokens.splice(0, kept.length, ...kept);
    const { text } = sentence;
    const recipe = recipeOf(settings, sentence);
    const entry = { text, words: wordsOf(sentence), recipe, controls, sentence };
    const asked = !!request.key;
    const cameAlive = !asked && text === this.#display.entry.text;
    this.#status.enter("ready");
    this.#display.show(entry, asked, cameAlive ? Infinity : kept.length);
    this.#remember(entry);
    return sentence;
  }

  /** Say why a word of the sentence on show was chosen. @param {number} index */
  explain(index) {
    const { entry, speakers } = this.#display;
    const titles = speakers.map(({ title }) => title);
    if (entry.sentence) this.#why.open(entry.sentence, index, titles);
  }

  /** @param {Request} request @param {number} index @param {string} word */
  async #replace(request, index, word) {
    const { recipe, sentence } = this.#display.entry;
    await this.write(request, recipe, { replace: [index, word] }, sentence?.tokens.slice(0, index));
    if (request.latest) this.#display.stage.focus(index);
  }

  /** @param {import("./display.js").Entry} entry */
  #remember(entry) {
    const list = find(this.#root, "history");
    if (list.firstChild?.textContent === entry.text) return;
    const onclick = () => this.#display.show(entry, true);
    list.prepend(make("li", {}, make("button", { onclick }, entry.text)));
    list.children[HISTORY_LENGTH]?.remove();
  }

  async #listVoices() {
    const voices = await engine.voices();
    this.#display.voices = voices;
    this.#controls.offer(voices);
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
