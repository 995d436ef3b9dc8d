/** "Your own text": trains a voice from pasted text and files, or takes in a model file. */

import { fileSize, find, make, messageOf } from "../demo/dom.js";
import { engine } from "../engine/client.js";
import { site } from "../engine/site.js";
import { ColumnError } from "../engine/training.js";
import { acceptFiles, isModel } from "./own-files.js";
import { describe, Form } from "./own-form.js";
import { Report } from "./own-report.js";

/** @import { Batch } from "./own-form.js" */

/** @param {import("../demo/element.js").BurbleDemo} demo */
export function startOwnText(demo) {
  const report = new Report(demo);
  const form = new Form(() => report.withdraw());
  const progress = find(document, "own-progress", "progress");
  const trainButton = find(document, "own-train", "button");
  const cancelButton = find(document, "own-cancel", "button");
  const underWay = make("p", { id: "own-under-way", className: "note", hidden: true });
  progress.after(underWay);
  /** @type {AbortController | undefined} */
  let training;

  /** @param {File[]} files */
  async function take(files) {
    const areModels = await Promise.all(files.map(isModel));
    const models = files.filter((_, i) => areModels[i] || !site.canTrain);
    form.add(files.filter((file) => !models.includes(file)));
    const faults = [];
    for (const file of models) {
      report.progress(`Opening ${file.name}…`);
      try {
        report.ready(await engine.importVoice(file));
      } catch (error) {
        faults.push(messageOf(error));
      }
    }
    if (faults.length) report.fail(faults.join("\n"));
  }

  /** @param {AbortController | undefined} controller none when the training is over */
  function setTraining(controller) {
    training = controller;
    const focused = document.activeElement;
    trainButton.hidden = !!controller;
    cancelButton.hidden = progress.hidden = underWay.hidden = !controller;
    progress.value = 0;
    if (focused?.closest("#own [hidden]")) (controller ? cancelButton : trainButton).focus();
  }

  /** @param {Batch} batch @param {string} [speaker] */
  async function train({ texts, title, fields }, speaker) {
    underWay.textContent = `Learning from ${describe(texts)}. What you add now is kept for the next voice.`;
    report.withdraw();
    report.clear();
    setTraining(new AbortController());
    try {
      return await engine.train(texts, {
        title,
        fields,
        speaker,
        signal: training?.signal,
        onProgress({ stage, fraction }) {
          progress.value = fraction;
          report.progress(stage);
        },
      });
    } finally {
      setTraining(undefined);
    }
  }

  /** @param {unknown} error */
  function stop(error) {
    if (error instanceof DOMException && error.name === "AbortError") report.cancel();
    else report.fail(messageOf(error));
  }

  async function trainOnForm() {
    if (form.isEmpty) return report.fail("Paste some text or choose a file first.");
    const batch = form.takeOut();
    try {
      const { voice, speakers, spoken, ...outcome } = await train(batch);
      report.ready(voice, outcome);
      if (speakers.length > 1) offerSpeakers({ ...batch, texts: spoken, title: "" }, speakers);
    } catch (error) {
      form.putBack(batch);
      if (error instanceof ColumnError) form.askColumn(error.text, error.fields);
      stop(error);
    }
  }

  /** The chat stays out of the form, where it would go into the next voice. @param {Batch} chat @param {string[]} speakers */
  function offerSpeakers(chat, speakers) {
    report.offerSpeakers(speakers, async (speaker) => {
      if (training) return;
      await train(chat, speaker).then((trained) => report.ready(trained.voice, trained), stop);
      offerSpeakers(chat, speakers);
    });
  }

  find(document, "own-form").onsubmit = (event) => {
    event.preventDefault();
    if (!training) trainOnForm();
  };
  // Cancel appears where Train was, so the second half of a double click lands on it.
  cancelButton.onclick = ({ detail }) => detail < 2 && training?.abort();
  find(document, "own-bytes").textContent = fileSize(site.trainLimit);
  acceptFiles(take);
  if (site.canTrain) return;
  for (const id of ["own-intro", "own-text", "own-actions", "own-limit"]) {
    find(document, id).hidden = true;
  }
  find(document, "own-models-only").hidden = false;
}
