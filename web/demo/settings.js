/**
 * What a sentence is written from. The controls, the element's attributes and links all hold
 * the same named strings. They are untrusted: only their shape is checked here, and Python
 * judges their values.
 * @typedef {Record<string, string>} Settings
 */

import { site } from "../engine/site.js";

const STYLES = Object.keys(site.styles);
const TEXT = /^.{1,10000}$/su;
const WHOLE = /^-?\d{1,15}$/;
const DECIMAL = /^\d{1,3}(\.\d{1,6})?$/;

/** @type {Record<string, RegExp>} */
const SHAPES = {
  voice: TEXT,
  blend: TEXT,
  share: /^[1-9]\d?$/,
  style: RegExp(`^(${STYLES.join("|")})$`),
  form: /^(haiku|couplet)$/,
  start: TEXT,
  contain: TEXT,
  end: TEXT,
  "min-words": WHOLE,
  "max-words": WHOLE,
  "max-chars": WHOLE,
  temperature: DECIMAL,
  sentences: WHOLE,
  words: WHOLE,
  seed: WHOLE,
  replace: /^(\d{1,4}=.{1,200}(\n|$)){1,100}$/u,
  swap: /^(\d{1,4}(=.{1,200})?(\n|$)){1,100}$/u,
};

/** @type {Settings} */
export const DEFAULTS = { share: "50", style: STYLES[0], temperature: "1", sentences: "1" };
export const NAMES = Object.keys(SHAPES);
/** With these, the other settings write one particular sentence. They do not carry on to the next. */
export const ONE_OFF = { seed: "", replace: "", swap: "" };

/** @param {string} name */
export const isNumber = (name) => SHAPES[name] === WHOLE || SHAPES[name] === DECIMAL;

/** A setting's attribute; HTML has its own use for `style`. @param {string} name */
export const attributeOf = (name) => (name === "style" ? "writing-style" : name);

/**
 * Gather the settings that are well formed and not at their defaults.
 * @param {(name: string) => unknown} lookUp
 */
export function readSettings(lookUp) {
  /** @type {Settings} */
  const settings = {};
  for (const [name, shape] of Object.entries(SHAPES)) {
    const value = String(lookUp(name) ?? "");
    if (value.trim() && shape.test(value) && value !== DEFAULTS[name]) settings[name] = value;
  }
  if (settings.blend === settings.voice) delete settings.blend;
  if (!settings.blend) delete settings.share;
  return settings;
}
