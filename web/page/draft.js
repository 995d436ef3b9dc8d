/** The text box of "Type": it takes a suggestion, and minds the gap after it while the reader types on. */

/** What Python says of accepting a word; see `Edit` in burble/predict/joining.py.
 * @typedef {{ before: string, removed: string, added: string, joins: string }} Edit */

/**
 * The place after an accepted word: the text on each side, whether it now holds a space, and what
 * may follow without one.
 * @typedef {{ head: string, tail: string, space: string, joins: RegExp | undefined }} Gap
 */

/** Enough of what follows the caret to hold the rest of a word. */
const LOOK_AHEAD = 100;

export class Draft {
  #box;
  /** @type {Gap | undefined} */
  #gap;
  #editing = false;

  /** @param {HTMLTextAreaElement} box @param {() => void} onChange */
  constructor(box, onChange) {
    this.#box = box;
    box.addEventListener("input", (event) => {
      if (this.#editing) return;
      const { inputType, isComposing } = /** @type {InputEvent} */ (event);
      if (!inputType?.startsWith("insert")) this.#gap = undefined;
      // An edit would break off a phone's or a dead key's composition.
      if (!isComposing) this.#mindGap();
      onChange();
    });
    box.addEventListener("compositionend", () => {
      this.#mindGap();
      onChange();
    });
  }

  /** The text on each side of the caret. A word just accepted is finished, space or no space. */
  get sides() {
    const { value, selectionStart, selectionEnd } = this.#box;
    const before = value.slice(0, selectionStart);
    const after = value.slice(selectionEnd, selectionEnd + LOOK_AHEAD);
    return { before: before === this.#gap?.head ? `${before} ` : before, after };
  }

  /** @param {Edit} edit */
  accept({ before, removed, added, joins }) {
    const { value, selectionStart, selectionEnd } = this.#box;
    let same = 0;
    while (same < selectionStart && value[same] === before[same]) same++;
    this.#box.focus();
    this.#replace(same, selectionEnd + removed.length, before.slice(same) + added);
    this.#box.setSelectionRange(before.length, before.length);
    const head = before.trimEnd();
    const tail = this.#box.value.slice(before.length);
    this.#gap = {
      head,
      tail,
      space: before.slice(head.length),
      joins: new RegExp(`^(?:${joins})`),
    };
  }

  #mindGap() {
    const gap = this.#gap;
    if (!gap) return;
    const { value, selectionStart: caret } = this.#box;
    const typed = value.slice(gap.head.length + gap.space.length, caret);
    if (value !== gap.head + gap.space + typed + gap.tail) this.#gap = undefined;
    else if (typed === " " && gap.joins) {
      // Typed out of habit: it adds nothing, but whatever comes next stands apart.
      gap.joins = undefined;
      this.#replace(caret - 1, caret, "");
    } else if (typed) {
      const space = (gap.joins ?? /^\s/).test(typed) ? "" : " ";
      if (space !== gap.space) this.#replace(gap.head.length, caret, space + typed);
      gap.space = space;
    }
  }

  /** Unlike setting the value, this can be undone. @param {number} from @param {number} to @param {string} text */
  #replace(from, to, text) {
    if (from === to && !text) return;
    this.#editing = true;
    this.#box.setSelectionRange(from, to);
    document.execCommand(text ? "insertText" : "delete", false, text);
    this.#editing = false;
  }
}
