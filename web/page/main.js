/** The main page: the element, its link in the address bar, and the sections that follow its voice. */

import "../embed.js";
import { find } from "../demo/dom.js";
import { fromFragment, toFragment } from "../demo/settings.js";
import { site } from "../engine/site.js";

const demo = /** @type {import("../demo/element.js").BurbleDemo} */ (
  document.querySelector("burble-demo")
);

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
demo.replaceChildren();
demo.toggleAttribute("eager", true);

for (const id of ["embed-open", "offline"]) find(document, id).hidden = site.singleFile;

// The example is on show by now; what lies below it can come second.
const { startSections } = await import("./sections.js");
startSections(demo);
