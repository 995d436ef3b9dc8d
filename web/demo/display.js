/** What stands on the stage and around it: caption, credit and copy buttons. */

import { base, site } from "../engine/site.js";
import { copyOnClick, find } from "./dom.js";
import { toFragment } from "./settings.js";
import { Stage } from "./stage.js";

/**
 * A sentence on show. An example has no `sentence`, so no account of its words, until the
 * engine writes it again from its recipe.
 * @typedef {object} Entry
 * @property {string} text
 * @property {import("./settings.js").Settings} recipe what writes it again
 * @property {import("./settings.js").Settings} [controls] what the controls said
 * @property {import("../engine/types").Sentence} [sentence]
 * @property {import("./words.js").Word[]} [words]
 */

const HINT = "Deeper tint, more context. Select a word to see why.";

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
  voices = site.voices;
  stage;
  #root;

  /** @param {ShadowRoot} root @param {(index: number) => void} select see Stage */
  constructor(root, select) {
    this.#root = root;
    this.stage = new Stage(root, select);
    copyOnClick(find(root, "copy", "button"), () => this.entry.text);
    copyOnClick(find(root, "link", "button"), () => linkTo(this.entry.recipe));
  }

  /** The voices that wrote the sentence on show. */
  get speakers() {
    const { voice, blend } = this.entry.recipe;
    return [voice, blend].flatMap((name) => this.voices.find((known) => known.name === name) ?? []);
  }

  /**
   * @param {Entry} entry
   * @param {boolean} asked only what the reader asked for is announced
   * @param {number} kept tokens that stay as they were
   */
  show(entry, asked = false, kept = 0) {
    const { text, words, sentence, recipe } = entry;
    this.stage.show(words ?? (text ? [{ before: "", text, depth: 0 }] : []), kept);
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
    find(root, "why").hidden = true;
    if (asked) find(root, "spoken").textContent = text;
    const detail = { text, settings: recipe, asked };
    if (sentence) root.host.dispatchEvent(new CustomEvent("sentence", { detail }));
  }
}
