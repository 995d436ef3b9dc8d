/** <burble-demo>: joins the controls, the sentence and the engine. See docs/embedding.md. */

import { site } from "../engine/site.js";
import { connect } from "./connect.js";
import { Controls } from "./controls.js";
import sheet from "./demo.css" with { type: "css" };
import { Display } from "./display.js";
import { find } from "./dom.js";
import { examplesOf, quotedExample } from "./examples.js";
import { attributeOf, NAMES, readSettings, recipeOf, toFragment, toRequest } from "./settings.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";
import markup from "./template.html" with { type: "text" };
import { wordsOf } from "./words.js";

/**
 * @import { Settings } from "./settings.js"
 * @import { Entry } from "./display.js"
 */

/** For a failure that is already on show. */
const shown = () => {};

export class BurbleDemo extends HTMLElement {
  static observedAttributes = [...NAMES.map(attributeOf), "eager"];

  #root = this.attachShadow({ mode: "open" });
  #controls;
  #stage;
  #display;
  #status;
  /** Arrives with the engine. @type {import("./why.js").Why | undefined} */
  #why;
  /** @type {Promise<typeof import("../engine/client.js").engine> | undefined} */
  #engine;
  /** The first sentence's settings. @type {Settings | undefined} */
  #opening;
  /** The latest request: only its answer is shown. @type {{key: string} | undefined} */
  #awaited;
  #retry = () => this.#open();

  constructor() {
    super();
    const root = this.#root;
    root.innerHTML = markup;
    root.adoptedStyleSheets = [sheet];
    this.#status = new Status(this, root);
    this.#controls = new Controls(root, () => this.#submit());
    this.#stage = new Stage(root, (index) => this.#select(index).catch(shown));
    this.#display = new Display(root, this.#stage);
    this.#offer(site.voices);
    find(root, "retry").onclick = () => {
      this.#controls.focus();
      this.#retry();
    };
    find(root, "another").onclick = () => {
      this.#showNextExample();
      // Unless the reader has asked for a sentence, this is the one to come alive.
      if (!this.#awaited?.key) this.#write(this.current.recipe, {}, { unasked: true }).catch(shown);
    };
    // A pointer that passes over, or a finger that scrolls, is not interest.
    for (const interest of ["click", "focusin"]) {
      root.addEventListener(interest, () => this.#wake());
    }
  }

  connectedCallback() {
    if (this.#opening) return;
    this.#status.enter("idle");
    this.settings = readSettings((name) => this.getAttribute(attributeOf(name)));
    if (this.hasAttribute("eager")) this.#wake();
  }

  /** @param {string} attribute @param {string | null} old @param {string | null} value */
  attributeChangedCallback(attribute, old, value) {
    if (!this.#opening || old === value) return;
    if (attribute === "eager") return this.#wake();
    const now = this.settings;
    this.settings = readSettings((name) => (attributeOf(name) === attribute ? value : now[name]));
  }

  /** What the controls say. */
  get settings() {
    return this.#controls.settings;
  }

  /** Set the controls and start afresh. A seed is for the first sentence alone. */
  set settings(settings) {
    this.#controls.fill({ ...settings, seed: "" });
    const { voice } = this.settings;
    const [example] = examplesOf(voice);
    const quote = settings.seed && !this.#opening && this.querySelector("q");
    const plain = Object.keys(settings).every((name) => name === "voice");
    this.#opening = { ...(plain ? example.recipe : { voice }), ...settings };
    this.#show((quote && quotedExample(quote, { ...settings, voice })) || example);
    if (this.dataset.state !== "idle") this.#open();
  }

  /** The sentence on show, with the settings that write it again. */
  get current() {
    return this.#display.entry;
  }

  /**
   * Write and show a sentence.
   * @param {Record<string, unknown>} options a `voice`, and any of `burble.Options`; they
   *   override the controls for this call
   */
  generate({ voice, ...options } = {}) {
    const { settings } = this;
    return this.#write(voice ? { ...settings, voice: `${voice}`, blend: "" } : settings, options);
  }

  #wake() {
    if (this.dataset.state === "idle") this.#open();
  }

  /** Write the first sentence, in a voice that exists: a link may outlive the one it names. */
  async #open() {
    const request = this.#begin("", () => this.#open());
    try {
      this.#offer(await (await this.#connect()).voices());
    } catch (error) {
      this.#status.fail(error);
      return;
    }
    if (request !== this.#awaited) return;
    const opening = { ...this.#opening };
    const lost = ["voice", "blend"].filter(
      (role) => opening[role] && !this.#display.voices.some(({ name }) => name === opening[role]),
    );
    const notice = lost.length ? `There is no voice “${opening[lost[0]]}” here.` : "";
    for (const role of lost) delete opening[role];
    this.#controls.fill(opening, ["voice", "blend"]);
    this.#write({ ...opening, voice: this.settings.voice }, {}, { unasked: true }).then(() => {
      if (notice) this.#status.say(notice);
    }, shown);
  }

  #submit() {
    const { settings, current } = this;
    if (!current.sentence && current.recipe.voice !== settings.voice) this.#showNextExample();
    // A held key or an impatient click must not pile up work.
    if (this.#awaited?.key !== toFragment(settings)) this.#write(settings).catch(shown);
  }

  /** @param {number} index */
  async #select(index) {
    const focused = this.#root.activeElement;
    this.#stage.mark(index);
    const sentence =
      this.current.sentence ?? (await this.#write(this.current.recipe, {}, { unasked: true }));
    if (sentence !== this.current.sentence) return;
    const titles = this.#display.speakers.map(({ title }) => title);
    this.#why?.open(sentence, index, titles);
    if (!focused?.isConnected) this.#stage.focus(index);
  }

  /** @param {number} index @param {string} word */
  async #replace(index, word) {
    const { recipe, sentence: before } = this.current;
    const kept = before?.tokens.slice(0, index);
    const sentence = await this.#write(recipe, { replace: [index, word] }, { kept });
    if (sentence === this.current.sentence) this.#stage.focus(index);
  }

  /**
   * @param {Settings} settings
   * @param {Record<string, unknown>} more options that no control holds
   * @param {object} how
   * @param {boolean} [how.unasked] the reader did not ask for it, so it is not announced
   * @param {import("../engine/types").Token[]} [how.kept] a rewrite's first tokens, as they were
   */
  async #write(settings, more = {}, how = {}) {
    const { unasked, kept = [] } = how;
    const key = unasked ? "" : toFragment(settings);
    const request = this.#begin(key, () => this.#write(settings, more, how).catch(shown));
    const asked = this.settings;
    const [voices, options] = toRequest(settings);
    try {
      const sentence = await (await this.#connect()).generate(voices, { ...options, ...more });
      if (request !== this.#awaited) return sentence;
      sentence.tokens.splice(0, kept.length, ...kept);
      const { text } = sentence;
      const recipe = recipeOf(settings, sentence);
      const entry = { text, words: wordsOf(sentence), recipe, asked, sentence };
      const cameAlive = unasked && text === this.current.text;
      this.#status.enter("ready");
      this.#show(entry, cameAlive ? Infinity : kept.length, !unasked);
      this.#display.remember((earlier) => this.#show(earlier, 0, true));
      return sentence;
    } catch (error) {
      if (request === this.#awaited) this.#status.fail(error);
      throw error;
    } finally {
      if (request === this.#awaited) this.#awaited = undefined;
    }
  }

  /** @param {string} key @param {() => Promise<any>} retry */
  #begin(key, retry) {
    if (this.dataset.state === "idle" || this.dataset.state === "error") {
      this.#status.enter("loading");
    }
    this.#status.acknowledge(!!key);
    this.#retry = retry;
    this.#awaited = { key };
    return this.#awaited;
  }

  /** @param {Entry} entry @param {number} [kept] */
  #show(entry, kept = 0, asked = false) {
    this.#why?.close();
    this.#display.show(entry, kept);
    if (asked) this.#display.announce();
    if (!entry.sentence) return;
    const detail = { text: entry.text, settings: entry.recipe, asked };
    this.dispatchEvent(new CustomEvent("sentence", { detail }));
  }

  #showNextExample() {
    const examples = examplesOf(this.settings.voice);
    const place = examples.findIndex(({ text }) => text === this.current.text);
    this.#show(examples[(place + 1) % examples.length], 0, true);
  }

  /** @param {import("../engine/types").Voice[]} voices */
  #offer(voices) {
    this.#display.voices = voices;
    this.#controls.offer(voices);
  }

  #connect() {
    this.#engine ??= connect().then(
      async ({ engine, Why }) => {
        this.#why = new Why(this.#root, this.#stage, (...to) => this.#replace(...to).catch(shown));
        const listVoices = async () => this.#offer(await engine.voices());
        engine.addEventListener("voices", listVoices);
        engine.addEventListener("status", () =>
          this.#status.follow(engine.status, !!this.#awaited),
        );
        await listVoices();
        return engine;
      },
      (error) => {
        this.#engine = undefined;
        throw error;
      },
    );
    return this.#engine;
  }
}
