/** Fetches the part of the element that needs the engine. */

import { renew } from "../redeploy/ask.js";

const PATIENCE_MS = 20_000;

/** @type {Promise<typeof import("../page/live.js")> | undefined} */
let fetched;
let failures = 0;

/** The code that a post does not pay for until its reader shows interest. */
export function fetchSession() {
  fetched ??= patiently(importLive()).catch(async () => {
    const outdated = await patiently(renew()).catch(() => false);
    fetched = undefined;
    failures += 1;
    throw new Error(
      outdated
        ? "This site has been updated. Reload the page."
        : "Burble could not be downloaded. Check the connection and try again.",
    );
  });
  return fetched;
}

/** Browsers remember a failed import, so each new try has an address of its own. */
function importLive() {
  return BURBLE_LIVE
    ? import(new URL(BURBLE_LIVE + (failures ? `?${failures}` : ""), import.meta.url).href)
    : import("../page/live.js");
}

/** @template T @param {Promise<T>} work @returns {Promise<T>} */
function patiently(work) {
  return Promise.race([work, new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
}
