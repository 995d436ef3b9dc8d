/** One voice under "Voices": its source, where it is kept, and what can be done with the reader's own. */

import { fileSize, find, make, messageOf } from "../demo/dom.js";
import { engine } from "../engine/client.js";

/** @import { Listed } from "../engine/listing.js" */

const WHEN = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
const NO_BREAK = "\u00a0";

/** @param {unknown[]} parts */
const dotted = (parts) => parts.filter(Boolean).join(" · ");

export class VoiceRow {
  #voice;
  #title = make("cite");
  #place = make("p", { className: "note place" });
  #source = make("p", { className: "note source" });
  #problem = make("p", { className: "note problem", role: "alert" });
  #buttons = {
    Rename: this.#button("Rename", () => this.#edit(true)),
    Download: this.#button("Download", () => this.#download()),
    Delete: this.#button("Delete", () => this.#delete()),
  };
  #name = make("input", { maxLength: find(document, "own-name", "input").maxLength });
  #save = make("button", { type: "submit", className: "main" }, "Save");
  #editor = make("form", { className: "row", hidden: true }, this.#name, this.#save);
  element = make("li", {}, this.#title, this.#place, this.#source);

  /** @param {Listed} voice */
  constructor(voice) {
    this.#voice = voice;
    if (!voice.own) return;
    const actions = make("div", { className: "actions" }, ...Object.values(this.#buttons));
    this.element.append(actions, this.#editor, this.#problem);
    this.#editor.append(this.#button("Cancel", () => this.#edit(false)));
    this.#editor.oninput = () => this.#problem.replaceChildren();
    this.#editor.onkeydown = ({ key }) => {
      if (key === "Escape") this.#attempt(() => this.#edit(false));
    };
    this.#editor.onsubmit = (event) => {
      event.preventDefault();
      if (!this.#editor.ariaBusy) this.#attempt(() => this.#rename());
    };
  }

  /** @param {Listed} voice @param {boolean} saved for offline use */
  show(voice, saved) {
    const { title, credit, license, size, own, stored, added } = voice;
    const kept = stored ? "on this device" : "until this page closes";
    this.#voice = voice;
    this.#title.textContent = title;
    this.#place.textContent = dotted([fileSize(size), own ? kept : saved && "✓ offline"]);
    this.#source.textContent = dotted([
      credit || (own ? "Your own text" : "No source given"),
      license,
      added && new Date(added).toLocaleString(undefined, WHEN).replaceAll(" ", NO_BREAK),
      voice.private && "private: made from a chat",
    ]);
    this.#name.ariaLabel = `New name for ${title}`;
    for (const [verb, button] of Object.entries(this.#buttons))
      button.ariaLabel = `${verb} ${title}`;
  }

  /** @param {string} verb @param {() => unknown} action */
  #button(verb, action) {
    const onclick = () => this.#attempt(action);
    return make("button", { type: "button", className: "quiet", onclick }, verb);
  }

  /** Do what a button asks, and say beside it why if it fails. @param {() => unknown} action */
  async #attempt(action) {
    this.#problem.textContent = "";
    try {
      await action();
    } catch (error) {
      this.#problem.textContent = messageOf(error);
    }
  }

  /** @param {boolean} open */
  #edit(open) {
    if (open || this.#editor.matches(":focus-within")) this.#buttons.Rename.focus();
    this.#editor.hidden = !open;
    if (!open) return;
    this.#name.value = this.#voice.fileTitle ?? "";
    this.#name.focus();
    this.#name.select();
  }

  async #rename() {
    const { name, fileTitle } = this.#voice;
    this.#editor.ariaBusy = "true";
    this.#save.textContent = "Saving…";
    try {
      if (this.#name.value !== fileTitle) await engine.renameVoice(name, this.#name.value);
      this.#edit(false);
    } finally {
      this.#editor.ariaBusy = null;
      this.#save.textContent = "Save";
    }
  }

  async #download() {
    const file = await engine.exportVoice(this.#voice.name);
    const href = URL.createObjectURL(file);
    make("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #delete() {
    const { name, title } = this.#voice;
    if (confirm(`Delete “${title}” from this device?`)) await engine.deleteVoice(name);
  }
}
