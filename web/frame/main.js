/** The page inside an iframe: one <burble-demo>, set up by the URL's fragment as a post would. */

import "../embed.js";
import { make } from "../demo/dom.js";
import { fromFragment } from "../demo/link.js";
import { attributeOf } from "../demo/settings.js";

const { recipe, text = "", tint = "" } = fromFragment(location.hash) ?? {};
const theme = new URLSearchParams(location.hash.slice(1)).get("theme") ?? "";
const demo = document.createElement("burble-demo");
for (const [name, value] of Object.entries({ ...recipe, theme, fit: "" })) {
  demo.setAttribute(attributeOf(name), value);
}
demo.appendChild(make("q", {}, text)).dataset.spans = tint;
document.querySelector("main")?.append(demo);

addEventListener("hashchange", () => location.reload());
