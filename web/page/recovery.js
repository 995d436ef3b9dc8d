/** Gets the main page going after a cut in the network, or from HTML that a cache kept too long. */

import { fetchSession } from "../demo/connect.js";
import { currentSite } from "../redeploy/ask.js";

/**
 * @param {import("../demo/element.js").BurbleDemo} demo
 * @param {(live: typeof import("./live.js")) => void} start called once, when the script has come
 */
export function keepTrying(demo, start) {
  let started = false;
  let touched = false;

  async function connect() {
    const live = await fetchSession().catch(() => undefined);
    if (!live || started) return;
    started = true;
    start(live);
  }

  /** Only a page that the reader has not used has nothing to lose by a reload. */
  async function reloadIfStale() {
    if (!touched) await (await currentSite()).reloadIfStale();
  }

  for (const use of ["pointerdown", "keydown", "input", "drop"]) {
    addEventListener(use, () => (touched = true), { capture: true, once: true });
  }
  new MutationObserver(() => {
    if (demo.dataset.state === "error")
      reloadIfStale().catch(() => {}); // which fails offline
    else connect();
  }).observe(demo, { attributeFilter: ["data-state"] });
  connect();
}
