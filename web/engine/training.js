// Trains a voice in a worker of its own. Ending the worker is the only way to cancel, and the
// only way to give back its memory.

/** @import { Description, Progress } from "./types" */
/** @typedef {{ title?: string, signal?: AbortSignal, onProgress?: (progress: Progress) => void }} Training */

import { EngineError } from "./errors.js";
import { manifest } from "./manifest.js";
import { Python } from "./python.js";
import { site } from "./site.js";
import { Tally } from "./tally.js";

/** A stage of training reports nothing until it ends, and a phone may need this long for one. */
const PATIENCE_SECONDS = 180;
/** The share of the progress bar that stands for the download. */
const DOWNLOAD_SHARE = 0.25;
const MODEL_PATH = "/tmp/model.json";

/**
 * @param {(File | string)[]} texts @param {Training} training
 * @returns {Promise<{ file: Blob, info: Description, summary: string, notes: string[] }>}
 */
export async function train(texts, { title = "", signal, onProgress = () => {} }) {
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
    };
    const account = await python.call("python", request, ({ stage, fraction }) =>
      onProgress({ stage, fraction: DOWNLOAD_SHARE + fraction * (1 - DOWNLOAD_SHARE) }),
    );
    return { ...account, file: await python.call("read", { path: MODEL_PATH }) };
  } finally {
    python.stop(null);
  }
}

/** @param {File[]} files */
function checkSize(files) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (site.canTrain && size <= site.trainLimit) return;
  const cause = site.canTrain
    ? `The browser trains on up to ${site.trainLimit / 1e6} MB of text`
    : "This file has no trainer";
  throw new EngineError("request", `${cause}. Use “burble train” on the command line.`);
}
