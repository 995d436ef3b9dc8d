/** The Embed dialog: a live preview and both snippets, with the current settings. */

import { copyOnClick, find, make } from "../demo/dom.js";
import { examplesOf } from "../demo/examples.js";
import { toFragment } from "../demo/settings.js";
import { site } from "../engine/site.js";
import { elementSnippet, frameOf, iframeSnippet, tintOf } from "./snippets.js";

/** @param {import("../demo/settings.js").Settings} settings */
function isPublished({ voice, blend }) {
  return [voice, blend].every((name) => !name || site.voices.some((known) => known.name === name));
}

/**
 * The sentence on show, unless the controls have moved on. Nothing of a reader's own voice goes
 * into a snippet: it exists only on their device.
 * @param {import("../demo/element.js").BurbleDemo} demo
 */
function whatToEmbed({ settings, current }) {
  const { recipe, controls = { voice: recipe.voice } } = current;
  if (!isPublished(settings) || !isPublished(recipe)) {
    const [example] = examplesOf(site.voices[0].name);
    return { ...example, settings: example.recipe, substitute: true };
  }
  const { seed: _, ...unseeded } = settings;
  const unchanged = toFragment(controls) === toFragment(settings);
  return { ...current, settings: unchanged ? recipe : unseeded, substitute: false };
}

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startEmbedDialog(demo) {
  const dialog = find(document, "embed", "dialog");
  const preview = find(document, "embed-preview");
  const theme = find(document, "embed-theme", "select");
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  find(document, "embed-local").hidden = !local;

  function fill() {
    const { settings, text, words = [], substitute } = whatToEmbed(demo);
    const embed = { settings, text, tint: tintOf(words), theme: theme.value };
    find(document, "embed-note").hidden = !substitute;
    preview.replaceChildren(make("iframe", frameOf(embed)));
    find(document, "snippet-iframe", "textarea").value = iframeSnippet(embed);
    find(document, "snippet-element", "textarea").value = elementSnippet(embed);
  }

  for (const kind of ["iframe", "element"]) {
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
