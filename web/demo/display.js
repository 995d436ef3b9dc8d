/** What stands on the stage and around it: caption, credit and copy buttons. */

import { site } from "../engine/site.js";
import { copyOnClick, find } from "./dom.js";
import { linkTo } from "./link.js";
import { Stage } from "./stage.js";

/**
 * A sentence on show. The card, Copy, links, History and Embed all take it from here.
 * @typedef {object} Entry
 * @property {string} text
 * @property {string} tint see words.js
 * @property {import("./settings.js").Settings} recipe what writes it again
 * @property {"example" | "link"} [origin] none if it was written here
 * @property {import("../engine/types").Sentence} [record] once Python has written this very text
 * @property {string} [notice] why it has not, or why another voice speaks
 */

const ORIGINS = {
  example: "Example, written earlier.",
  link: "This sentence came in a link.",
};

/** @param {import("../engine/types").Sentence["voices"][0]} voice */
export function creditOf({ title, credit, license }) {
  const source = credit.includes(title) ? credit : [title, credit].filter(Boolean).join(", ");
  return license ? `${source} · ${license}` : source;
}

/**
 * @param {import("../engine/types").Voice} voice
 * @returns {Entry[]} never empty: a voice without examples has a blank
 */
export function examplesOf({ name: voice, examples }) {
  if (!examples.length) return [{ text: "", tint: "", recipe: { voice } }];
  return examples.map(([seed, text, tint]) => ({
    text,
    tint,
    recipe: { voice, seed: `${seed}` },
    origin: "example",
  }));
}

/** @param {Entry} entry */
function hintFor({ tint, recipe }) {
  if (recipe.style === "greedy")
    return "Greedy always takes the commonest next word, so once a word comes back, it repeats.";
  if (/[p-s]/i.test(tint)) return "Select a phrase to swap it.";
  return /[a-e]/i.test(tint) ? "Deeper tint, more context. Select a word to see why." : "";
}

export class Display {
  /** @type {Entry} */
  entry = { text: "", tint: "", recipe: {} };
  voices = site.voices;
  stage;
  #root;

  /** @param {ShadowRoot} root @param {(index: number) => void} select see Stage */
  constructor(root, select) {
    this.#root = root;
    this.stage = new Stage(root, select);
    copyOnClick(find(root, "copy", "button"), () => this.entry.text);
    copyOnClick(find(root, "link", "button"), () => linkTo(this.entry));
  }

  /** @param {string} name */
  voice(name) {
    return this.voices.find((voice) => voice.name === name);
  }

  /** The voices of the sentence on show, or those that will write the next one. */
  get speakers() {
    const { recipe, record } = this.entry;
    const known = [recipe.voice, recipe.blend].map((name) => this.voice(name));
    const written = record?.voices.map((voice, i) => known[i] ?? voice);
    return written ?? [known[0] ?? this.voices[0], ...(known[1] ? [known[1]] : [])];
  }

  /** @param {Entry} entry @param {boolean} asked only what the reader asked for is announced */
  show(entry, asked = false) {
    const { text, tint, recipe, origin, record, notice = "" } = entry;
    this.stage.show(text, tint);
    this.entry = entry;
    const root = this.#root;
    const isExample = origin === "example";
    find(root, "tools").hidden = !text;
    find(root, "origin").textContent =
      text && origin && !(isExample && record) ? ORIGINS[origin] : "";
    find(root, "notice").textContent = notice;
    find(root, "seeded").textContent = recipe.seed ? `last ${recipe.seed}` : "";
    find(root, "another").hidden = !isExample || !!record;
    this.credit();
    find(root, "home", "a").href = linkTo(entry);
    find(root, "why").hidden = true;
    if (asked) find(root, "spoken").textContent = text;
    root.host.dispatchEvent(new CustomEvent("show", { detail: asked }));
    const detail = { text, settings: recipe, asked };
    if (record) root.host.dispatchEvent(new CustomEvent("sentence", { detail }));
  }

  /** Anyone can write a link, so a source is credited only with what it is known to write. */
  credit() {
    const { entry, speakers } = this;
    const { start, contain, end, replace } = entry.recipe;
    const given = start || contain || end || replace ? ", but for the given words" : "";
    const isKnown = entry.record || entry.origin === "example";
    const source = isKnown ? `Source${given}` : "The next sentence will come from";
    const italics = entry.record && speakers[1] ? ` Italics are ${speakers[1].title}.` : "";
    find(this.#root, "source").textContent = `${source}: ${speakers.map(creditOf).join("; and ")}`;
    find(this.#root, "hint").textContent = hintFor(entry) + italics;
  }
}
