/** The sentences that were written when the site was built, shown until the engine is ready. */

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
