// The obvious way to put markovify in a page, with every download started at once.

const bytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const [pyodide, library, model] = await Promise.all([
  import("./pyodide.mjs").then(({ loadPyodide }) => loadPyodide()),
  bytes("markovify.zip"),
  bytes("model.json"),
]);
pyodide.unpackArchive(library, "zip");
pyodide.FS.writeFile("model.json", model);
const json = pyodide.pyimport("pathlib").Path("model.json").read_text();
postMessage(pyodide.pyimport("markovify").Text.from_json(json).make_sentence() ?? "");
