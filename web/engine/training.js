// Trains a voice in a worker of its own. Ending the worker is the only way to cancel, and the
// only way to give back its memory.

/** @import { Description, Progress } from "./types" */
/** @typedef {{ title?: string, reading?: { field?: string, speaker?: string }, signal?: AbortSignal, onProgress?: (progress: Progress) => void }} Training */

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

/**
 * @param {(File | string)[]} texts @param {Training} training
 * @returns {Promise<{ file: Blob, info: Description, summary: string, notes: string[], speakers: string[] }>}
 */
export async function train(texts, { title = "", reading = {}, signal, onProgress = () => {} }) {
  const files = texts.map((text) =>
    typeof text === "string" ? new File([text], "your text") : text,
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
    const sources = files.map((content, i) => ({ path: `/tmp/text-${i}`, content }));
    await Promise.all(sources.map((source) => python.call("write", source)));
    const request = {
      method: "train",
      sources: sources.map(({ path, content }) => [content.name, path]),
      title,
      path: MODEL_PATH,
      limit: site.trainLimit,
      reading,
    };
    const ask = () =>
      python.call("python", request, ({ stage, fraction }) =>
        onProgress({ stage, fraction: DOWNLOAD_SHARE + fraction * (1 - DOWNLOAD_SHARE) }),
      );
    let account = await ask();
    while (account.package) {
      await python.addPackage(manifest.readers[account.package]);
      account = await ask();
    }
    if (account.fields) throw new FieldError(account.file, account.fields);
    return { ...account, file: await python.call("read", { path: MODEL_PATH }) };
  } finally {
    python.stop(null);
  }
}

/** @param {File[]} files */
function checkSize(files) {
  const isAllText = (/** @type {File} */ { name }) => /^[^.]*$|\.(txt|md)$/i.test(name);
  const sizes = files.map((file) => file.size / (isAllText(file) ? 1 : BYTES_FOR_EACH_OF_TEXT));
  const size = sizes.reduce((sum, each) => sum + each, 0);
  if (site.canTrain && size <= site.trainLimit) return;
  const cause = site.canTrain
    ? `The browser trains on up to ${site.trainLimit / 1e6} MB of text`
    : "This file has no trainer";
  throw new EngineError("request", `${cause}. Use “burble train” on the command line.`);
}
