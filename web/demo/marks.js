/** Marks a stretch of a drawn text, and underlines the words that led to it. */

import { make } from "./dom.js";

/** @import { Stretch } from "../engine/types" */

/**
 * @param {HTMLElement} paragraph filled by `drawWords`
 * @param {Stretch} [covers]
 * @param {Stretch} [focus]
 */
export function markWords(paragraph, [first, last] = [0, 0], [from, to] = [0, 0]) {
  let start = 0;
  for (const node of paragraph.childNodes) {
    const characters = [...(node.textContent ?? "")];
    if (node instanceof HTMLElement) {
      /** @param {number} begin @param {number} end */
      const cut = (begin, end) =>
        characters.slice(Math.max(begin - start, 0), Math.max(end - start, 0)).join("");
      const leader = cut(from, to) && make("u", {}, cut(from, to));
      node.replaceChildren(cut(0, from), leader, cut(to, Infinity));
      node.classList.toggle("covered", first <= start && start < last);
    }
    start += characters.length;
  }
}
