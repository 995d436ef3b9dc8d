/** Draws a sentence's tokens, each tinted by how much context chose it. */

import { make } from "./dom.js";

/**
 * @typedef {object} Word
 * @property {string} before
 * @property {string} text
 * @property {number} depth tokens of context
 * @property {boolean} [given]
 * @property {number} [voice]
 */

/** @param {import("../engine/types").Sentence} sentence @returns {Word[]} */
export function wordsOf(sentence) {
  return sentence.tokens.map((token) => ({ ...token, depth: token.context.length }));
}

/**
 * Fill a paragraph with words, and return their elements.
 * @param {HTMLElement} paragraph
 * @param {Word[]} words
 * @param {number} kept how many were there before, and so do not ripple in
 */
export function drawWords(paragraph, words, kept = 0) {
  paragraph.replaceChildren();
  return words.map(({ before, text, depth, given, voice }, index) => {
    const span = make("span", { className: "word" }, text);
    span.classList.toggle("given", !!given);
    span.classList.toggle("second", !!voice);
    span.classList.toggle("fresh", index >= kept);
    span.style.setProperty("--depth", `${given ? 0 : Math.min(depth, 4)}`);
    span.style.setProperty("--place", `${index - kept}`);
    paragraph.append(before, span);
    return span;
  });
}
