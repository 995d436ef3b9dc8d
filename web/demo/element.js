/** <burble-demo>: an example at once, and a live session on interest. See docs/embedding.md. */

import { fetchVoice, site } from "../engine/site.js";
import { fetchSession } from "./connect.js";
import { Controls } from "./controls.js";
import sheet from "./demo.css" with { type: "css" };
import { Display, examplesOf } from "./display.js";
import { find } from "./dom.js";
import { attributeOf, NAMES, ONE_OFF, readSettings } from "./settings.js";
import { Status } from "./status.js";
import markup from "./template.html" with { type: "text" };

/** @import { Entry } from "./display.js" */

export class BurbleDemo extends HTMLElement {
  static observedAttributes = [...NAMES.map(attributeOf), "eager"];

  #root = this.attachShadow({ mode: "open" });
  #controls;
  #display;
  #status;
  /** @type {import("./session.js").Session | undefined} */
  #session;
  /** What it was last opened on. @type {Entry | undefined} */
  #opening;

  constructor() {
    super();
    const root = this.#root;
    root.innerHTML = markup;
    root.adoptedStyleSheets = [sheet];
    this.#status = new Status(this, root);
    this.#display = new Display(root, (index) => this.#select(index));
    this.#controls = new Controls(root, () => this.#submit());
    this.#controls.offer(site.voices);
    find(root, "form").addEventListener("input", () => this.#status.forgive());
    find(root, "retry").onclick = () => {
      this.#controls.focus();
      this.#status.retry();
    };
    addEventListener("online", () => this.dataset.state === "error" && this.#status.retry());
    find(root, "another").onclick = () => {
      this.#showNextExample();
      if (!this.#status.awaited?.key) this.#select(-1);
    };
    // A pointer that passes over, or a finger that scrolls, is not interest.
    for (const interest of ["click", "focusin"])
      root.addEventListener(interest, () => this.#wake());
    // Outside, a key's target is this element and not a field, so a post's shortcuts would take it.
    for (const type of ["keydown", "keypress", "keyup"]) {
      root.addEventListener(type, (event) => {
        const { key, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
        if (!(ctrlKey || metaKey || key === "Escape" || key === "Tab")) event.stopPropagation();
      });
    }
  }

  connectedCallback() {
    if (this.#opening) return;
    this.#status.enter("idle");
    const recipe = readSettings((name) => this.getAttribute(attributeOf(name)));
    const quote = recipe.seed ? this.querySelector("q") : null;
    const text = quote?.textContent ?? "";
    this.open({ recipe, text, tint: quote?.dataset.spans ?? "", origin: "link" });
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

  /** Set the controls and start afresh. `seed` and the edits are for the first sentence alone. */
  set settings(recipe) {
    this.open({ recipe, text: "", tint: "" });
  }

  /** The sentence on show, with the settings that write it again. */
  get current() {
    return this.#display.entry;
  }

  /**
   * Show a sentence from elsewhere, with the controls as they were for it. One without a text is
   * written from its settings.
   * @param {Entry} entry
   */
  open(entry) {
    const recipe = readSettings((name) => ({ voice: site.voices[0].name, ...entry.recipe })[name]);
    const opening = { ...entry, recipe };
    this.#opening = opening;
    // A voice that is not known yet keeps its place, for a Generate that comes first.
    const awaited = this.#unknown(opening).map((name) => ({ name, title: "…" }));
    this.#controls.offer([...this.#display.voices, ...awaited]);
    this.#controls.fill({ ...recipe, ...ONE_OFF });
    this.#present(opening, false);
    if (this.dataset.state !== "idle") return this.#resume(opening);
    Promise.all(this.#unknown(opening).map(fetchVoice)).then(
      (found) => {
        if (!found.length || this.#opening !== opening || this.dataset.state !== "idle") return;
        this.#display.voices = [...this.#display.voices, ...found.flatMap((voice) => voice ?? [])];
        this.#present(opening, true);
      },
      () => {}, // the engine will look for it
    );
  }

  /**
   * Write and show a sentence.
   * @param {Record<string, unknown>} options a `voice`, and any of `burble.Options`; they
   *   override the controls for this call
   */
  async generate({ voice, ...options } = {}) {
    const { view: _, ...record } = await this.#status.run("generate", async (request) => {
      const session = await this.#connect();
      const now = this.settings;
      return session.write(
        request,
        voice ? { ...now, voice: `${voice}`, blend: "" } : now,
        options,
      );
    });
    return record;
  }

  /** The names of an entry's voices that are not known here. @param {Entry} entry */
  #unknown({ recipe: { voice, blend } }) {
    return [voice, blend].filter((name) => name && !this.#display.voice(name));
  }

  /**
   * Show what can be shown without the engine, and give the entry that the engine should write.
   * @param {Entry} entry
   * @param {boolean} isSure that an unknown voice does not exist
   */
  #present(entry, isSure) {
    const [gone] = this.#unknown(entry);
    if (isSure) this.#controls.offer(this.#display.voices);
    const name = gone?.includes("/") ? "of that name" : `“${gone}”`;
    const notice = gone && isSure ? `There is no voice ${name} here.` : "";
    const { voice, blend } = this.settings;
    const recipe = readSettings((name) => ({ ...entry.recipe, voice, blend })[name]);
    const [example] = this.#examples();
    const isPlain = Object.keys(recipe).length === 1;
    const next = { ...(entry.text ? entry : isPlain ? example : { ...entry, recipe }), notice };
    // An example must not pass for the one sentence that was asked for.
    const isAwaited = (gone && !isSure) || (recipe.seed && this.dataset.state !== "idle");
    this.#display.show(entry.text ? next : { ...(isAwaited ? entry : example), notice });
    return next;
  }

  #examples() {
    return examplesOf(this.#display.voice(this.settings.voice) ?? site.voices[0]);
  }

  #wake() {
    if (this.#opening && this.dataset.state === "idle") this.#resume(this.#opening);
  }

  /** @param {Entry} opening */
  #resume(opening) {
    this.#status.enter("loading", "Loading…");
    let entry = this.#present(opening, false);
    const isUnknown = this.#unknown(opening).length > 0;
    this.#status.attempt("", async (request) => {
      const session = await this.#connect();
      // Only a voice of the reader's own is worth waiting on storage for.
      if (isUnknown) await session.listVoices();
      if (isUnknown && request.latest) entry = this.#present(opening, true);
      await session.revive(request, entry);
    });
  }

  #submit() {
    const { settings, current } = this;
    const isExample = current.origin === "example" && !current.record;
    if (isExample && current.recipe.voice !== settings.voice) this.#showNextExample();
    this.#status.attempt(JSON.stringify(settings), async (request) =>
      (await this.#connect()).write(request, settings),
    );
  }

  /** Explain a span of the sentence on show, once Python has written it again. @param {number} index */
  #select(index) {
    const entry = this.current;
    if (entry.record) return this.#session?.explain(index);
    this.#status.attempt("", async (request) => {
      const session = await this.#connect();
      await session.revive(request, entry);
      if (request.latest) session.explain(index);
    });
  }

  #showNextExample() {
    const examples = this.#examples();
    const place = examples.findIndex(({ text }) => text === this.current.text);
    this.#display.show(examples[(place + 1) % examples.length], true);
  }

  async #connect() {
    if (this.#session) return this.#session;
    const { Session } = await fetchSession();
    this.#session ??= new Session(this.#root, this.#controls, this.#display, this.#status);
    return this.#session;
  }
}
