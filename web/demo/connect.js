/** Fetches the part of the element that needs the engine. */

const PATIENCE_MS = 20_000;

/** The code that a post does not pay for until its reader shows interest. */
export function fetchSession() {
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([import("./session.js"), stalled]).catch(() => {
    // Some browsers remember a failed import, and a redeploy removes the old files.
    throw new Error("Burble could not be downloaded. If Retry does not help, reload the page.");
  });
}
