/** The HTML that a blogger pastes. It names only the site's stable entry points. */

import { linkTo } from "../demo/display.js";
import { attributeOf, toFragment } from "../demo/settings.js";
import { base, site } from "../engine/site.js";

/**
 * @typedef {object} Embed
 * @property {import("../demo/settings.js").Settings} settings
 * @property {string} text the sentence on show; with a seed, it is the one that the embed opens on
 * @property {string} tint that sentence's
 * @property {string} theme
 */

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

/**
 * A snippet carries its sentence's tint as two base-36 digits a token: its length, with any
 * space before it, and its depth.
 * @param {import("../demo/words.js").Word[]} words
 */
export function tintOf(words) {
  const digits = words.flatMap(({ before, text, depth, given }) => [
    (before + text).length.toString(36),
    given ? 0 : depth,
  ]);
  return digits.join("");
}

/** @param {Embed} embed */
export function frameOf({ settings, text, tint, theme }) {
  const fields = {
    ...settings,
    ...(theme && { theme }),
    ...(settings.seed && { example: text, tint }),
  };
  const more = Math.max(Number(settings.sentences ?? 1) - 1, 0);
  return {
    src: new URL("frame.html", base) + toFragment(fields),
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

/** @param {Embed} embed */
export function iframeSnippet(embed) {
  const fixed = 'width="100%" style="border:0" loading="lazy" allow="clipboard-write"';
  return `<iframe${spell(frameOf(embed))} ${fixed}></iframe>`;
}

/** @param {Embed} embed */
export function elementSnippet({ settings, text, tint, theme }) {
  const link = `<a${spell({ href: linkTo(settings) })}>Invented by Burble</a>`;
  return [
    `<script type="module"${spell({ src: `${new URL("embed.js", base)}` })}></script>`,
    `<div><burble-demo${spell({ ...settings, ...(theme && { theme }) })}>`,
    `  <p><q${spell(settings.seed ? { "data-tint": tint } : {})}>${escapeHtml(text)}</q> ${link}</p>`,
    "</burble-demo></div>",
  ].join("\n");
}
