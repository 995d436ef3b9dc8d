/** "Your own text": trains a voice from pasted text and files, or takes in a model file. */

import { fileSize, find, make, messageOf } from "../demo/dom.js";
import { drawWords } from "../demo/words.js";
import { engine } from "../engine/client.js";
import { FieldError } from "../engine/errors.js";
import { site } from "../engine/site.js";

/** A longer paste is listed as a file, since laying it out would freeze the page. */
const LONGEST_PASTE = 20_000;

/** Other JSON is an export to learn from. @param {File} file */
async function isModel(file) {
  const start = /\.json$/i.test(file.name) ? await file.slice(0, 2000).text() : "";
  return /\.json\.br$/i.test(file.name) || /"format"\s*:\s*"burble"/.test(start);
}

/** @param {string} text */
const tell = (text) => find(document, "own-status").replaceChildren(text);

/**
 * Files may be dropped anywhere: a near miss must not make the browser leave the page.
 * @param {(files: File[]) => void} take
 */
function acceptDrops(take) {
  const zone = find(document, "drop");
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type !== "drop") return;
      zone.scrollIntoView({ block: "center" });
      take([...event.dataTransfer.files]);
    });
  }
}

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startOwnText(demo) {
  const pasted = find(document, "own-text", "textarea");
  const picker = find(document, "own-files", "input");
  const name = find(document, "own-name", "input");
  const progress = find(document, "own-progress", "progress");
  const trainButton = find(document, "own-train");
  const cancelButton = find(document, "own-cancel");
  const reading = {
    field: find(document, "own-field", "select"),
    speaker: find(document, "own-speaker", "select"),
  };
  /** @type {File[]} */
  let chosen = [];
  /** @type {AbortController | undefined} */
  let training;

  /** Offers a choice of how to read the chosen files. @param {"field" | "speaker"} name @param {string[]} choices */
  function offer(name, choices) {
    const options = choices.map((choice) => make("option", { value: choice }, choice));
    const everyone = name === "speaker" ? [make("option", { value: "" }, "Everyone")] : [];
    reading[name].replaceChildren(...everyone, ...options);
    find(document, `own-${name}-label`).hidden = !choices.length;
  }

  /** @param {File[]} files */
  function choose(files) {
    chosen = files;
    offer("field", []);
    offer("speaker", []);
    const items = files.map((file) => {
      const remove = make(
        "button",
        { type: "button", className: "quiet" },
        `${file.name}, ${fileSize(file.size)} ×`,
      );
      remove.ariaLabel = `Remove ${file.name}`;
      remove.onclick = () => {
        choose(chosen.filter((other) => other !== file));
        find(document, "own-choose").focus();
      };
      return make("li", {}, remove);
    });
    find(document, "own-chosen").replaceChildren(...items);
  }

  function showSample() {
    drawWords(find(document, "own-sample"), demo.current.words ?? []);
    find(document, "own-done").hidden = false;
  }

  /**
   * Make a voice, and let it speak.
   * @param {() => Promise<{voice: import("../engine/types").Voice, account?: string}>} work
   */
  async function adopt(work) {
    find(document, "own-problem").textContent = "";
    find(document, "own-done").hidden = true;
    try {
      const { voice, account = "" } = await work();
      const unsaved = voice.stored ? "" : " It cannot be stored here: download it to keep it.";
      tell(`“${voice.title}” is ready.${unsaved}\n${account}`);
      demo.settings = { voice: voice.name };
      demo.addEventListener("sentence", showSample, { once: true });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      tell(cancelled ? "Cancelled." : "");
      if (!cancelled) find(document, "own-problem").textContent = messageOf(error);
    }
  }

  /** @param {File[]} files */
  async function take(files) {
    const areModels = await Promise.all(files.map(isModel));
    const models = files.filter((_, i) => areModels[i] || !site.canTrain);
    // A chat that was kept only to offer its speakers must not go into the next voice.
    const kept = reading.speaker.length ? [] : chosen;
    choose([...kept, ...files.filter((file) => !models.includes(file))]);
    for (const file of models) {
      tell(`Opening ${file.name}…`);
      await adopt(async () => ({ voice: await engine.importVoice(file) }));
    }
  }

  /** @param {AbortController | undefined} controller none when the training is over */
  function setTraining(controller) {
    training = controller;
    const focused = [trainButton, cancelButton].some((button) => button.matches(":focus"));
    trainButton.hidden = !!controller;
    cancelButton.hidden = progress.hidden = !controller;
    progress.value = 0;
    if (focused) (controller ? cancelButton : trainButton).focus();
  }

  async function train() {
    const texts = pasted.value.trim() ? [...chosen, pasted.value] : chosen;
    if (!texts.length) throw new Error("Paste some text or choose a file first.");
    const speaker = reading.speaker.value || undefined;
    const title =
      name.value.trim() || speaker || chosen[0]?.name.replace(/\.\w+$/, "") || "My text";
    setTraining(new AbortController());
    try {
      const { voice, summary, notes, speakers } = await engine.train(texts, {
        title,
        reading: { field: reading.field.value || undefined, speaker },
        signal: training?.signal,
        onProgress({ stage, fraction }) {
          progress.value = fraction;
          if (find(document, "own-status").textContent !== stage) tell(stage);
        },
      });
      name.value = "";
      if (speakers.length > 1) {
        offer("speaker", speakers);
        notes.push("To learn one person alone, choose a speaker and train again.");
      } else choose([]);
      return { voice, account: [summary, ...notes].join("\n") };
    } catch (error) {
      if (error instanceof FieldError) offer("field", error.fields);
      throw error;
    } finally {
      setTraining(undefined);
    }
  }

  find(document, "own-form").onsubmit = (event) => {
    event.preventDefault();
    if (!training) adopt(train);
  };
  // Cancel appears where Train was, so the second half of a double click lands on it.
  cancelButton.onclick = ({ detail }) => detail < 2 && training?.abort();
  pasted.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_PASTE) return;
    event.preventDefault();
    take([new File([text], "Pasted text")]);
  };
  find(document, "own-choose").onclick = () => picker.click();
  picker.onchange = () => {
    take([...(picker.files ?? [])]);
    picker.value = "";
  };
  find(document, "own-bytes").textContent = fileSize(site.trainLimit);
  acceptDrops(take);
  if (site.canTrain) return;
  for (const id of ["own-intro", "own-text", "own-actions", "own-limit"]) {
    find(document, id).hidden = true;
  }
  find(document, "own-models-only").hidden = false;
}
