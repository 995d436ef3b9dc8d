/**
 * What a sentence is written from. The controls, the element's attributes and links all hold
 * the same named strings. They are untrusted: only their shape is checked here, and Python
 * judges their values.
 * @typedef {Record<string, string>} Settings
 */

const TEXT = /^.{1,10000}$/su;
const WHOLE = /^-?\d{1,15}$/;
const DECIMAL = /^\d{1,3}(\.\d{1,6})?$/;

/** @type {Record<string, RegExp>} */
const SHAPES = {
  voice: TEXT,
  blend: TEXT,
  share: /^[1-9]\d?$/,
  style: /^(fluent|classic|greedy)$/,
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
  replace: /^\d{1,4}=.{1,200}$/su,
};

/** @type {Settings} */
export const DEFAULTS = { share: "50", style: "fluent", temperature: "1", sentences: "1" };
export const NAMES = Object.keys(SHAPES);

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
  if (!settings.blend) delete settings.share;
  return settings;
}

/** @param {string} fragment a URL's `#…` */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  return readSettings((name) => fields.get(name));
}

/** @param {Settings} settings */
export const toFragment = (settings) => `#${new URLSearchParams(settings)}`;
