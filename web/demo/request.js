/** From settings to what the engine takes, and back. */

import { DEFAULTS, isNumber, readSettings } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/**
 * The two arguments of the engine's `generate`.
 * @param {Settings} settings
 * @returns {[string | [string, number][], Record<string, unknown>]}
 */
export function toRequest({ voice = "", blend, share = DEFAULTS.share, ...rest }) {
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const [name, value] of Object.entries(rest)) {
    options[name.replace("-", "_")] = isNumber(name) ? Number(value) : value;
  }
  // A comma before a digit belongs to a number.
  options.contain &&= rest.contain?.split(/,(?!\d)/).filter((phrase) => phrase.trim());
  const [index, ...word] = rest.replace?.split("=") ?? [];
  options.replace &&= [Number(index), word.join("=")];
  if (!blend) return [voice, options];
  const second = Number(share);
  /** @type {[string, number][]} */
  const shares = [
    [voice, 100 - second],
    [blend, second],
  ];
  return [shares, options];
}

/**
 * The settings that write a sentence again, word for word.
 * @param {Settings} voices the settings that it was asked with
 * @param {import("../engine/types").Sentence} sentence
 */
export function recipeOf({ voice, blend, share }, { options, seed }) {
  /** @type {Record<string, unknown>} */
  const values = { ...options, voice, blend, share, seed };
  values.replace = options.replace?.join("=");
  return readSettings((name) => {
    const value = values[name.replace("-", "_")];
    return Array.isArray(value) ? value.join(", ") : value;
  });
}
