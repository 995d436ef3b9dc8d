/** The figures in which the reader writes a sentence as Burble does: one draw at a time. */

import { drawBars } from "../demo/bars.js";
import { find, make, messageOf } from "../demo/dom.js";
import { markWords } from "../demo/marks.js";
import { barsOfPhrase, barsOfWord, quote } from "../demo/reasons.js";
import { replacing, swapping } from "../demo/request.js";
import { drawWords } from "../demo/words.js";
import { engine } from "../engine/client.js";

/**
 * @import { Choice, Options, Sentence } from "../engine/types"
 * @typedef {object} Method
 * @property {string} style
 * @property {(record: Sentence) => number} steps
 * @property {(record: Sentence, choice: Choice) => Options} edit
 * @property {(record: Sentence, step: number, line: HTMLElement) => Next | undefined} reveal
 *   draws the sentence as it stood before a step
 * @typedef {{ bars: import("../demo/bars.js").Bar[], prompt: (Node | string)[] }} Next
 */

/** @type {Method} */
export const BY_WORD = {
  style: "classic",
  steps: ({ view }) => view.spans.length,
  edit: replacing,
  reveal({ text, view }, step, line) {
    const { token, covers, focus } = view.spans[step] ?? {};
    const spans = drawWords(line, text, view.tint);
    markWords(line, undefined, focus);
    while (token && spans[step].nextSibling) spans[step].nextSibling?.remove();
    spans[step]?.replaceWith(blank(!!covers));
    return (
      token && { bars: barsOfWord(token), prompt: ["Pick the next word, or leave it to chance."] }
    );
  },
};

/** @type {Method} */
export const BY_PHRASE = {
  style: "fluent",
  steps: ({ phrases }) => phrases.length,
  edit: swapping,
  reveal({ text, view, phrases }, step, line) {
    const spans = drawWords(line, text, view.tint);
    markWords(line, undefined, view.spans.find(({ phrase }) => phrase === step)?.focus);
    /** The hole that hides a phrase. @param {number} phrase @returns {number} */
    const holeOf = (phrase) => {
      const { parent } = phrases[phrase];
      return parent !== null && parent >= step ? holeOf(parent) : phrase;
    };
    const holes = view.spans.map(({ phrase = -1 }) => (phrase < step ? -1 : holeOf(phrase)));
    for (const [index, hole] of holes.entries()) {
      if (hole < 0) continue;
      if (hole === holes[index - 1]) spans[index].previousSibling?.remove();
      spans[index].replaceWith(hole === holes[index - 1] ? "" : blank(hole === step));
    }
    const phrase = phrases[step];
    if (!phrase) return;
    const governor = phrase.anchor === null ? [] : [", which hangs on ", quote(phrase.governor)];
    const prompt = step
      ? ["Fill the marked hole", ...governor, "."]
      : ["Pick a frame for the sentence."];
    return { bars: barsOfPhrase(phrase), prompt };
  },
};

/** @param {boolean} isNext */
function blank(isNext) {
  return make("span", { className: isNext ? "blank next" : "blank" }, "___");
}

/**
 * The sentence is written in full but shown in part, so the dice reveal its next draw.
 * @param {string} id the figure's
 * @param {Method} method
 * @returns {(voice: string) => void} begins a new sentence
 */
export function startStepper(id, method) {
  const [line, bars, note, roll] = ["line", "bars", "note", "roll"].map((part) =>
    find(document, `${id}-${part}`),
  );
  let voice = "";
  /** @type {Sentence | undefined} */
  let record;
  let step = 0;
  let requests = 0;

  /** @param {Options} options @param {number} shown steps */
  async function write(options, shown) {
    const request = ++requests;
    try {
      const written = await engine.generate(voice, options);
      if (request === requests) reveal(written, shown);
    } catch (error) {
      note.textContent = messageOf(error);
    }
  }

  /** @param {Sentence} written @param {number} shown */
  function reveal(written, shown) {
    [record, step] = [written, shown];
    const focused = bars.matches(":focus-within");
    const next = method.reveal(written, shown, line);
    const pick = (/** @type {string} */ text) =>
      write(method.edit(written, [shown, text]), shown + 1);
    drawBars(bars, next?.bars ?? [], { pick });
    roll.textContent = next ? "Roll the dice" : "Begin again";
    const end = method.steps(written)
      ? "That is all there is to it."
      : "This voice has no phrases, so it was written word by word.";
    note.replaceChildren(...(next?.prompt ?? [end]));
    if (focused) (bars.querySelector("button") ?? roll).focus({ preventScroll: true });
  }

  roll.onclick = () => {
    if (record && step < method.steps(record)) reveal(record, step + 1);
    else write({ style: method.style }, 0);
  };
  return (name) => {
    voice = name;
    roll.hidden = false;
    write({ style: method.style, seed: 1 }, 1);
  };
}
