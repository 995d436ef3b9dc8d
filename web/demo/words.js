/** Draws a text in its spans. The tint that says how is made by burble/worker/view.py. */

import { make } from "./dom.js";

/**
 * Fill a paragraph, and return an element for each span. A tint that does not fit is ignored.
 * @param {HTMLElement} paragraph
 * @param {string} text
 * @param {string} tint
 */
export function drawWords(paragraph, text, tint) {
  const characters = [...text];
  const spans = [...tint.matchAll(/(\d+)([a-z])/gi)];
  const fits = spans.reduce((sum, [, length]) => sum + +length, 0) === characters.length;
  paragraph.replaceChildren(fits ? "" : text);
  return (fits ? spans : []).map(([, length, letter], place) => {
    const whole = characters.splice(0, +length).join("");
    const own = whole.trimStart();
    const look = letter.toLowerCase();
    const nesting = "pqrs".indexOf(look);
    const kind = { g: "word given", n: "" }[look] ?? (nesting < 0 ? "word" : "phrase");
    const span = make("span", { className: kind + (look === letter ? "" : " second") }, own);
    span.style.setProperty("--depth", `${Math.max(nesting, "abcde".indexOf(look), 0)}`);
    span.style.setProperty("--place", `${place}`);
    paragraph.append(whole.slice(0, whole.length - own.length), span);
    return span;
  });
}
