/** The sentence itself: sized to its box, with words that pointer or keyboard can select. */

import { find } from "./dom.js";
import { drawWords } from "./words.js";

/** @param {Element} element */
const fontSizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

export class Stage {
  #box;
  #paragraph;
  #select;
  /** @type {HTMLElement[]} */
  #spans = [];
  #frame = 0;
  /** The sizes that the last fitting left. */
  #fitted = "";

  /**
   * @param {ShadowRoot} root
   * @param {(index: number) => void} select called with the word that the reader asks about
   */
  constructor(root, select) {
    this.#box = find(root, "stage");
    this.#paragraph = find(root, "sentence");
    this.#select = select;
    const observer = new ResizeObserver(() => this.#fitSoon());
    observer.observe(this.#box);
    observer.observe(this.#paragraph);
  }

  /**
   * @param {import("./words.js").Word[]} words
   * @param {number} [kept]
   */
  show(words, kept) {
    const focused = this.#spans.findIndex((span) => span.matches(":focus"));
    this.#spans = drawWords(this.#paragraph, words, kept);
    this.#paragraph.role = words.length ? "listbox" : null;
    this.#paragraph.ariaOrientation = words.length ? "horizontal" : null;
    this.#paragraph.ariaLabel = words.length ? "The sentence, word by word" : null;
    for (const [index, span] of this.#spans.entries()) {
      span.role = "option";
      span.onclick = () => this.#choose(index);
      span.onkeydown = (event) => this.#onKey(event, index);
    }
    this.mark(-1);
    this.focus(Math.min(focused, words.length - 1));
    this.#fitted = "";
    this.#fitSoon();
  }

  /**
   * Mark the selected word (none for -1) and the words that chose it.
   * @param {number} selected
   * @param {number[]} context
   */
  mark(selected, context = []) {
    for (const [index, span] of this.#spans.entries()) {
      span.ariaSelected = `${index === selected}`;
      span.tabIndex = index === Math.max(selected, 0) ? 0 : -1;
      span.classList.toggle("context", context.includes(index));
    }
  }

  /** @param {number} index */
  focus(index) {
    this.#spans[index]?.focus();
  }

  #fitSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#fit());
  }

  /** Shrink a long sentence into the box, so that the button below stays where it is. */
  #fit() {
    const paragraph = this.#paragraph;
    const sizes = () => [this.#box.clientWidth, this.#box.clientHeight, paragraph.offsetHeight];
    if (this.#fitted && this.#fitted === `${sizes()}`) return;
    // With this margin, the sentence leaves the box the height that it wants.
    Object.assign(paragraph.style, { fontSize: "", marginBottom: "-1000em" });
    const room = this.#box.clientHeight;
    const smallest = fontSizeOf(this.#box);
    for (let size = fontSizeOf(paragraph); paragraph.offsetHeight > room && size > smallest; ) {
      // Text takes room as the square of its size, so this needs few rounds.
      size = Math.max(smallest, size * Math.min(Math.sqrt(room / paragraph.offsetHeight), 0.94));
      paragraph.style.fontSize = `${size}px`;
    }
    paragraph.style.marginBottom = "";
    this.#fitted = `${sizes()}`;
  }

  /** @param {KeyboardEvent} event @param {number} index */
  #onKey(event, index) {
    const last = this.#spans.length - 1;
    const target = {
      ArrowLeft: Math.max(index - 1, 0),
      ArrowRight: Math.min(index + 1, last),
      Home: 0,
      End: last,
      Enter: index,
      " ": index,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#choose(target);
  }

  /** @param {number} index */
  #choose(index) {
    this.mark(index);
    this.focus(index);
    this.#select(index);
  }
}
