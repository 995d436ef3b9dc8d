/** The element's voice picker and form: settings in, settings out. */

import { site } from "../engine/site.js";
import { find, make } from "./dom.js";
import { DEFAULTS, NAMES, readSettings } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/** The settings whose controls are always in sight. */
const IN_SIGHT = ["voice", "start", "style", "form"];
const FIELDS = NAMES.filter((name) => name !== "replace" && name !== "swap");

/** @param {HTMLInputElement | HTMLSelectElement} field */
export function labelOf(field) {
  const label = field.labels?.[0];
  return (
    (label?.querySelector("span") ?? label)?.firstChild?.textContent?.trim() ?? `${field.ariaLabel}`
  );
}

export class Controls {
  #root;
  #form;
  #menu;
  #offered = "";

  /**
   * @param {ShadowRoot} root
   * @param {() => void} submit called when the reader wants a sentence
   */
  constructor(root, submit) {
    this.#root = root;
    this.#form = find(root, "form", "form");
    this.#menu = find(root, "menu", "select");
    for (const [value, what] of Object.entries(site.styles)) {
      const radio = make("input", { type: "radio", name: "style", value });
      const name = value[0].toUpperCase() + value.slice(1);
      find(root, "styles").append(make("label", { title: `${name} ${what}` }, radio, name));
    }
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
    for (const [id, kept] of Object.entries({ clear: IN_SIGHT, drop: ["voice", "start"] })) {
      find(root, id).onclick = () => {
        this.fill(
          {},
          FIELDS.filter((name) => !kept.includes(name)),
        );
        this.#form.dispatchEvent(new Event("input"));
        if (id === "drop") this.focus();
      };
    }
    for (const id of ["options", "history"]) {
      this.#toggle(id).onclick = () => this.#unfold(id, !!find(root, id).hidden);
    }
  }

  /** @returns {Settings} */
  get settings() {
    return readSettings((name) => this.#field(name)?.value);
  }

  /**
   * Set the named controls; one without a setting goes back to its default.
   * @param {Settings} settings
   */
  fill(settings, names = FIELDS) {
    for (const name of names) this.#field(name).value = settings[name] ?? DEFAULTS[name] ?? "";
    this.#refresh();
  }

  /** @param {{ name: string, title: string }[]} voices */
  offer(voices) {
    // Drawing the same tabs again would take the focus from one.
    const offered = `${voices.map(({ name, title }) => [name, title])}`;
    if (offered === this.#offered) return;
    this.#offered = offered;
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
    for (const other of find(this.#root, "blend", "select").options) {
      other.disabled = other.value === this.#menu.value;
      if (other.disabled) other.selected = false;
    }
    for (const tab of find(this.#root, "tabs").querySelectorAll("input")) {
      tab.checked = tab.value === this.#menu.value;
    }
    for (const reading of this.#form.querySelectorAll("b[data-for]")) {
      reading.textContent = this.#field(`${reading.getAttribute("data-for")}`).value;
    }
    const settings = this.settings;
    this.#field("share").disabled = !settings.blend;
    const changed = Object.keys(settings).filter((name) => !IN_SIGHT.includes(name)).length;
    find(this.#root, "changed").textContent = changed ? ` (${changed})` : "";
    // Where the options are out of reach, they are at least listed, and can be cleared.
    const { voice: _, start: __, ...others } = settings;
    const listed = Object.entries(others).map(([name, value]) =>
      IN_SIGHT.includes(name) ? value : `${labelOf(this.#field(name))} ${value}`,
    );
    find(this.#root, "listed").textContent = listed.join(" · ");
    find(this.#root, "also").hidden = !listed.length;
  }
}
