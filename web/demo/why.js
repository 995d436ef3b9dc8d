/** "See why": the context that chose a word, and the words that could have stood there. */

import { drawBars, percent } from "./bars.js";
import { find, make } from "./dom.js";

/** @import { Sentence, Token } from "../engine/types" */

/**
 * Where a token's context stands in the sentence. A style may skip tokens, so they are matched.
 * @param {Token[]} tokens
 * @param {number} index
 */
export function placesOfContext(tokens, index) {
  const wanted = tokens[index].context.filter(Boolean);
  const places = [];
  for (let place = index - 1; place >= 0 && wanted.length; place--) {
    if (tokens[place].word.toLowerCase() !== wanted.at(-1)?.toLowerCase()) continue;
    places.unshift(place);
    wanted.pop();
  }
  return places;
}

/** @param {string} words */
const quote = (words) => make("q", {}, words);

/**
 * @param {Token} token
 * @param {Token[]} leaders the tokens of its context
 * @param {string} voice a title, in a blend
 */
function reasonFor({ text, context, probability, given }, leaders, voice) {
  if (given) return ["You gave the word ", quote(text), "."];
  const chance = `${voice && ` in ${voice}`}, with a chance of ${percent(probability)}.`;
  const before = leaders
    .map((leader) => leader.before + leader.text)
    .join("")
    .trim();
  if (!before)
    return [quote(text), context.length ? " came first" : " came out of the blue", chance];
  return [context[0] ? "" : "The opening ", quote(before), " led to ", quote(text), chance];
}

/** The likeliest candidates, the last of them giving way to an unlikely choice. @param {Token} token */
function candidatesOf({ word, probability, candidates }) {
  if (candidates.some((candidate) => candidate.word === word)) return candidates;
  return [...candidates.slice(0, Math.max(candidates.length - 1, 1)), { word, probability }];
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
    const dismiss = () => {
      const panel = find(root, "why");
      if (panel.hidden) return;
      panel.hidden = true;
      stage.mark(-1);
      stage.focus(this.#index);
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
    const places = token.given ? [] : placesOfContext(tokens, index);
    const leaders = places.map((place) => tokens[place]);
    this.#stage.mark(index, places);
    const others = token.candidates.some(({ word }) => word !== token.word);
    find(this.#root, "reason").replaceChildren(
      ...reasonFor(token, leaders, voices.length > 1 ? voices[token.voice] : ""),
      make("span", { className: "note" }, others ? " Pick another to rewrite from there." : ""),
    );
    drawBars(find(this.#root, "candidates"), candidatesOf(token), {
      chosen: token.word,
      pick: (word) => this.#replace(index, word),
    });
    find(this.#root, "why").hidden = false;
    find(this.#root, "why").scrollIntoView({ block: "nearest" });
  }
}
