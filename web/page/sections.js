/** Starts everything below the sentence, and keeps it in the voice that was last heard. */

import { engine } from "../engine/client.js";
import { startEmbedDialog } from "./embed-dialog.js";
import { startExplainer } from "./explainer.js";
import { startOwnText } from "./own-text.js";
import { startTyping } from "./typing.js";
import { startVoiceList } from "./voice-list.js";

/** The figures share one worker with Generate, so they wait for the reader to settle. */
const SETTLE_MS = 400;

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startSections(demo) {
  const voice = () => demo.settings.voice;
  const refreshers = [startTyping(voice), startExplainer(voice)];
  startOwnText(demo);
  startVoiceList(demo);
  startEmbedDialog(demo);

  let shown = "";
  let timer = 0;

  async function refresh() {
    if (shown === voice() || demo.dataset.state !== "ready") return;
    shown = voice();
    const title = (await engine.voices()).find(({ name }) => name === shown)?.title ?? shown;
    for (const mention of document.querySelectorAll("[data-voice]")) mention.textContent = title;
    for (const refresher of refreshers) refresher(title);
  }

  function settle() {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, SETTLE_MS);
  }

  // Every answer sets the state anew, a refusal too.
  new MutationObserver(settle).observe(demo, { attributeFilter: ["data-state"] });
  settle();
}
