// Runs Python in Pyodide under Node, for the build. The current folder is Python's too.
// Usage: node run-python.js SCRIPT STDLIB CODE [PACKAGES...]
//
// All but the script are zips, which are loaded much as engine/worker.js loads them.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [script, stdlib, code, ...packages] = process.argv.slice(2);
const read = (/** @type {string} */ path) => new Uint8Array(readFileSync(path));

const pyodide = await loadPyodide({
  stdLibURL: resolve(stdlib),
  // For bytecode that is reproducible, and has no docstrings, assertions or column numbers.
  env: { SOURCE_DATE_EPOCH: "315532800", PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" },
});
pyodide.FS.writeFile("/lib/code.zip", read(code));
for (const archive of packages)
  pyodide.unpackArchive(read(archive), "zip", { extractDir: "/lib/packages" });
pyodide.pyimport("sys").path.extend(["/lib/code.zip", "/lib/packages"]);
pyodide.mountNodeFS("/host", process.cwd());
pyodide.FS.chdir("/host");
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  // Left to Node, it would come after a megabyte of Pyodide's source.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
