// The reader's own voices, kept in IndexedDB, or until the page closes where that is denied.

/** @import { Description, Voice } from "./types" */
/** @typedef {{ voice: Voice, content: ArrayBuffer, added: number }} Entry */

import { createStore, del, get, set, update, values } from "idb-keyval";
import { EngineError } from "./errors.js";
import { base } from "./site.js";

const NAME = `burble ${base}`;

/** @type {Map<string, Entry>} */
const unstored = new Map();
const database = createStore(NAME, "voices");
/** A browser that denies storage may deny this too. */
const otherTabs = attempt(async () => new BroadcastChannel(NAME));

/** @param {(name: string) => void} listener told of each voice that another tab has changed */
export async function watch(listener) {
  (await otherTabs)?.addEventListener("message", ({ data }) => listener(data));
}

/** @returns {Promise<Entry[]>} oldest first */
export async function entries() {
  const stored = (await attempt(() => values(database))) ?? [];
  return [...stored, ...unstored.values()].sort((a, b) => a.added - b.added);
}

/** @param {string} name @returns {Promise<Entry>} */
export async function entry(name) {
  const found = unstored.get(name) ?? (await attempt(() => get(name, database)));
  if (!found) throw new EngineError("request", `There is no voice named “${name}” here.`);
  return found;
}

/** @param {Description} description @param {Blob} file @returns {Promise<string>} its name */
export async function add(description, file) {
  const { title, credit, license, order } = description;
  const about = { title, credit, license, order, private: description.private };
  // No file's stem holds a slash, so this is never the name of one of the site's voices.
  const name = `own/${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
  const voice = { name, ...about, size: file.size, own: true, examples: [] };
  // Safari's private windows store bytes but not blobs.
  const rest = { content: await file.arrayBuffer(), added: Date.now() };
  await write(name, () =>
    set(name, { ...rest, voice: { ...voice, stored: true } }, database),
  ).catch(() => unstored.set(name, { ...rest, voice: { ...voice, stored: false } }));
  return name;
}

/** @param {string} name @param {string} title @param {Blob} file the model, with that title in it */
export async function retitle(name, title, file) {
  const content = await file.arrayBuffer();
  /** @param {Entry | undefined} old */
  const retitled = (old) => {
    if (!old) throw new Error("It was deleted meanwhile.");
    return { ...old, content, voice: { ...old.voice, title, size: file.size } };
  };
  if (unstored.has(name)) unstored.set(name, retitled(unstored.get(name)));
  else await write(name, () => update(name, retitled, database));
}

/** @param {string} name */
export async function remove(name) {
  if (!unstored.delete(name)) await write(name, () => del(name, database));
}

/** Asks the browser never to clear these by itself. Some ask the reader, so this may take long. */
export async function persist() {
  return !!(await attempt(() => navigator.storage.persist()));
}

/** Changes the database, and tells the other tabs. @param {string} name @param {() => Promise<void>} change */
async function write(name, change) {
  try {
    await change();
  } catch {
    throw new EngineError("request", "The browser could not store this change.");
  }
  (await otherTabs)?.postMessage(name);
}

/** @template T @param {() => Promise<T>} use */
async function attempt(use) {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
