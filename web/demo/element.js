/** <burble-demo>: an example at once, and a live session on interest. See docs/embedding.md. */

import { site } from "../engine/site.js";
import { fetchSession } from "./connect.js";
import { Controls } from "./controls.js";
import sheet from "./demo.css" with { type: "css" };
import { Display } from "./display.js";
import { find } from "./dom.js";
import { examplesOf, quotedExample } from "./examples.js";
import { attributeOf, NAMES, readSettings, toFragment } from "./settings.js";
import { Status } from "./status.js";
import markup from "./template.html" with { type: "text" };

export class BurbleDemo extends HTMLElement {
  static observedAttributes = [...NAMES.map(attributeOf), "eager"];

  #root = this.attachShadow({ mode: "open" });
  #controls;
  #display;
  #status;
  /** @type {import("./session.js").Session | undefined} */
  #session;
  /** The first sentence's settings. @type {import("./settings.js").Settings | undefined} */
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
    find(root, "retry").onclick = () => {
      this.#controls.focus();
      this.#status.retry();
    };
    find(root, "another").onclick = () => {
      this.#showNextExample();
      if (!this.#status.awaited?.key) this.#bringToLife();
    };
    // A pointer that passes over, or a finger that scrolls, is not interest.
    for (const interest of ["click", "focusin"])
      root.addEventListener(interest, () => this.#wake());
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

  /** Set the controls and start afresh. `seed` and `replace` are for the first sentence alone. */
  set settings(settings) {
    this.#controls.fill({ ...settings, seed: "", replace: "" });
    const { voice } = this.settings;
    const [example] = examplesOf(voice);
    const quote = settings.seed && !this.#opening && this.querySelector("q");
    const plain = Object.keys(settings).every((name) => name === "voice");
    this.#opening = { ...(plain ? example.recipe : { voice }), ...settings };
    this.#display.show((quote && quotedExample(quote, { ...settings, voice })) || example);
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
    const settings = voice ? { ...this.settings, voice: `${voice}`, blend: "" } : this.settings;
    return this.#status.run("generate", async (request) =>
      (await this.#connect()).write(request, settings, options),
    );
  }

  #wake() {
    if (this.dataset.state === "idle") this.#open();
  }

  #open() {
    const opening = { ...this.#opening };
    this.#status.attempt("", async (request) => (await this.#connect()).open(request, opening));
  }

  #submit() {
    const { settings, current } = this;
    if (!current.sentence && current.recipe.voice !== settings.voice) this.#showNextExample();
    this.#status.attempt(toFragment(settings), async (request) =>
      (await this.#connect()).write(request, settings),
    );
  }

  /** @param {number} index */
  #select(index) {
    if (this.current.sentence) this.#session?.explain(index);
    else this.#bringToLife(index);
  }

  /** Write the example on show again, with its account. @param {number} index a word to explain */
  #bringToLife(index = -1) {
    const { recipe } = this.current;
    this.#status.attempt("", async (request) => {
      const session = await this.#connect();
      await session.write(request, recipe);
      if (request.latest) session.explain(index);
    });
  }

  #showNextExample() {
    const examples = examplesOf(this.settings.voice);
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
