/** The page inside an iframe: one <burble-demo>, set up by the URL's fragment. */

import "../embed.js";
import { fromFragment } from "../demo/link.js";

const demo = /** @type {import("../demo/element.js").BurbleDemo} */ (
  document.createElement("burble-demo")
);
demo.setAttribute("fit", "");
document.querySelector("main")?.append(demo);

function followLink() {
  demo.setAttribute("theme", new URLSearchParams(location.hash.slice(1)).get("theme") ?? "");
  const entry = fromFragment(location.hash);
  if (entry) demo.open(entry);
}

addEventListener("hashchange", followLink);
followLink();
