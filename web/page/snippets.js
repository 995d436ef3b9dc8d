/** The HTML that a blogger pastes. It names only the site's stable entry points. */

import { linkTo, toFragment } from "../demo/link.js";
import { attributeOf } from "../demo/settings.js";
import { base, site } from "../engine/site.js";

/** @import { Entry } from "../demo/display.js" */

const FRAME_HEIGHT = 380;
const HEIGHT_OF_A_SENTENCE = 110;

/**
 * Besides HTML's own marks, this escapes what would end an HTML block in Markdown or open a
 * tag in a blog's template language.
 * @param {string} text
 */
function escapeHtml(text) {
  return text
    .replaceAll("&", "&amp;")
    .replace(/[<>"{}\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** @param {Entry} entry @param {string} theme */
export function frameOf(entry, theme) {
  const more = Math.max(Number(entry.recipe.sentences ?? 1) - 1, 0);
  return {
    src: new URL("frame.html", base) + toFragment(entry) + (theme && `&theme=${theme}`),
    title: `${site.title}: invented sentences`,
    height: `${FRAME_HEIGHT + more * HEIGHT_OF_A_SENTENCE}`,
  };
}

/** @param {Record<string, string>} attributes */
function spell(attributes) {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${attributeOf(name)}="${escapeHtml(value)}"`)
    .join("");
}

/** By the name of its box in the dialog. @type {Record<string, (entry: Entry, theme: string, source: string) => string>} */
export const SNIPPETS = {
  iframe(entry, theme) {
    const fixed = 'width="100%" style="border:0" loading="lazy" allow="clipboard-write"';
    return `<iframe${spell(frameOf(entry, theme))} ${fixed}></iframe>`;
  },

  element: (entry, theme) =>
    [
      `<script type="module"${spell({ src: `${new URL("embed.js", base)}` })}></script>`,
      `<div><burble-demo${spell({ ...entry.recipe, ...(theme && { theme }) })}>`,
      `  <p><q${spell({ "data-spans": entry.tint })}>${escapeHtml(entry.text)}</q> ${link(entry)}</p>`,
      "</burble-demo></div>",
    ].join("\n"),

  quotation(entry, _, source) {
    const lines = entry.text.split("\n").map(escapeHtml).join("<br>");
    const credit = `${link(entry)}${source && ` from ${escapeHtml(source)}`}`;
    return `<blockquote><p>${lines}</p><p>${credit}</p></blockquote>`;
  },
};

/** @param {Entry} entry */
function link(entry) {
  return `<a${spell({ href: linkTo(entry) })}>Invented by Burble</a>`;
}
