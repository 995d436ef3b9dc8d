// What this site holds, as `burble site` wrote it. Small, and ready without a request.

/** @import { Voice } from "./types" */

export const manifest = BURBLE_SITE;

/** The site's folder. */
export const base = new URL(BURBLE_BASE, import.meta.url);

export const site = {
  title: manifest.title,
  version: manifest.version,
  singleFile: manifest.singleFile,
  canTrain: manifest.trainer.length > 0,
  trainLimit: manifest.trainLimit,
  /** @type {Voice[]} */
  voices: manifest.voices.map(({ asset, examples, ...description }) => ({
    ...description,
    size: asset.size,
    own: false,
    examples: examples.map(({ seed, tokens }) => ({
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
