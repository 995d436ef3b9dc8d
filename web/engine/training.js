// Trains a voice in a worker of its own. Ending the worker is the only way to cancel, and the
// only way to give back its memory.

/** @import { Description, Progress } from "./types" */
/** @typedef {File | string} Text */
/**
 * @typedef {object} Training
 * @property {string} [title] by default the speaker, or the first file that gave a sentence
 * @property {Map<Text, string>} [fields] the column to read in each table
 * @property {string} [speaker]
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 */
/**
 * @typedef {object} Account
 * @property {string} summary
 * @property {string[]} skipped a line for each cause, with its files
 * @property {string[]} notes
 * @property {string[]} speakers
 * @property {Text[]} spoken the texts that name them
 */

import { EngineError, FieldError } from "./errors.js";
import { manifest } from "./manifest.js";
import { Python } from "./python.js";
import { site } from "./site.js";
import { Tally } from "./tally.js";

/** A stage of training reports nothing until it ends, and a phone may need this long for one. */
const PATIENCE_SECONDS = 180;
/** The share of the progress bar that stands for the download. */
const DOWNLOAD_SHARE = 0.25;
const MODEL_PATH = "/tmp/model.json";
/** An archive or a document may be mostly pictures, and an export mostly markup. */
const BYTES_FOR_EACH_OF_TEXT = 10;

const SUFFIX = /(\.\w+)?\.(gz|xz|bz2)$|\.\w+$/i;

/** One of the texts cannot be read until its column is chosen. */
export class ColumnError extends FieldError {
  /** @param {Text} text @param {string} file @param {string[]} fields */
  constructor(text, file, fields) {
    super(file, fields);
    this.text = text;
  }
}

/**
 * @param {Text[]} texts @param {Training} training
 * @returns {Promise<Account & { file: Blob, info: Description }>}
 */
export async function train(texts, { title = "", fields, speaker, signal, onProgress = () => {} }) {
  const files = texts.map((text) =>
    typeof text === "string" ? new File([text], "the pasted text") : text,
  );
  checkSize(files);
  signal?.throwIfAborted();
  const tally = new Tally();
  const python = new Python(
    manifest.trainer,
    (asset, bytes) => {
      tally.set(asset, bytes);
      onProgress({ stage: "Loading the trainer", fraction: tally.fraction * DOWNLOAD_SHARE });
    },
    PATIENCE_SECONDS,
  );
  signal?.addEventListener("abort", () => python.stop(signal.reason), { signal: python.signal });
  try {
    await python.ready;
    const sources = texts.map((text, i) => ({
      name: files[i].name,
      path: `/tmp/text-${i}`,
      title: typeof text === "string" ? "" : text.name.replace(SUFFIX, ""),
      field: fields?.get(text) ?? null,
    }));
    await Promise.all(
      sources.map(({ path }, i) => python.call("write", { path, content: files[i] })),
    );
    const limit = site.trainLimit;
    const request = { method: "train", sources, title, speaker, path: MODEL_PATH, limit };
    const ask = () =>
      python.call("python", request, ({ stage, fraction }) =>
        onProgress({ stage, fraction: DOWNLOAD_SHARE + fraction * (1 - DOWNLOAD_SHARE) }),
      );
    let outcome = await ask();
    while (outcome.package) {
      await python.addPackage(manifest.readers[outcome.package]);
      outcome = await ask();
    }
    if (outcome.fields) throw new ColumnError(texts[outcome.source], outcome.file, outcome.fields);
    const spoken = texts.filter((_, i) => outcome.spoken.includes(i));
    return { ...outcome, spoken, file: await python.call("read", { path: MODEL_PATH }) };
  } finally {
    python.stop(null);
  }
}

/** @param {File[]} files */
function checkSize(files) {
  const isAllText = (/** @type {File} */ { name }) => /^[^.]*$|\.(txt|md)$/i.test(name);
  const sizes = files.map((file) => file.size / (isAllText(file) ? 1 : BYTES_FOR_EACH_OF_TEXT));
  const size = sizes.reduce((sum, each) => sum + each, 0);
  const advice = "“burble train” on the command line";
  if (!site.canTrain) throw new EngineError("request", `This file has no trainer. Use ${advice}.`);
  if (size <= site.trainLimit) return;
  const largest = files[sizes.indexOf(Math.max(...sizes))].name;
  const limit = `The browser trains on up to ${site.trainLimit / 1e6} MB of text`;
  throw new EngineError("request", `${limit}. Remove ${largest}, or use ${advice}.`);
}
