// The voices as the page lists them, no two under one title.

/** @import { Voice } from "./types" */
/**
 * One of the reader's own also has the title in its file, and the time at which it was stored.
 * @typedef {Voice & { fileTitle?: string, added?: number }} Listed
 */

/**
 * The site's voices, then the reader's. A later "diary" is listed as "diary (2)".
 * @param {Voice[]} published @param {import("./own-voices.js").Entry[]} entries @returns {Listed[]}
 */
export function listing(published, entries) {
  const given = new Set(entries.map(({ voice }) => voice.title));
  const taken = new Set(published.map(({ title }) => title));
  const own = entries.map(({ voice, added }) => {
    let { title } = voice;
    for (let n = 2; taken.has(title) || (title !== voice.title && given.has(title)); n++)
      title = `${voice.title} (${n})`;
    taken.add(title);
    return { ...voice, title, fileTitle: voice.title, added };
  });
  return [...published, ...own];
}
