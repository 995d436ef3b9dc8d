/** The element's voice picker and form: settings in, settings out. */

import { find, make } from "./dom.js";
import { DEFAULTS, NAMES, readSettings } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/** The settings whose controls are always in sight. */
const IN_SIGHT = ["voice", "start", "style", "form"];

export class Controls {
  #root;
  #form;
  #menu;

  /**
   * @param {ShadowRoot} root
   * @param {() => void} submit called when the reader wants a sentence
   */
  constructor(root, submit) {
    this.#root = root;
    this.#form = find(root, "form", "form");
    this.#menu = find(root, "menu", "select");
    // Enter in a field clicks it too. A sandboxed frame would send no submit event.
    find(root, "generate").onclick = (event) => {
      event.preventDefault();
      if (this.#form.reportValidity()) submit();
    };
    this.#form.oninput = () => this.#refresh();
    this.#form.onchange = ({ target }) => {
      if (/** @type {Element} */ (target).matches("select, [type=radio], [type=range]")) submit();
    };
    // The browser can only point at a field that is in sight.
    this.#form.addEventListener("invalid", () => this.#unfold("options", true), true);
    find(root, "voices").onchange = ({ target }) => {
      this.fill({ voice: /** @type {HTMLInputElement} */ (target).value }, ["voice"]);
      submit();
    };
    find(root, "clear").onclick = () => {
      const folded = NAMES.filter((name) => !IN_SIGHT.includes(name));
      this.fill({}, folded);
    };
    for (const id of ["options", "history"]) {
      this.#toggle(id).onclick = () => this.#unfold(id, !!find(root, id).hidden);
    }
  }

  /** @returns {Settings} */
  get settings() {
    return readSettings((name) => this.#field(name).value);
  }

  /**
   * Set the named controls; one without a setting goes back to its default.
   * @param {Settings} settings
   */
  fill(settings, names = NAMES) {
    for (const name of names) this.#field(name).value = settings[name] ?? DEFAULTS[name] ?? "";
    this.#refresh();
  }

  /** @param {import("../engine/types").Voice[]} voices */
  offer(voices) {
    const offered = [...this.#menu.options].map(({ value }) => value);
    // Drawing the same tabs again would take the focus from one.
    if (`${offered}` === `${voices.map(({ name }) => name)}`) return;
    const chosen = this.settings;
    const options = () => voices.map(({ name, title }) => new Option(title, name));
    const tabs = voices.map(({ name, title }) =>
      make("label", {}, make("input", { type: "radio", name: "voice", value: name }), title),
    );
    find(this.#root, "tabs").replaceChildren(...tabs);
    this.#menu.replaceChildren(...options());
    find(this.#root, "blend").replaceChildren(new Option("no other voice", ""), ...options());
    this.fill(chosen, ["voice", "blend"]);
  }

  focus() {
    find(this.#root, "generate").focus();
  }

  /** @param {string} name */
  #field(name) {
    if (name === "voice") return this.#menu;
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  /** @param {string} id */
  #toggle(id) {
    return /** @type {HTMLElement} */ (this.#form.querySelector(`[aria-controls=${id}]`));
  }

  /** @param {string} id @param {boolean} open */
  #unfold(id, open) {
    find(this.#root, id).hidden = !open;
    this.#toggle(id).ariaExpanded = `${open}`;
  }

  /** Bring up to date whatever mirrors a control. */
  #refresh() {
    for (const menu of this.#root.querySelectorAll("select")) {
      if (menu.selectedIndex < 0) menu.selectedIndex = 0;
    }
    for (const tab of find(this.#root, "tabs").querySelectorAll("input")) {
      tab.checked = tab.value === this.#menu.value;
    }
    for (const reading of this.#form.querySelectorAll("b")) {
      reading.textContent = this.#field(`${reading.dataset.for}`).value;
    }
    const settings = this.settings;
    this.#field("share").disabled = !settings.blend;
    const changed = Object.keys(settings).filter((name) => !IN_SIGHT.includes(name)).length;
    find(this.#root, "changed").textContent = changed ? ` (${changed})` : "";
  }
}
