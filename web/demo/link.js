/** A sentence in a URL's fragment: its settings, and the text itself, which outlives a retraining. */

import { base, site } from "../engine/site.js";
import { readSettings } from "./settings.js";

/** @import { Entry } from "./display.js" */

const LONGEST_TEXT = 20_000;

/** @param {string} fragment @returns {Entry | undefined} none for a link to a section */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const recipe = readSettings((name) => fields.get(name));
  const text = (fields.get("text") ?? fields.get("example") ?? "").slice(0, LONGEST_TEXT);
  if (!text && !Object.keys(recipe).length) return;
  return { recipe, text, tint: fields.get("spans") ?? "", origin: "link" };
}

/** @param {Entry} entry */
export function toFragment({ recipe, text, tint }) {
  return `#${new URLSearchParams({ ...recipe, ...(text && { text, spans: tint }) })}`;
}

/** The page's address for a sentence. @param {Entry} entry */
export const linkTo = (entry) =>
  new URL(toFragment(entry), site.singleFile ? location.href : base).href;
