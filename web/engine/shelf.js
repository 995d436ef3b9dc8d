// The reader's own voices, kept in IndexedDB, or until the page closes where that is denied.

/** @import { Description, Voice } from "./types" */
/** @typedef {{ voice: Voice, content: ArrayBuffer, added: number }} Entry */

import { createStore, del, set, values } from "idb-keyval";
import { base } from "./site.js";

/** @type {Map<string, Entry>} */
const unstored = new Map();
const database = createStore(`burble ${base}`, "voices");

/** @returns {Promise<Entry[]>} oldest first */
export async function entries() {
  const stored = (await attempt(() => values(database))) ?? [];
  return [...stored, ...unstored.values()].sort((a, b) => a.added - b.added);
}

/** @param {Description} description @param {Blob} file @returns {Promise<Voice>} */
export async function add(description, file) {
  const { title, credit, license, order } = description;
  const about = { title, credit, license, order, private: description.private };
  // No file's stem holds a slash, so this is never the name of one of the site's voices.
  const name = `own/${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
  const voice = { name, ...about, size: file.size, own: true, examples: [] };
  // Safari's private windows store bytes but not blobs.
  const entry = { content: await file.arrayBuffer(), added: Date.now() };
  const kept = { ...voice, stored: true };
  if (await attempt(() => set(name, { ...entry, voice: kept }, database).then(() => true)))
    return kept;
  const passing = { ...voice, stored: false };
  unstored.set(name, { ...entry, voice: passing });
  return passing;
}

/** @param {string} name */
export async function remove(name) {
  if (!unstored.delete(name)) await del(name, database);
}

/** @template T @param {() => Promise<T>} use */
async function attempt(use) {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
