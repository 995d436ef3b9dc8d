// The worker: unpacks the files that the page sends, starts Pyodide, and hands each request to
// burble.worker. It fetches nothing itself.

/** @import { PyodideAPI } from "pyodide" */
/** @import { ErrorKind, Reply } from "./types" */

import { initSync as startDecoder } from "brotli-dec-wasm/web";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { EngineError } from "./errors.js";
import { Unpacker } from "./unpacker.js";

/** Pyodide fetches two files from here, and is answered from memory. */
const NOWHERE = "https://burble.invalid/";
const CODE_PATH = "/lib/burble.zip";

/** @type {Map<string, Unpacker>} files on their way, by path */
const arriving = new Map();
/** @type {PyodideAPI} */
let pyodide;
/** @type {(request: string, report: (stage: string, fraction: number) => void) => string} */
let answer;

/** @param {Reply} reply */
const send = (reply) => self.postMessage(reply);

/** @type {Record<string, (args: any, id: number) => unknown>} */
const methods = {
  /** @param {{ wasm: string, library: string[] }} paths */
  async boot({ wasm, library }) {
    const [stdlib, burble, ...packages] = library.map((path) => unpacked(path, "Python"));
    const binary = unpacked(wasm, "Python");
    const headers = { "Content-Type": "application/wasm" };
    self.fetch = async (url) =>
      new Response(`${url}`.endsWith(".wasm") ? binary : stdlib, { headers });
    pyodide = await loadPyodide({
      indexURL: NOWHERE,
      lockFileContents: BURBLE_LOCK,
      createPyodideModule,
    });
    Object.assign(self, { pyodide }); // for the console, and for measuring the heap
    // Burble is imported from its zip. Packages with extension modules or data cannot be.
    pyodide.FS.writeFile(CODE_PATH, burble);
    pyodide.pyimport("sys").path.append(CODE_PATH);
    for (const archive of packages) pyodide.unpackArchive(archive, "zip");
    // Decoded phrases hold no cycles, and looking for some among them would slow every sentence.
    pyodide.pyimport("gc").set_threshold(50_000);
    answer = pyodide.pyimport("burble.worker").answer;
  },

  /** @param {{ path: string }} archive */
  addPackage({ path }) {
    pyodide.unpackArchive(unpacked(path, "Python"), "zip");
    pyodide.pyimport("importlib").invalidate_caches();
  },

  /** Puts a file that has arrived where Python can open it. @param {{ path: string, name: string, target?: string }} file */
  install({ path, name, target = path }) {
    pyodide.FS.writeFile(target, unpacked(path, name), { canOwn: true });
  },

  /** @param {{ path: string, content: File }} file */
  async write({ path, content }) {
    const bytes = await content.arrayBuffer().catch(() => {
      const cause = "it is a folder, or has moved or changed since it was chosen";
      throw new EngineError("request", `${content.name} cannot be read: ${cause}.`);
    });
    pyodide.FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
  },

  /** @param {{ path: string }} file */
  read: ({ path }) => new Blob([/** @type {BlobPart} */ (pyodide.FS.readFile(path))]),

  /** @param {object} request @param {number} id */
  python(request, id) {
    const report = (stage = "", fraction = 0) => send({ id, progress: { stage, fraction } });
    const { result, error } = JSON.parse(answer(JSON.stringify(request), report));
    if (error) throw new EngineError(error.kind, error.message, error.parts);
    return result;
  },
};

/** @param {string} path @param {string} name */
function unpacked(path, name) {
  const { bytes, fault } = (arriving.get(path) ?? new Unpacker(0)).end();
  arriving.delete(path);
  if (fault) throw new EngineError("voice", `${name} ${fault}.`);
  return bytes;
}

/** @param {MessageEvent} message */
async function receive({ data: { id, method, args, path, chunk, limit } }) {
  if (limit) arriving.set(path, new Unpacker(limit)); // sent with a file's first chunk
  if (chunk) arriving.get(path)?.push(chunk);
  if (!method) return;
  try {
    send({ id, result: await methods[method](args, id) });
  } catch (error) {
    if (error instanceof EngineError) {
      send({ id, error: { kind: error.kind, message: error.message, parts: error.parts } });
      return;
    }
    console.error(error);
    fail("crash", `Python stopped unexpectedly (${`${error}`.trim().split("\n").at(-1)}).`);
  }
}

/** Tells the page that this worker is of no more use. @param {ErrorKind} kind @param {string} message */
function fail(kind, message) {
  send({ id: 0, error: { kind, message } });
}

// The page has been sending chunks down the port since before this script arrived.
self.onmessage = ({ data: decoder, ports: [port] }) => {
  try {
    startDecoder({ module: decoder });
    port.onmessage = receive;
  } catch {
    fail(
      "blocked",
      "WebAssembly is blocked here, by the page's security policy or by the browser.",
    );
  }
};
