/** The sentence itself: sized to its box, with parts that pointer or keyboard can select. */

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
  /** The spans that can be selected. @type {HTMLElement[]} */
  #options = [];
  #frame = 0;
  /** The sizes that the last fitting left. */
  #fitted = "";

  /**
   * @param {ShadowRoot} root
   * @param {(index: number) => void} select called with the span that the reader asks about
   */
  constructor(root, select) {
    this.#box = find(root, "stage");
    this.#paragraph = find(root, "sentence");
    this.#select = select;
    const observer = new ResizeObserver(() => this.#fitSoon());
    observer.observe(this.#box);
    observer.observe(this.#paragraph);
  }

  /** @param {string} text @param {string} tint */
  show(text, tint) {
    const paragraph = this.#paragraph;
    const focused = this.#options.findIndex((span) => span.matches(":focus"));
    // Only a new text ripples in.
    paragraph.classList.toggle("fresh", text !== paragraph.textContent);
    this.#spans = drawWords(paragraph, text, tint);
    this.#options = this.#spans.filter((span) => span.matches(".word, .phrase"));
    const isList = this.#options.length > 0;
    paragraph.role = isList ? "listbox" : null;
    paragraph.ariaOrientation = isList ? "horizontal" : null;
    paragraph.ariaLabel = isList ? "The sentence, part by part" : null;
    // A long text that has no parts to tab to must still be scrolled by keyboard.
    this.#box.tabIndex = isList ? -1 : 0;
    for (const [place, span] of this.#options.entries()) {
      span.role = "option";
      span.onclick = () => this.#choose(place);
      span.onkeydown = (event) => this.#onKey(event, place);
    }
    this.mark(-1);
    this.#options[Math.min(focused, this.#options.length - 1)]?.focus();
    this.#fitted = "";
    this.#fitSoon();
  }

  /** @param {number} index the selected span, or -1 */
  mark(index) {
    const selected = this.#spans[index];
    for (const span of this.#options) {
      span.ariaSelected = `${span === selected}`;
      span.tabIndex = span === (selected ?? this.#options[0]) ? 0 : -1;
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
    const last = this.#options.length - 1;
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

  /** @param {number} place among the options */
  #choose(place) {
    const index = this.#spans.indexOf(this.#options[place]);
    this.mark(index);
    this.focus(index);
    this.#select(index);
  }
}
