/** The panel under the sentence: how a word or a phrase was chosen, and what else could stand there. */

import { drawBars } from "./bars.js";
import { find, make } from "./dom.js";
import { markWords } from "./marks.js";
import { barsOfPhrase, barsOfWord, quote, reasonForPhrase, reasonForWord } from "./reasons.js";
import { replacing, swapping } from "./request.js";

/** @import { Options, Sentence, Span, Token } from "../engine/types" */

/** @param {string} text */
const note = (text) => make("span", { className: "note" }, ` ${text}`);

export class Why {
  #root;
  #display;
  #edit;
  #index = -1;

  /**
   * @param {ShadowRoot} root
   * @param {import("./display.js").Display} display
   * @param {(options: Options, isEdited: (span: Span) => boolean) => void} edit
   */
  constructor(root, display, edit) {
    this.#root = root;
    this.#display = display;
    this.#edit = edit;
    find(root, "close").onclick = () => this.#dismiss();
    root.addEventListener("keydown", (event) => {
      if (/** @type {KeyboardEvent} */ (event).key === "Escape") this.#dismiss();
    });
  }

  /** @param {number} index a span of the sentence on show */
  open(index) {
    const { record } = this.#display.entry;
    const span = record?.view.spans[index];
    if (!record || !span) return;
    this.#index = index;
    this.#display.stage.mark(index);
    markWords(
      find(this.#root, "sentence"),
      span.covers,
      span.token?.given ? undefined : span.focus,
    );
    find(this.#root, "why").dataset.of = span.phrase === undefined ? "word" : "phrase";
    find(this.#root, "others").replaceChildren();
    if (span.phrase !== undefined) this.#showPhrase(record, span.phrase);
    else if (span.token) this.#showWord(record, span.token, span.index ?? 0);
    else {
      find(this.#root, "reason").replaceChildren(
        "These words were given, and the rest was written to follow them.",
      );
      find(this.#root, "candidates").replaceChildren();
    }
    find(this.#root, "why").hidden = false;
    // Where there is no room for both, the sentence matters more.
    for (const id of ["why", "sentence"])
      find(this.#root, id).scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  /**
   * Stay open, with the focus, while an edited sentence takes the stage.
   * @param {number} index @param {() => void} show
   */
  follow(index, show) {
    const again = find(this.#root, "again");
    const wasDrawing = again.matches(":focus");
    show();
    this.open(index);
    const chosen = this.#root.querySelector("#candidates button[aria-current]");
    /** @type {HTMLElement | null} */ (wasDrawing ? again : chosen)?.focus();
  }

  /** @param {Sentence} record @param {number} index */
  #showPhrase(record, index) {
    const phrase = record.phrases[index];
    /** @param {string} [text] none for a fresh draw */
    const swap = (text) => {
      if (text === phrase.pattern) return;
      this.#edit(swapping(record, text ? [index, text] : index), (span) => span.phrase === index);
    };
    const bars = barsOfPhrase(phrase);
    const reason = reasonForPhrase(phrase, record.phrases, this.#where(phrase.voice));
    const what = phrase.role === "root" ? "A new frame has new holes." : "The rest stays.";
    find(this.#root, "reason").replaceChildren(
      ...reason,
      note(`Pick another, or draw again. ${what}`),
    );
    drawBars(find(this.#root, "candidates"), bars, { chosen: phrase.pattern, pick: swap });
    find(this.#root, "again").onclick = () => swap();
    const others = phrase.others
      .filter((text) => !bars.some(({ word }) => word === text))
      .map((text) => make("button", { onclick: () => swap(text) }, text));
    const lead = make(
      "span",
      { className: "note" },
      "In the source, ",
      quote(phrase.governor),
      " also took",
    );
    if (others.length) find(this.#root, "others").append(lead, ...others);
  }

  /** @param {Sentence} record @param {Token} token @param {number} index */
  #showWord(record, token, index) {
    const isGreedy = record.options.style === "greedy";
    const bars = barsOfWord(token, isGreedy);
    /** @param {string} word */
    const pick = (word) => {
      if (word !== token.word)
        this.#edit(replacing(record, [index, word]), (span) => span.index === index);
    };
    // Replacements come before swaps, so a text with phrases takes only those.
    const canPick = bars.length > 1 && !record.phrases.length;
    find(this.#root, "reason").replaceChildren(
      ...reasonForWord(token, this.#where(token.voice), isGreedy),
      note(canPick ? "Pick another to rewrite from there." : ""),
    );
    drawBars(find(this.#root, "candidates"), bars, {
      chosen: token.word,
      pick: canPick ? pick : undefined,
    });
  }

  /** @param {number} voice */
  #where(voice) {
    const { speakers } = this.#display;
    return speakers.length > 1 ? ` in ${speakers[voice].title}` : "";
  }

  #dismiss() {
    const panel = find(this.#root, "why");
    if (panel.hidden) return;
    panel.hidden = true;
    markWords(find(this.#root, "sentence"));
    this.#display.stage.mark(-1);
    this.#display.stage.focus(this.#index);
  }
}
