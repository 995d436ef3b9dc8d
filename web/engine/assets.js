// The site's packed files, grouped and named as a reader thinks of them.

/** @import { Asset } from "./types" */

import { manifest } from "./manifest.js";

/** What a sentence needs, apart from a voice. */
export const ESSENTIALS = [...Object.values(manifest.runtime), ...manifest.generator];

/** What else can be saved, apart from the voices, by its name in a sentence. */
export const TOOLS = new Map([
  ["the dictionary for verse", [manifest.sounds]],
  ["the trainer", manifest.trainer],
  ["the PDF reader", Object.values(manifest.readers)],
]);

/** All that is downloaded only when it is used: the files of each voice, and of each tool. */
export const GROUPS = [
  ...manifest.voices.map((voice) => [voice.asset, voice.ngrams]),
  ...TOOLS.values(),
];
export const EXTRAS = GROUPS.flat();

/** @param {Asset} asset */
export function nameOf(asset) {
  const voice = manifest.voices.find((voice) => voice.asset === asset || voice.ngrams === asset);
  if (voice) return `the voice “${voice.title}”`;
  return [...TOOLS].find(([, assets]) => assets.includes(asset))?.[0] ?? "a part of Python";
}
