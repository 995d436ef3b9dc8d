// The site's renew.js. Pages of earlier versions call it, so its exports must never change.

import { manifest } from "../engine/manifest.js";
import { takeOver } from "./successor.js";

const base = new URL("./", import.meta.url);
const APP = `app/${manifest.version}/`;

/**
 * Says whether `script` is of another version, and then renews the embeds that wait for it.
 * @param {string} script the address of the script that asks
 */
export async function renew(script) {
  if (script.startsWith(base + APP)) return false;
  // The main page is more than its element, and needs a reload.
  if (document.querySelector('script[src^="app/"][src$="/page-main.js"]')) return true;
  const tag = `burble-demo-${manifest.version}`;
  // At this script's own fresh query, since browsers remember a failed import.
  const { BurbleDemo } = await import(`${base}${APP}embed.js${new URL(import.meta.url).search}`);
  if (!customElements.get(tag)) customElements.define(tag, BurbleDemo);
  for (const demo of document.querySelectorAll("burble-demo[data-state=loading]")) {
    takeOver(/** @type {import("./successor.js").Demo} */ (demo), tag);
  }
  return true;
}

/** Reloads one of the site's own pages, only if that is sure to bring this version: no loops. */
export async function reloadIfStale() {
  if (document.querySelector(`script[src^="${APP}"]`)) return;
  const response = await fetch(location.href, { cache: "no-cache" });
  if ((await response.text()).includes(APP)) location.reload();
}
