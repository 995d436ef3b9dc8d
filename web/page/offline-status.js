/** Says what works offline, and saves the rest. */

import { fileSize, find, messageOf } from "../demo/dom.js";
import { engine } from "../engine/client.js";
import { manifest } from "../engine/manifest.js";
import { explain, install } from "../engine/offline.js";
import { onStored } from "../engine/store.js";

/** @typedef {Awaited<ReturnType<typeof engine.offline>>} Offline */

const MOST_TITLES = 4;
const FIRST_RETRY_MS = 3000;

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {{ title: string }[]} voices */
const titlesOf = (voices) =>
  voices.length > MOST_TITLES ? [`${voices.length} voices`] : voices.map(({ title }) => title);

/** @param {Offline} offline */
function describe({ ready, voices, unsavedTools, unsavedBytes, obstacle }) {
  if (obstacle) return explain(obstacle);
  if (!ready || !voices.length) return "Not saved for offline use yet.";
  if (!unsavedBytes) return "Ready offline, with every voice, verse and the trainer.";
  const saved = manifest.voices.filter(({ name }) => voices.includes(name));
  const unsaved = manifest.voices.filter((voice) => !saved.includes(voice));
  const have = unsaved.length ? listed(titlesOf(saved)) : "every voice";
  return `Ready offline, with ${have}. Not saved: ${listed([...titlesOf(unsaved), ...unsavedTools])}.`;
}

export function startOfflineStatus() {
  const save = find(document, "offline-save");
  const label = save.textContent;
  let saving = false;

  async function refresh() {
    const offline = await engine.offline();
    if (saving) return;
    const { supported, ready, unsavedBytes } = offline;
    const [line, text] = [find(document, "offline-status"), describe(offline)];
    if (line.textContent !== text) line.textContent = text; // or a screen reader says it again
    save.hidden = !supported || (ready && !unsavedBytes);
    save.textContent = unsavedBytes ? `${label} (${fileSize(unsavedBytes)})` : label;
  }

  save.onclick = async () => {
    if (saving) return;
    saving = true;
    const problem = find(document, "voices-problem");
    problem.textContent = "";
    await engine
      .saveAll((done) => save.replaceChildren(`Saving ${Math.round(done * 100)}%`))
      .catch((error) => problem.replaceChildren(messageOf(error)));
    saving = false;
    refresh();
  };
  engine.addEventListener("offline", refresh);
  onStored(refresh);
  refresh();
  retryInstalling();
}

/** After a network failure: when the browser is online again, and at ever longer intervals. */
function retryInstalling() {
  let delay = FIRST_RETRY_MS;
  let timer = 0;
  const wasCut = async () => (await engine.offline()).obstacle === "network";

  async function retry() {
    if (!(await wasCut())) return;
    delay *= 2;
    await install();
    engine.dispatchEvent(new Event("offline"));
  }

  async function plan() {
    if (!(await wasCut())) return;
    clearTimeout(timer);
    timer = window.setTimeout(retry, delay);
  }

  addEventListener("online", retry);
  engine.addEventListener("offline", plan);
  plan();
}
