/** Fetches the code that a post does not pay for until its reader shows interest. */

const PATIENCE_MS = 20_000;

export async function connect() {
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  const modules = Promise.all([import("../engine/client.js"), import("./why.js")]);
  const [{ engine }, { Why }] = await Promise.race([modules, stalled]).catch(() => {
    // Some browsers remember a failed import, and a redeploy removes the old files.
    throw new Error("Burble could not be downloaded. If Retry does not help, reload the page.");
  });
  return { engine, Why };
}
