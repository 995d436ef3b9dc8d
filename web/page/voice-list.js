/** "Voices": each one's source and licence, whether it works offline, and the reader's own. */

import { fileSize, find, make, messageOf } from "../demo/dom.js";
import { engine } from "../engine/client.js";

/** @import { Voice } from "../engine/types" */

/** Do what a button asks, and show why if it fails. @param {() => Promise<unknown>} action */
async function attempt(action) {
  const problem = find(document, "voices-problem");
  problem.textContent = "";
  await action().catch((error) => problem.replaceChildren(messageOf(error)));
}

/** @param {Voice} voice */
async function download({ name }) {
  const file = await engine.exportVoice(name);
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Voice} voice @param {boolean} saved */
function describe({ title, credit, license, size, own, stored, private: isPrivate }, saved) {
  const kept = stored ? "on this device" : "until this page closes";
  const where = own ? kept : saved && "✓ offline";
  /** @param {(string | false)[]} parts */
  const note = (parts) => make("p", { className: "note" }, parts.filter(Boolean).join(" · "));
  return [
    make("cite", {}, title),
    note([fileSize(size), where, !!isPrivate && "private: made from a chat"]),
    note([credit || (own ? "Your own text" : "No source given"), license]),
  ];
}

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startVoiceList(demo) {
  const list = find(document, "voice-list");

  /** @param {Voice} voice */
  async function remove({ name, title }) {
    if (!confirm(`Delete “${title}” from this device?`)) return;
    const inUse = [demo.settings, demo.current.recipe].some(
      ({ voice, blend }) => voice === name || blend === name,
    );
    await engine.deleteVoice(name);
    list.focus();
    if (!inUse) return;
    demo.settings = {};
    history.replaceState(null, "", "#voices");
  }

  /** @param {Voice} voice */
  function actionsFor(voice) {
    const buttons = Object.entries({ Download: download, Delete: remove }).map(([verb, act]) => {
      const onclick = () => attempt(() => act(voice));
      const ariaLabel = `${verb} ${voice.title}`;
      return make("button", { className: "quiet", ariaLabel, onclick }, verb);
    });
    return make("div", {}, ...buttons);
  }

  async function refresh() {
    const [voices, offline] = await Promise.all([engine.voices(), engine.offline()]);
    const items = voices.map((voice) => {
      const saved = offline.ready && offline.voices.includes(voice.name);
      return make("li", {}, ...describe(voice, saved), voice.own ? actionsFor(voice) : "");
    });
    list.replaceChildren(...items);
  }

  engine.addEventListener("voices", refresh);
  engine.addEventListener("offline", refresh);
  refresh();
}
