// The engine as the page sees it. There is one for a page, however many elements it has, and it
// downloads nothing until it is asked for something. Every call starts what it needs, so any call
// after a failure is a retry. Calls reject with an EngineError.

/** @import { Blend, Contrast, Description, Options, Prediction, Sentence, Status } from "./types" */
/** @import { Text, Training } from "./training.js" */

import { damaged } from "./download.js";
import { EngineError } from "./errors.js";
import { listing } from "./listing.js";
import { manifest } from "./manifest.js";
import * as offline from "./offline.js";
import * as ownVoices from "./own-voices.js";
import { isPlain } from "./packing.js";
import { Python } from "./python.js";
import { site } from "./site.js";
import { Tally } from "./tally.js";
import { train } from "./training.js";

/** A voice as burble.worker knows it. @typedef {{ path: string, name: string }} Handle */
/** @typedef {Prediction & { edit: import("../page/draft.js").Edit }} Suggestion */

/** Sends the events `status`, `voices` and `offline` when what they name has changed. */
class Engine extends EventTarget {
  /** @type {Status} */
  status = { state: "idle", loaded: 0, total: 0, error: "", kind: null };
  /** @type {Python | undefined} */
  #python;
  /** @type {Map<string, Promise<Handle>>} voices given to the current Python, by name */
  #handles = new Map();
  /** @type {Map<string, Promise<void>>} their n-grams, which follow */
  #ngrams = new Map();
  /** @type {Promise<string> | undefined} the path of its dictionary for verse */
  #sounds;
  #tally = new Tally();
  #loading = 0;

  constructor() {
    super();
    ownVoices.watch((name) => this.#changed(name));
  }

  /** Gets ready to write in a voice. @param {string | Blend} [voice] */
  async start(voice = site.voices[0].name) {
    await this.#ask("info", voice, {});
  }

  /**
   * @param {string | Blend} voice
   * @param {Options} [options]
   * @param {boolean} [whole] with all that `burble generate --json` prints
   * @returns {Promise<Sentence>}
   */
  async generate(voice, options = {}, whole = false) {
    const sounds = options.form ? await this.#fetchSounds(this.#running()) : "";
    return this.#ask("generate", voice, { options, sounds, whole });
  }

  /**
   * @param {string | Blend} voice
   * @param {string} text up to the caret
   * @param {string} after what follows the caret
   * @returns {Promise<Suggestion[]>}
   */
  predict(voice, text, n = 3, after = "") {
    return this.#ask("predict", voice, { text, n, after });
  }

  /** @param {string} voice @returns {Promise<Description & Record<string, any>>} */
  info(voice) {
    return this.#ask("info", voice, {});
  }

  /** One word of context against two. @param {string} voice @returns {Promise<Contrast | null>} */
  contrast(voice) {
    return this.#ask("contrast", voice, {});
  }

  /** The site's voices, then the reader's own, no two under one title. */
  async voices() {
    return listing(manifest.voices, await ownVoices.entries());
  }

  /** Makes a voice of the reader's own. @param {Text[]} texts @param {Training} [training] */
  async train(texts, training = {}) {
    const { file, info, ...outcome } = await train(texts, training);
    return { voice: await this.#added(await ownVoices.add(info, file)), ...outcome };
  }

  /** Adds a model file to the reader's own voices. @param {File} file */
  async importVoice(file) {
    const python = this.#running();
    await this.#track(python.ready);
    const { handle, info } = await this.#install(python, file.name, python.sendBlob(file)).catch(
      (error) => {
        throw error.kind === "voice" ? new EngineError("request", error.message) : error;
      },
    );
    const title = info.title || file.name.replace(/(\.json)?(\.br)?$/i, "").trim() || "My voice";
    const name = await ownVoices.add({ ...info, title }, file);
    if (!python.signal.aborted) this.#handles.set(name, Promise.resolve(handle));
    // A sentence's credit comes from the file, which therefore needs a title too.
    if (!info.title) await this.renameVoice(name, title);
    return this.#added(name);
  }

  /** Changes the title of one of the reader's own voices, in its file too. @param {string} name @param {string} title */
  async renameVoice(name, title) {
    const { voice, content } = await ownVoices.entry(name);
    const python = this.#running();
    await python.ready;
    // A copy, so that the voice is unchanged if the new file cannot be stored.
    const { path } = await python.sendBlob(new Blob([content]));
    const copy = { path, name: voice.title };
    try {
      await python.call("install", copy);
      const written = await python.call("python", { method: "retitle", ...copy, title });
      await ownVoices.retitle(name, written, await python.call("read", copy));
    } finally {
      await python.call("python", { method: "forget", path });
    }
    this.#changed(name);
  }

  /** Asks the browser to keep the reader's voices for good, and tells whether it will. */
  persist() {
    return ownVoices.persist();
  }

  /** One of the reader's own voices, as a file that the command line accepts. @param {string} name */
  async exportVoice(name) {
    const { voice, content } = await ownVoices.entry(name);
    const words = voice.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["voice"];
    const suffix = isPlain(new Uint8Array(content)) ? ".json" : ".json.br";
    return new File([content], words.join("-").slice(0, 60) + suffix);
  }

  /** @param {string} name */
  async deleteVoice(name) {
    await ownVoices.remove(name);
    this.#changed(name);
  }

  /** Whether the page would work offline, and for which of the site's voices. */
  offline() {
    return offline.status();
  }

  /** Saves the page and every voice for offline use. @param {(fraction: number) => void} [onProgress] */
  saveAll(onProgress = () => {}) {
    return offline.saveAll(onProgress).finally(() => this.#announce("offline"));
  }

  /** @param {string} name of a voice just stored */
  async #added(name) {
    this.#announce("voices");
    const voice = (await this.voices()).find((each) => each.name === name);
    return voice ?? (await ownVoices.entry(name)).voice;
  }

  /** Python's copy of a voice is stale once this tab or another has changed it. @param {string} name */
  #changed(name) {
    const python = this.#python;
    this.#handles
      .get(name)
      ?.then(({ path }) => python?.call("python", { method: "forget", path }))
      .catch(() => {}); // a voice that never loaded holds nothing
    this.#handles.delete(name);
    this.#announce("voices");
  }

  /** @param {string} method @param {string | Blend} voice @param {object} args @returns {Promise<any>} */
  async #ask(method, voice, args) {
    const python = this.#running();
    const blend = typeof voice === "string" ? [/** @type {const} */ ([voice, 1])] : voice;
    const handles = blend.map(([name]) => this.#handle(python, name));
    const voices = await Promise.all(
      blend.map(async ([, share], i) => ({ ...(await handles[i]), share })),
    );
    // One may have changed while another was loading.
    if (blend.some(([name], i) => this.#handles.get(name) !== handles[i]))
      return this.#ask(method, voice, args);
    if (this.status.state === "error") this.#update("ready");
    const ask = () => python.call("python", { method, voices, ...args });
    return ask().catch(async (error) => {
      if (error.kind !== "early") throw error;
      await this.#track(
        Promise.all(blend.map(([name], i) => this.#fetchNgrams(python, name, voices[i]))),
      );
      return ask();
    });
  }

  /** The second part of one of the site's voices. @param {Python} python @param {string} name @param {Handle} handle */
  #fetchNgrams(python, name, handle) {
    const asset = manifest.voices.find((voice) => voice.name === name)?.ngrams;
    const fetches = this.#ngrams;
    if (!asset || fetches.has(name)) return fetches.get(name);
    const fetched = python
      .sendWhole(asset)
      .then((path) => python.call("install", { ...handle, path, target: `${handle.path}.ngrams` }));
    fetches.set(name, fetched);
    fetched.catch(() => fetches.delete(name));
    return fetched;
  }

  #running() {
    if (this.#python && !this.#python.signal.aborted) return this.#python;
    const python = new Python(manifest.generator, (asset, bytes) => {
      this.#tally.set(asset, bytes);
      if (this.status.state === "loading") this.#update("loading");
    });
    python.signal.addEventListener("abort", () => this.#fail(python.signal.reason));
    this.#handles = new Map();
    this.#ngrams = new Map();
    this.#sounds = undefined;
    this.#python = python;
    this.#track(python.ready).catch(() => {}); // the calls that wait for it report the error
    return python;
  }

  /** @param {Python} python @param {string} name */
  #handle(python, name) {
    const handles = this.#handles;
    let handle = handles.get(name);
    if (!handle) {
      handle = this.#track(this.#load(python, name));
      handles.set(name, handle);
      handle.then(
        async (loaded) => {
          await this.#fetchNgrams(python, name, loaded)?.catch(() => {}); // tried again when needed
          await offline.install();
          this.#announce("offline");
        },
        () => handles.delete(name),
      );
    }
    return handle;
  }

  /** @param {Python} python */
  #fetchSounds(python) {
    const fetched = async () => {
      await python.ready;
      const path = await python.sendWhole(manifest.sounds);
      await python.call("install", { path, name: "The dictionary of sounds" });
      return path;
    };
    this.#sounds ??= this.#track(fetched()).catch((error) => {
      this.#sounds = undefined;
      throw error;
    });
    return this.#sounds;
  }

  /** @param {Python} python @param {string} name */
  async #load(python, name) {
    const asset = manifest.voices.find((voice) => voice.name === name)?.asset;
    if (!asset) {
      const { voice, content } = await ownVoices.entry(name);
      return (await this.#install(python, voice.title, python.sendBlob(new Blob([content]))))
        .handle;
    }
    // The voice comes last, so that Python starts while it downloads.
    this.#tally.set(asset, 0);
    const sent = python.downloaded.then(() => python.send(asset));
    const { handle } = await this.#install(python, `The voice ${name}`, sent);
    // Only now, since Python's loader can say more exactly what is wrong with a file.
    if (!(await sent).intact) throw damaged(asset);
    return handle;
  }

  /** @param {Python} python @param {string} name @param {Promise<{ path: string }>} sent */
  async #install(python, name, sent) {
    const [{ path }] = await Promise.all([sent, python.ready]);
    const handle = { path, name };
    await python.call("install", handle);
    try {
      const request = { method: "info", voices: [{ ...handle, share: 1 }] };
      return { handle, info: /** @type {Description} */ (await python.call("python", request)) };
    } catch (error) {
      await python.call("python", { method: "forget", path });
      throw error;
    }
  }

  /** Shows `work` in the status while it lasts. @template T @param {Promise<T>} work */
  async #track(work) {
    this.#loading += 1;
    this.#update("loading");
    try {
      return await work;
    } catch (error) {
      this.#fail(error);
      throw error;
    } finally {
      this.#loading -= 1;
      if (!this.#loading && this.status.state === "loading") this.#update("ready");
      if (!this.#loading) this.#tally = new Tally();
    }
  }

  /** @param {any} error */
  #fail({ kind, message }) {
    if (kind !== "request") this.#update("error", message, kind);
  }

  /** @param {Status["state"]} state @param {Status["kind"]} [kind] */
  #update(state, error = "", kind = null) {
    this.status = { state, error, kind, ...this.#tally.sums };
    this.#announce("status");
  }

  /** @param {string} type */
  #announce(type) {
    this.dispatchEvent(new Event(type));
  }
}

export const engine = new Engine();
