/** Starts everything below the sentence, and keeps it in the voice that was last heard. */

import { toRequest } from "../demo/request.js";
import { engine } from "../engine/client.js";
import { startEmbedDialog } from "./embed-dialog.js";
import { startExplainer } from "./explainer.js";
import { startOfflineStatus } from "./offline-status.js";
import { startOwnText } from "./own-text.js";
import { startTyping } from "./typing.js";
import { startVoiceList } from "./voice-list.js";

/** The figures share one worker with Generate, so they wait for the reader to settle. */
const SETTLE_MS = 400;

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startSections(demo) {
  const voice = () => demo.settings.voice;
  /** The voice, or the blend. */
  const speakers = () => toRequest(demo.settings)[0];
  const refreshers = [startTyping(speakers), startExplainer(voice)];
  startOwnText(demo);
  startVoiceList();
  startOfflineStatus();
  startEmbedDialog(demo);

  let shown = "";
  let timer = 0;

  async function refresh() {
    if (demo.dataset.state !== "ready") return;
    const voices = await engine.voices();
    const titles = [voice(), demo.settings.blend].flatMap(
      (wanted) => voices.find(({ name }) => name === wanted)?.title ?? [],
    );
    if (shown === `${[speakers(), titles]}`) return;
    shown = `${[speakers(), titles]}`;
    const [title] = titles;
    for (const mention of document.querySelectorAll("[data-voice]"))
      mention.textContent = titles.join(" and ");
    for (const refresher of refreshers) refresher(title);
  }

  function settle() {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, SETTLE_MS);
  }

  // Every answer sets the state anew, a refusal too.
  new MutationObserver(settle).observe(demo, { attributeFilter: ["data-state"] });
  engine.addEventListener("voices", settle);
  settle();
}
