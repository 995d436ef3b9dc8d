// What this site holds, as `burble site` wrote it. Small, and ready without a request.

/** @import { Voice } from "./types" */

const outline = BURBLE_OUTLINE;

/** The site's folder. */
export const base = new URL(BURBLE_BASE, import.meta.url);

export const site = {
  ...outline,
  canTrain: !outline.singleFile,
  /** @type {Voice[]} */
  voices: outline.voices.map((voice) => ({
    ...voice,
    own: false,
    examples: voice.examples.map(({ seed, tokens }) => ({
      seed,
      text: tokens.map(([shown]) => shown).join(""),
      tokens: tokens.map(([shown, depth]) => ({
        before: shown.startsWith(" ") ? " " : "",
        text: shown.trimStart(),
        depth,
      })),
    })),
  })),
};
