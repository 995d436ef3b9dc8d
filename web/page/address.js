/** The address bar. */

import { fromFragment, toFragment } from "../demo/settings.js";

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startAddress(demo) {
  /** A fragment without settings is a link to a section, and leaves the sentence alone. */
  function followLink() {
    const settings = fromFragment(location.hash);
    if (Object.keys(settings).length) demo.settings = settings;
  }

  let linkTimer = 0;

  demo.addEventListener("sentence", (event) => {
    const { settings, asked } = /** @type {CustomEvent} */ (event).detail;
    if (!asked) return;
    // Browsers refuse a quick run of changes to the address.
    clearTimeout(linkTimer);
    linkTimer = window.setTimeout(() => history.replaceState(null, "", toFragment(settings)), 300);
  });
  addEventListener("hashchange", () => {
    clearTimeout(linkTimer);
    followLink();
  });

  followLink();
}
