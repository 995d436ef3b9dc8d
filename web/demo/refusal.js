/** Puts a refusal into the form's own words, and where the reader is looking. */

import { EngineError } from "../engine/errors.js";
import { labelOf } from "./controls.js";
import { find, make } from "./dom.js";

/** @param {ShadowRoot} root @param {unknown} error */
export function placeRefusal(root, error) {
  if (!(error instanceof EngineError) || error.kind !== "request") return;
  const line = find(root, "problem");
  /** @type {HTMLInputElement[]} */
  const causes = [];
  const worded = error.parts.map((part, index) => {
    const field =
      index % 2 && find(root, "form", "form").elements.namedItem(part.replace("_", "-"));
    if (!(field instanceof HTMLInputElement)) return part;
    causes.push(field);
    field.ariaInvalid = "true";
    return make("b", {}, labelOf(field));
  });
  line.replaceChildren(...worded);
  // The options may be a screen below the caption.
  const focused = root.activeElement?.closest("#options label");
  if (causes.length && focused) focused.after(line);
  if (root.activeElement) line.scrollIntoView({ block: "nearest" });
}
