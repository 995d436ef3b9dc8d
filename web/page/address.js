/** The address bar and the browser's history: a step for each sentence that the reader asked for. */

import { fromFragment, toFragment } from "../demo/link.js";

/** @import { Entry } from "../demo/display.js" */

/** Safari refuses more than 100 changes to the address in half a minute. */
const MOST_CHANGES = 60;
const PERIOD_MS = 30_000;
const PAUSE_MS = 1000;

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startAddress(demo) {
  /** @type {number[]} */
  let changes = [];
  let timer = 0;

  /** @param {boolean} isStep */
  function record(isStep) {
    clearTimeout(timer);
    changes = changes.filter((time) => time > performance.now() - PERIOD_MS);
    if (changes.length < MOST_CHANGES) write(isStep);
    else timer = window.setTimeout(write, PAUSE_MS, isStep);
  }

  /** @param {boolean} isStep */
  function write(isStep) {
    const { text, tint, recipe, origin } = demo.current;
    // The site's examples may have changed by the time that the reader comes back.
    const entry = { text, tint, recipe, origin: origin === "example" ? undefined : origin };
    if (!text || (!isStep && history.state?.text === text)) return;
    // Browsers sync and suggest addresses, so what a reader's own voice wrote stays out of them.
    const isOwn = [recipe.voice, recipe.blend].some((name) => name?.includes("/"));
    const address = toFragment(
      isOwn ? { text: "", tint: "", recipe: { voice: recipe.voice } } : entry,
    );
    changes.push(performance.now());
    if (isStep && toFragment(history.state ?? {}) !== toFragment(entry))
      history.pushState(entry, "", address);
    else history.replaceState(entry, "", history.state?.text === undefined ? undefined : address);
  }

  function follow() {
    clearTimeout(timer);
    /** @type {Entry | undefined} */
    const entry = history.state ?? fromFragment(location.hash);
    if (entry) demo.open(entry);
    else record(false); // a link to a section
  }

  demo.addEventListener("show", (event) => record(/** @type {CustomEvent} */ (event).detail));
  addEventListener("popstate", follow);
  follow();

  // A section needs no place in the address, which belongs to the sentence.
  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
    const section = document.getElementById(link?.getAttribute("href")?.slice(1) ?? "");
    if (!section || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  });
}
