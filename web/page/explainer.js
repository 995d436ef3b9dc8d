/** "How it works": the figures, drawn live from the chosen voice. */

import { drawBars } from "../demo/bars.js";
import { find, make, messageOf } from "../demo/dom.js";
import { drawWords, wordsOf } from "../demo/words.js";
import { engine } from "../engine/client.js";
import { startWalk } from "./walk.js";

const STYLES = ["greedy", "classic", "fluent"];
/** @param {number} count */
const roughly = (count) => count.toLocaleString("en", { maximumSignificantDigits: 2 });

/** @param {string} voice @param {string} title */
async function tellFacts(voice, title) {
  const { tokens, ngrams, order } = await engine.info(voice);
  const kept = /** @type {number[]} */ (ngrams).reduce((sum, count) => sum + count, 0);
  find(document, "facts").replaceChildren(
    make("cite", {}, title),
    ` was counted from about ${roughly(tokens)} words and marks,`,
    ` and keeps ${roughly(kept)} runs of up to ${order}.`,
  );
}

/** @param {string} voice @param {string} title */
async function drawContrast(voice, title) {
  const contrast = await engine.contrast(voice);
  find(document, "contrast").classList.toggle("drawn", !!contrast);
  find(document, "contrast-note").textContent = contrast
    ? `What comes next in ${title}, after one word and after two.`
    : `${title} has too little text to show the difference.`;
  if (!contrast) return;
  const candidates = [...contrast.short.candidates, ...contrast.long.candidates];
  const full = Math.max(...candidates.map(({ probability }) => probability));
  for (const side of /** @type {const} */ (["short", "long"])) {
    const { context, candidates } = contrast[side];
    const words = make("span", { className: `word depth-${context.length}` }, context.join(" "));
    find(document, `${side}-context`).replaceChildren(words, " …");
    drawBars(find(document, `${side}-bars`), candidates, { full });
  }
}

/** @param {string} voice */
function raceStyles(voice) {
  const start = find(document, "race-start", "input").value;
  for (const style of STYLES) {
    const line = find(document, style);
    engine.generate(voice, { style, start }).then(
      (sentence) => drawWords(line, wordsOf(sentence)),
      (error) =>
        line.replaceChildren(make("span", { className: "note problem" }, messageOf(error))),
    );
  }
}

/**
 * @param {() => string} voice
 * @returns {(title: string) => void} draws the figures afresh
 */
export function startExplainer(voice) {
  const walk = startWalk();
  find(document, "race").onsubmit = (event) => {
    event.preventDefault();
    // Only what the reader asks for is read aloud.
    find(document, "styles").ariaLive = "polite";
    raceStyles(voice());
  };
  return (title) => {
    find(document, "styles").ariaLive = "off";
    walk(voice());
    raceStyles(voice());
    Promise.all([tellFacts(voice(), title), drawContrast(voice(), title)]).catch((error) => {
      find(document, "contrast-note").textContent = messageOf(error);
    });
  };
}
