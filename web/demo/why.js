/** "See why": the context that chose a word, and the words that could have stood there. */

import { drawBars, percent } from "./bars.js";
import { find, make } from "./dom.js";
import sheet from "./why.css" with { type: "css" };

/** @import { Sentence } from "../engine/types" */

/**
 * Where a token's context stands in the sentence. A style may skip tokens, so they are matched.
 * @param {Sentence["tokens"]} tokens
 * @param {number} index
 */
function placesOfContext(tokens, index) {
  const wanted = tokens[index].context.filter(Boolean);
  const places = [];
  for (let place = index - 1; place >= 0 && wanted.length; place--) {
    if (tokens[place].word.toLowerCase() !== wanted.at(-1)?.toLowerCase()) continue;
    places.push(place);
    wanted.pop();
  }
  return places;
}

/** @param {Sentence["tokens"][number]} token @param {string} voice a title, in a blend */
function reasonFor({ text, context, probability, given }, voice) {
  /** @param {string} words */
  const quote = (words) => make("q", {}, words);
  if (given) return [quote(text), " was given, not drawn."];
  const before = context.filter(Boolean).join(" ");
  const opening = context[0] === "" ? "After the opening " : "After ";
  const alone = context.length ? "To open a sentence" : "With no context to go on";
  const where = before ? [opening, quote(before)] : [alone];
  const whose = voice && ` in ${voice}`;
  return [...where, ", ", quote(text), ` had a chance of ${percent(probability)}${whose}.`];
}

export class Why {
  #root;
  #stage;
  #replace;
  #index = -1;

  /**
   * @param {ShadowRoot} root
   * @param {import("./stage.js").Stage} stage
   * @param {(index: number, word: string) => void} replace rewrites the sentence from a token on
   */
  constructor(root, stage, replace) {
    this.#root = root;
    this.#stage = stage;
    this.#replace = replace;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    const dismiss = () => {
      stage.focus(this.#index);
      this.close();
    };
    find(root, "close").onclick = dismiss;
    root.addEventListener("keydown", (event) => {
      if (/** @type {KeyboardEvent} */ (event).key === "Escape") dismiss();
    });
  }

  /**
   * @param {Sentence} sentence
   * @param {number} index
   * @param {string[]} voices the titles of a blend's voices
   */
  open({ tokens }, index, voices) {
    const token = tokens[index];
    if (!token) return;
    this.#index = index;
    this.#stage.mark(index, token.given ? [] : placesOfContext(tokens, index));
    const invitation = token.candidates.length > 1 ? "Pick a word to go on from there." : "";
    find(this.#root, "reason").replaceChildren(
      ...reasonFor(token, voices.length > 1 ? voices[token.voice] : ""),
      " ",
      make("span", { className: "note" }, invitation),
    );
    drawBars(find(this.#root, "candidates"), token.candidates, {
      chosen: token.word,
      pick: (word) => this.#replace(index, word),
    });
    find(this.#root, "why").hidden = false;
  }

  close() {
    this.#index = -1;
    this.#stage.mark(-1);
    find(this.#root, "why").hidden = true;
  }
}
