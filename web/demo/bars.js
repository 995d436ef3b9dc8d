/** Draws candidate words with bars for their chances. */

import { make } from "./dom.js";

/** @param {number} probability */
export function percent(probability) {
  if (probability < 0.001) return "<0.1%";
  return `${(probability * 100).toFixed(probability < 0.0995 ? 1 : 0)}%`;
}

/**
 * @param {HTMLElement} list
 * @param {{word: string, probability: number}[]} candidates
 * @param {object} how
 * @param {number} [how.full] the probability that fills a bar
 * @param {string} [how.chosen]
 * @param {(word: string) => void} [how.pick] makes the bars buttons
 */
export function drawBars(list, candidates, { full, chosen, pick }) {
  const longest = full ?? Math.max(...candidates.map(({ probability }) => probability));
  const rows = candidates.map(({ word, probability }) => {
    const bar = make(pick ? "button" : "div", { className: "bar" });
    bar.append(make("q", {}, word), " ", make("span", {}, percent(probability)));
    bar.style.setProperty("--length", `${probability / longest || 0}`);
    if (word === chosen) bar.ariaCurrent = "true";
    if (pick) bar.onclick = () => pick(word);
    return make("li", {}, bar);
  });
  list.replaceChildren(...rows);
}
