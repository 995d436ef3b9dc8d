/** "Voices": the site's voices and the reader's own, kept up to date. */

import { find } from "../demo/dom.js";
import { engine } from "../engine/client.js";
import { VoiceRow } from "./voice-row.js";

export function startVoiceList() {
  const list = find(document, "voice-list");
  /** Rows last, so that a change elsewhere takes neither the focus nor a half-typed name. @type {Map<string, VoiceRow>} */
  const rows = new Map();
  let latest = 0;

  async function refresh() {
    const turn = ++latest;
    const [voices, offline] = await Promise.all([engine.voices(), engine.offline()]);
    if (turn !== latest) return;
    for (const [name, { element }] of rows) {
      if (voices.some((voice) => voice.name === name)) continue;
      if (element.matches(":focus-within")) list.focus({ preventScroll: true });
      element.remove();
      rows.delete(name);
    }
    for (const voice of voices) {
      const row = rows.get(voice.name) ?? new VoiceRow(voice);
      row.show(voice, offline.ready && offline.voices.includes(voice.name));
      if (!rows.has(voice.name)) list.append(row.element);
      rows.set(voice.name, row);
    }
  }

  engine.addEventListener("voices", refresh);
  engine.addEventListener("offline", refresh);
  refresh();
}
