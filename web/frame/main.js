/** The page inside an iframe: one <burble-demo>, set up by the URL's fragment. */

import "../embed.js";
import { make } from "../demo/dom.js";
import { attributeOf, fromFragment } from "../demo/settings.js";

const LONGEST_EXAMPLE = 4000;

const fields = new URLSearchParams(location.hash.slice(1));
const attributes = { ...fromFragment(location.hash), theme: fields.get("theme") ?? "", fit: "" };
const demo = document.createElement("burble-demo");
for (const [name, value] of Object.entries(attributes)) demo.setAttribute(attributeOf(name), value);
const example = make("q", {}, fields.get("example")?.slice(0, LONGEST_EXAMPLE) ?? "");
example.dataset.tint = fields.get("tint") ?? "";
demo.append(example);
document.querySelector("main")?.append(demo);

addEventListener("hashchange", () => location.reload());
