/** What stands on the stage and around it: caption, credit, copy buttons and history. */

import { base, site } from "../engine/site.js";
import { copyOnClick, find, make } from "./dom.js";
import { toFragment } from "./settings.js";

/**
 * A sentence on show. An example has no `sentence`, so no account of its words, until the
 * engine writes it again from its recipe.
 * @typedef {object} Entry
 * @property {string} text
 * @property {import("./settings.js").Settings} recipe what writes it again
 * @property {import("./settings.js").Settings} [asked] what the controls said
 * @property {import("../engine/types").Sentence} [sentence]
 * @property {import("./words.js").Word[]} [words]
 */

const HINT = "Deeper tint, more context. Select a word to see why.";
const HISTORY_LENGTH = 30;

/** The page's address for some settings. @param {import("./settings.js").Settings} settings */
export const linkTo = (settings) =>
  new URL(toFragment(settings), site.singleFile ? location.href : base).href;

/** @param {import("../engine/types").Voice} voice */
function creditOf({ title, credit, license }) {
  const source = credit.includes(title) ? credit : [title, credit].filter(Boolean).join(", ");
  return license ? `${source} · ${license}` : source;
}

export class Display {
  /** @type {Entry} */
  entry = { text: "", recipe: {} };
  /** @type {import("../engine/types").Voice[]} */
  voices = [];
  #root;
  #stage;

  /** @param {ShadowRoot} root @param {import("./stage.js").Stage} stage */
  constructor(root, stage) {
    this.#root = root;
    this.#stage = stage;
    copyOnClick(find(root, "copy", "button"), () => this.entry.text);
    copyOnClick(find(root, "link", "button"), () => linkTo(this.entry.recipe));
  }

  /** The voices that wrote the sentence on show. */
  get speakers() {
    const { voice, blend } = this.entry.recipe;
    return [voice, blend].flatMap((name) => this.voices.find((known) => known.name === name) ?? []);
  }

  /** @param {Entry} entry @param {number} [kept] tokens that stay as they were */
  show(entry, kept) {
    const { text, words, sentence, recipe } = entry;
    this.#stage.show(words ?? (text ? [{ before: "", text, depth: 0 }] : []), kept);
    this.entry = entry;
    const root = this.#root;
    const [, second] = this.speakers;
    find(root, "tools").hidden = !text;
    find(root, "origin").textContent = sentence || !text ? "" : "Example, written earlier.";
    find(root, "hint").textContent = words
      ? HINT + (second ? ` Italics are ${second.title}.` : "")
      : "";
    find(root, "seeded").textContent = recipe.seed ? `last ${recipe.seed}` : "";
    find(root, "another").hidden = !!sentence;
    find(root, "link").hidden = !sentence;
    find(root, "source").textContent = `Source: ${this.speakers.map(creditOf).join("; and ")}`;
    find(root, "home", "a").href = linkTo(recipe);
  }

  /** Say the sentence on show to a screen reader. */
  announce() {
    find(this.#root, "spoken").textContent = this.entry.text;
  }

  /** Put the sentence on show in the history. @param {(entry: Entry) => void} recall */
  remember(recall) {
    const { entry } = this;
    const list = find(this.#root, "history");
    if (list.firstChild?.textContent === entry.text) return;
    list.prepend(make("li", {}, make("button", { onclick: () => recall(entry) }, entry.text)));
    list.children[HISTORY_LENGTH]?.remove();
  }
}
