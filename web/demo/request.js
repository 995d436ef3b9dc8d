/** From settings to what the engine takes, and back. */

import { DEFAULTS, isNumber, readSettings } from "./settings.js";

/**
 * @import { Choice, Options, Sentence } from "../engine/types"
 * @import { Settings } from "./settings.js"
 */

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
  for (const name of ["replace", "swap"]) {
    options[name] &&= rest[name].split("\n").filter(Boolean).map(readEdit);
  }
  if (!blend) return [voice, options];
  const second = Number(share);
  /** @type {[string, number][]} */
  const shares = [
    [voice, 100 - second],
    [blend, second],
  ];
  return [shares, options];
}

/** @param {string} line */
function readEdit(line) {
  const [index, ...text] = line.split("=");
  return text.length ? [Number(index), text.join("=")] : Number(index);
}

/** Python gives a single replacement as itself. @param {Options} options */
function replacementsOf({ replace }) {
  return /** @type {Choice[]} */ (typeof replace?.[0] === "number" ? [replace] : (replace ?? []));
}

/** The options of a sentence with one more word replaced. @param {Sentence} record @param {Choice} choice */
export function replacing({ options }, choice) {
  return { ...options, replace: [...replacementsOf(options), choice] };
}

/** The same for a phrase. @param {Sentence} record @param {number | Choice} choice */
export function swapping({ options }, choice) {
  return { ...options, swap: [...(options.swap ?? []), choice] };
}

/**
 * The settings that write a sentence again, word for word.
 * @param {Settings} voices the settings that it was asked with
 * @param {Sentence} record
 */
export function recipeOf({ voice, blend, share }, { options }) {
  /** @param {(number | Choice)[]} edits */
  const lines = (edits) => edits.map((edit) => [edit].flat().join("=")).join("\n");
  /** @type {Record<string, unknown>} */
  const values = { ...options, voice, blend, share, contain: options.contain?.join(", ") };
  values.replace = lines(replacementsOf(options));
  values.swap = lines(options.swap ?? []);
  return readSettings((name) => values[name.replace("-", "_")]);
}
