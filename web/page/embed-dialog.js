/** The Embed dialog: a live preview and the snippets, for the sentence on show. */

import { creditOf, examplesOf } from "../demo/display.js";
import { copyOnClick, find, make } from "../demo/dom.js";
import { manifest } from "../engine/manifest.js";
import { site } from "../engine/site.js";
import { frameOf, SNIPPETS } from "./snippets.js";

/** @param {string} wanted */
const published = (wanted) => manifest.voices.find(({ name }) => name === wanted);

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startEmbedDialog(demo) {
  const dialog = find(document, "embed", "dialog");
  const preview = find(document, "embed-preview");
  const theme = find(document, "embed-theme", "select");
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  find(document, "embed-local").hidden = !local;

  function fill() {
    const { voice, blend } = demo.current.recipe;
    // Nothing of a reader's own voice goes into a snippet: it exists only on their device.
    const isOwn = [voice, blend].some((name) => name?.includes("/"));
    const entry = isOwn ? examplesOf(site.voices[0])[0] : demo.current;
    const isKnown = entry.record || entry.origin === "example";
    const sources = [entry.recipe.voice, entry.recipe.blend].flatMap(
      (name) => published(name) ?? [],
    );
    const source = isKnown ? sources.map(creditOf).join("; and ") : "";
    find(document, "embed-note").hidden = !isOwn;
    preview.replaceChildren(make("iframe", frameOf(entry, theme.value)));
    for (const [kind, snippet] of Object.entries(SNIPPETS)) {
      find(document, `snippet-${kind}`, "textarea").value = snippet(entry, theme.value, source);
    }
  }

  for (const kind of Object.keys(SNIPPETS)) {
    const snippet = find(document, `snippet-${kind}`, "textarea");
    snippet.onfocus = () => snippet.select();
    copyOnClick(find(document, `copy-${kind}`, "button"), () => snippet.value);
  }
  theme.onchange = fill;
  // The preview may have started an engine of its own.
  dialog.onclose = () => preview.replaceChildren();
  find(document, "embed-open").onclick = () => {
    fill();
    dialog.showModal();
  };
}
