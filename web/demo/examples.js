/** Sentences written earlier, for the site or for a snippet, and shown until the engine is ready. */

import { site } from "../engine/site.js";

/**
 * @param {string} name a voice
 * @returns {import("./display.js").Entry[]} never empty: a voice without examples has a blank
 */
export function examplesOf(name) {
  const examples = site.voices.find((voice) => voice.name === name)?.examples ?? [];
  if (!examples.length) return [{ text: "", recipe: { voice: name } }];
  return examples.map(({ text, seed, tokens }) => ({
    text,
    recipe: { voice: name, seed: `${seed}` },
    words: tokens,
  }));
}

/**
 * The example in a snippet's `<q>`, tinted if its `data-tint` (see snippets.js) fits it.
 * @param {HTMLElement} quote
 * @param {import("./settings.js").Settings} recipe
 */
export function quotedExample({ textContent: text, dataset }, recipe) {
  let end = 0;
  const words = (dataset.tint?.match(/[1-9a-z]\d/g) ?? []).map(([length, depth]) => {
    const start = end;
    end += Number.parseInt(length, 36);
    const shown = text.slice(start, end);
    return { before: shown.startsWith(" ") ? " " : "", text: shown.trimStart(), depth: +depth };
  });
  return text && { text, recipe, words: end === text.length ? words : undefined };
}
