/**
 * What the next voice will be made from. A training takes it all out of the form, so that none of
 * it can go into a later voice, and puts it back if it fails.
 */

import { fileSize, find, make } from "../demo/dom.js";

/**
 * @import { Text } from "../engine/training.js"
 * @typedef {{ texts: Text[], typed: string, title: string, fields: Map<Text, string> }} Batch
 *   `typed` is what stood in the box, and is the last of `texts` unless it is blank
 */

/** A longer paste is listed with the files, since laying it out would freeze the page. */
const LONGEST_PASTE = 20_000;
const GLIMPSE = 24;

/** @param {Text[]} texts */
export function describe(texts) {
  const files = texts.flatMap((text) => (typeof text === "string" ? [] : text.name));
  const names = files.length > 3 ? [`${files.length} files`] : files;
  const pasted = files.length < texts.length ? ["the pasted text"] : [];
  return new Intl.ListFormat("en-GB").format([...names, ...pasted]);
}

/** @param {Text} text */
function nameOf(text) {
  if (typeof text !== "string") return text.name;
  const opening = text.trimStart().slice(0, GLIMPSE);
  return `Pasted text “${opening.replace(/\s+\S*$/, "")}…”`;
}

/** @param {Text} one @param {Text} other */
function isSame(one, other) {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return (
    one.name === other.name && one.size === other.size && one.lastModified === other.lastModified
  );
}

export class Form {
  #box = find(document, "own-text", "textarea");
  #name = find(document, "own-name", "input");
  #column = find(document, "own-field", "select");
  /** Files and long pastes. @type {Text[]} */
  #listed = [];
  /** The column chosen for each table. @type {Map<Text, string>} */
  #fields = new Map();
  /** The table whose columns are on offer. @type {Text | undefined} */
  #asked;
  #onChange;

  /** @param {() => void} onChange called when the reader changes what is to be learnt */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#box.autocomplete = "off"; // or Firefox would bring a paste back after a reload
    this.#box.oninput = onChange;
    this.#box.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_PASTE) return;
      event.preventDefault();
      // Unlike setting the value, this can be undone.
      if (this.#box.selectionStart < this.#box.selectionEnd) document.execCommand("delete");
      this.add([text]);
    };
    this.#column.onchange = () => {
      if (this.#asked) this.#fields.set(this.#asked, this.#column.value);
      onChange();
    };
  }

  get isEmpty() {
    return !this.#listed.length && !this.#box.value.trim();
  }

  /** @param {Text[]} texts */
  add(texts) {
    this.#list([...this.#listed, ...texts]);
    this.#onChange();
  }

  /** @returns {Batch} */
  takeOut() {
    const typed = this.#box.value;
    const texts = typed.trim() ? [...this.#listed, typed] : this.#listed;
    const batch = { texts, typed, title: this.#name.value.trim(), fields: this.#fields };
    this.#box.value = this.#name.value = "";
    this.#fields = new Map();
    this.#list([]);
    return batch;
  }

  /** In front of whatever has been added since. @param {Batch} batch */
  putBack({ texts, typed, title, fields }) {
    this.#box.value = [typed, this.#box.value].filter(Boolean).join("\n\n");
    this.#name.value ||= title;
    this.#fields = fields;
    this.#list([...(typed.trim() ? texts.slice(0, -1) : texts), ...this.#listed]);
  }

  /** @param {Text} table @param {string[]} columns */
  askColumn(table, columns) {
    this.#asked = table;
    this.#fields.set(table, columns[0]);
    this.#column.replaceChildren(...columns.map((column) => new Option(column, column)));
    find(document, "own-field-label").hidden = false;
    if (find(document, "own-form").matches(":focus-within")) this.#column.focus();
  }

  /** @param {Text[]} texts */
  #list(texts) {
    this.#listed = texts.filter((text, i) => texts.findIndex((other) => isSame(text, other)) === i);
    if (!texts.some((text) => text === this.#asked)) {
      this.#asked = undefined;
      find(document, "own-field-label").hidden = true;
    }
    find(document, "own-chosen").replaceChildren(...this.#listed.map((text) => this.#item(text)));
  }

  /** @param {Text} text */
  #item(text) {
    const onclick = () => {
      this.#list(this.#listed.filter((other) => other !== text));
      this.#onChange();
      find(document, "own-choose").focus();
    };
    const name = nameOf(text);
    const size = fileSize(typeof text === "string" ? text.length : text.size);
    const properties = { className: "quiet", ariaLabel: `Remove ${name}`, onclick };
    return make("li", {}, make("button", { type: "button", ...properties }, `${name}, ${size} ×`));
  }
}
