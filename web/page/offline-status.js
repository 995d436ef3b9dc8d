/** Says what works offline, and saves the rest. */

import { find, messageOf } from "../demo/dom.js";
import { engine } from "../engine/client.js";

/** @import { Voice } from "../engine/types" */

/** @param {Voice[]} voices @param {Awaited<ReturnType<typeof engine.offline>>} offline */
function tellOffline(voices, { supported, ready, voices: names }) {
  const builtIn = voices.filter(({ own }) => !own);
  const saved = builtIn.filter(({ name }) => names.includes(name)).map(({ title }) => title);
  const all = ready && saved.length === builtIn.length;
  let text = "Not saved for offline use yet.";
  if (!supported) text = "This browser cannot keep the page for offline use here.";
  else if (all) text = "Ready offline, with every voice.";
  else if (ready && saved.length)
    text = `Ready offline, with ${new Intl.ListFormat("en-GB").format(saved)}.`;
  find(document, "offline-status").textContent = text;
  find(document, "offline-save").hidden = all || !supported;
}

export function startOfflineStatus() {
  const save = find(document, "offline-save");
  const label = save.textContent;
  save.onclick = async () => {
    const problem = find(document, "voices-problem");
    problem.textContent = "";
    await engine
      .saveAll((done) => save.replaceChildren(`Saving ${Math.round(done * 100)}%`))
      .catch((error) => problem.replaceChildren(messageOf(error)));
    save.textContent = label;
  };
  const refresh = async () => tellOffline(await engine.voices(), await engine.offline());
  engine.addEventListener("offline", refresh);
  refresh();
}
