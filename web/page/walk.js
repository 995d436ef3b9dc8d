/** The figure in which the reader writes a sentence as Burble does: one word at a time. */

import { drawBars } from "../demo/bars.js";
import { find, messageOf } from "../demo/dom.js";
import { placesOfContext } from "../demo/why.js";
import { drawWords, wordsOf } from "../demo/words.js";
import { engine } from "../engine/client.js";

/** In this style, the bars are the very odds that the dice follow. */
const OPTIONS = { style: "classic" };

/** @returns {(voice: string) => void} begins a new sentence */
export function startWalk() {
  const line = find(document, "walk-line");
  const note = find(document, "walk-note");
  const roll = find(document, "walk-roll");
  let voice = "";
  /**
   * Written in full but shown in part: the dice reveal its next word.
   * @type {import("../engine/types").Sentence | undefined}
   */
  let sentence;
  let shown = 0;

  /** @param {import("../engine/types").Options} options @param {number} length tokens to show */
  async function write(options, length) {
    try {
      sentence = await engine.generate(voice, options);
      reveal(length);
    } catch (error) {
      note.textContent = messageOf(error);
    }
  }

  /** @param {number} length */
  function reveal(length) {
    if (!sentence) return;
    const { tokens, options, seed } = sentence;
    const next = tokens[length];
    const bars = find(document, "walk-bars");
    const focused = bars.matches(":focus-within");
    shown = length;
    const words = wordsOf(sentence).map(({ before, text }) => ({ before, text, depth: 0 }));
    const spans = drawWords(line, words.slice(0, length));
    for (const place of next ? placesOfContext(tokens, length) : []) {
      spans[place].classList.add("context");
    }
    drawBars(bars, next?.candidates ?? [], {
      pick: (word) => write({ ...options, seed, replace: [length, word] }, length + 1),
    });
    line.classList.toggle("unfinished", !!next);
    roll.textContent = next ? "Roll the dice" : "Begin again";
    note.textContent = next
      ? "Pick the next word, or leave it to chance."
      : "That is all there is to it.";
    if (focused) (bars.querySelector("button") ?? roll).focus({ preventScroll: true });
  }

  roll.onclick = () => {
    if (sentence && shown < sentence.tokens.length) reveal(shown + 1);
    else write(OPTIONS, 1);
  };
  return (name) => {
    voice = name;
    roll.hidden = false;
    write({ ...OPTIONS, seed: 1 }, 1);
  };
}
