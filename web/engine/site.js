// What this site holds, as `burble site` wrote it. Small, and ready without a request.

/** @import { Voice } from "./types" */

const outline = BURBLE_OUTLINE;

/** The site's folder. */
export const base = new URL(BURBLE_BASE, import.meta.url);

export const site = { ...outline, canTrain: !outline.singleFile };

/**
 * A voice that the outline has no room for has a small file of its own.
 * @param {string} name
 * @returns {Promise<Voice | undefined>} rejects if the site cannot be reached
 */
export async function fetchVoice(name) {
  if (!site.hasMore) return;
  const stem = name.replace(/[^a-z0-9]/g, "").slice(0, 40);
  const response = await fetch(new URL(`voices/${stem}-.json`, import.meta.url));
  /** @type {Voice[]} */
  const voices = await response.json().catch(() => []);
  return voices.find((voice) => voice.name === name);
}
