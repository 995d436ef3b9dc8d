/** The main page: the element, its link in the address bar, and the sections that follow its voice. */

import "../embed.js";
import { find } from "../demo/dom.js";
import { site } from "../engine/site.js";
import { startAddress } from "./address.js";
import { keepTrying } from "./recovery.js";

const demo = /** @type {import("../demo/element.js").BurbleDemo} */ (
  document.querySelector("burble-demo")
);

startAddress(demo);
demo.replaceChildren();
demo.toggleAttribute("eager", true);

for (const id of ["embed-open", "offline"]) find(document, id).hidden = site.singleFile;

// The example is on show by now; what lies below it can come second.
keepTrying(demo, ({ startSections }) => startSections(demo));
