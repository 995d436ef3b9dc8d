/** Draws candidate words or phrases, with bars for their chances. */

import { make } from "./dom.js";

/** @param {number} probability */
export function percent(probability) {
  if (probability < 0.001) return "<0.1%";
  return `${(probability * 100).toFixed(probability < 0.0995 ? 1 : 0)}%`;
}

/**
 * @typedef {object} Bar
 * @property {string} word
 * @property {number} probability
 * @property {string} [figure] said in the place of the probability
 * @property {string} [detail]
 * @property {boolean} [disabled]
 */

/**
 * @param {HTMLElement} list
 * @param {Bar[]} bars
 * @param {object} how
 * @param {number} [how.full] the probability that fills a bar
 * @param {string} [how.chosen]
 * @param {(word: string) => void} [how.pick] makes the bars buttons
 */
export function drawBars(list, bars, { full, chosen, pick }) {
  const longest = full ?? Math.max(...bars.map(({ probability }) => probability));
  const rows = bars.map(({ word, probability, figure, detail, disabled = false }) => {
    const bar = pick ? make("button", { disabled, onclick: () => pick(word) }) : make("div");
    bar.className = "bar";
    bar.append(make("q", {}, word), " ", make("span", {}, figure ?? percent(probability)));
    if (detail) bar.append(" ", make("small", {}, detail));
    bar.style.setProperty("--length", `${probability / longest || 0}`);
    if (word === chosen) bar.ariaCurrent = "true";
    return make("li", {}, bar);
  });
  list.replaceChildren(...rows);
}
