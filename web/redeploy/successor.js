// A tag cannot be defined twice, so an outdated <burble-demo> stays in the post, with the post's
// styles and listeners, and shows an element of the new version inside it. Of the old one this
// uses only what docs/embedding.md promises.

/** @typedef {import("../demo/element.js").BurbleDemo} Demo */

/** @param {Demo} old @param {string} tag the new version's */
export function takeOver(old, tag) {
  const root = old.shadowRoot;
  if (!root || root.querySelector(tag)) return;
  const { settings } = old;
  const focused = root.activeElement?.getAttribute("part");

  const demo = /** @type {Demo} */ (document.createElement(tag));
  copyAttributes(old, demo);
  demo.append(...[...old.childNodes].map((node) => node.cloneNode(true)));
  for (const child of root.children) /** @type {HTMLElement} */ (child).style.display = "none";
  demo.style.display = "contents";
  root.append(demo);
  const parts = [...(demo.shadowRoot?.querySelectorAll("[part]") ?? [])];
  demo.setAttribute("exportparts", parts.flatMap(({ part }) => [...part]).join());
  forward(old, demo);

  // Go on from where the reader was.
  if (JSON.stringify(settings) !== JSON.stringify(demo.settings)) demo.settings = settings;
  demo.toggleAttribute("eager", true);
  const control = parts.find(({ part }) => part.value === focused);
  if (control instanceof HTMLElement) control.focus();
  if (control instanceof HTMLButtonElement) control.click();
}

/** What the post's scripts do to the old element reaches the new one, and back. @param {Demo} old @param {Demo} demo */
function forward(old, demo) {
  for (const name of ["settings", "current", "generate"]) {
    Object.defineProperty(old, name, {
      configurable: true,
      get() {
        const value = Reflect.get(demo, name);
        return typeof value === "function" ? value.bind(demo) : value;
      },
      set: (value) => Reflect.set(demo, name, value),
    });
  }
  demo.addEventListener("sentence", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    old.dispatchEvent(new CustomEvent("sentence", { detail }));
  });
  const observer = new MutationObserver(() => {
    if (demo.style.display === "none") return observer.disconnect(); // it has a successor too
    copyAttributes(old, demo);
    if (old.dataset.state !== demo.dataset.state) old.dataset.state = demo.dataset.state;
  });
  observer.observe(old, { attributes: true });
  observer.observe(demo, { attributeFilter: ["data-state"] });
}

/** @param {Demo} old @param {Demo} demo */
function copyAttributes(old, demo) {
  const settings = Reflect.get(demo.constructor, "observedAttributes");
  for (const name of new Set([...settings, "theme", "fit"])) {
    const value = old.getAttribute(name);
    if (value === null) demo.removeAttribute(name);
    else demo.setAttribute(name, value);
  }
}
