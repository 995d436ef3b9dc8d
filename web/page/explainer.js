/** "How it works": the figures, drawn live from the chosen voice. */

import { drawBars } from "../demo/bars.js";
import { find, make, messageOf } from "../demo/dom.js";
import { tally } from "../demo/reasons.js";
import { engine } from "../engine/client.js";
import { BY_PHRASE, BY_WORD, startStepper } from "./stepper.js";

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

/** Greedy's words, up to the first that comes back. @param {string} voice */
async function drawCircle(voice) {
  const start = find(document, "greedy-start", "input").value;
  const note = find(document, "greedy-note");
  try {
    const { view } = await engine.generate(voice, { style: "greedy", start });
    const tokens = view.spans.flatMap(({ token }) => token ?? []);
    // Of the start, only the last word leads anywhere.
    const words = tokens.slice(Math.max(tokens.findIndex(({ given }) => !given) - 1, 0));
    const firstAt = words.map(({ word }) => words.findIndex((other) => other.word === word));
    const again = firstAt.findIndex((first, index) => first < index);
    const steps = words.slice(0, again + 1 || undefined).map((token, index) => {
      const count = make("small", {}, token.given ? "given" : tally(token));
      const className = again > 0 && index >= firstAt[again] ? "circle" : "";
      return make("li", { className }, make("span", {}, token.text), " ", count);
    });
    find(document, "greedy-steps").replaceChildren(...steps);
    note.textContent = `Under each word is how often it followed the one before.${again > 0 ? ` Once “${words[again].text}” is back, so is all that followed it.` : ""}`;
  } catch (error) {
    note.textContent = messageOf(error);
  }
}

/**
 * @param {() => string} voice
 * @returns {(title: string) => void} draws the figures afresh
 */
export function startExplainer(voice) {
  const steppers = [startStepper("walk", BY_WORD), startStepper("tree", BY_PHRASE)];
  find(document, "greedy-form").onsubmit = (event) => {
    event.preventDefault();
    // Only what the reader asks for is read aloud.
    find(document, "greedy-steps").ariaLive = "polite";
    drawCircle(voice());
  };
  return (title) => {
    find(document, "greedy-steps").ariaLive = "off";
    drawCircle(voice());
    for (const begin of steppers) begin(voice());
    Promise.all([tellFacts(voice(), title), drawContrast(voice(), title)]).catch((error) => {
      find(document, "contrast-note").textContent = messageOf(error);
    });
  };
}
