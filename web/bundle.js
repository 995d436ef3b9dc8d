// Bundles web/ for `burble site`, which then needs no Node. Usage: node bundle.js OUT
//
// OUT/pages/   stable entry points, their scripts and styles pointing into {{app}}
// OUT/app/     split, minified modules and styles
// OUT/single/  the same for index.html alone, unsplit
// The names in engine/bundled.d.ts that are not defined here are filled in for each site.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const web = dirname(fileURLToPath(import.meta.url));
const out = resolve(process.argv[2]);
const lock = JSON.parse(readFileSync(join(web, "node_modules/pyodide/pyodide-lock.json"), "utf8"));
const REFERENCE =
  /<script type="module" src="([^"]+)"><\/script>|<link rel="stylesheet" href="([^"]+)"\s*\/?>/g;

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: web,
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome111", "firefox115", "safari16.4"],
  legalComments: "none", // the site's licenses.txt has them all
  loader: { ".svg": "dataurl", ".woff2": "dataurl" },
};

/** Not every browser has CSS modules, so each becomes a constructed style sheet. */
const cssModules = {
  name: "css-modules",
  /** @param {import("esbuild").PluginBuild} bundler */
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, with: attributes }) => {
      if (attributes.type !== "css") return null;
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      const rules = JSON.stringify(outputFiles[0].text);
      return {
        contents: `const s = new CSSStyleSheet(); s.replaceSync(${rules}); export default s`,
      };
    });
  },
};

const pages = new Map(
  readdirSync(web)
    .filter((name) => name.endsWith(".html"))
    .map((name) => [name, readFileSync(join(web, name), "utf8")]),
);

/** @param {string} html */
const referenced = (html) => [...html.matchAll(REFERENCE)].map((match) => match[1] ?? match[2]);

/** Chunks share one folder, from which site.js finds the site's. @param {string} source */
const flattened = (source) => source.replaceAll("/", "-");

/** @param {string[]} sources */
const entries = (sources) =>
  [...new Set(sources)].map((path) => ({ in: path, out: flattened(path).replace(/\.\w+$/, "") }));

/**
 * Each way into the site is bundled apart, with one script that it fetches later. That script then
 * imports nothing that is not loaded already, so a failed download of it can be tried again.
 * @param {ReturnType<typeof entries>} entryPoints @param {string} live @param {string} name
 */
async function bundleApp(entryPoints, live, name) {
  const { metafile } = await build({
    ...common,
    entryPoints: [...entryPoints, { in: live, out: `${name}-live` }],
    outdir: join(out, "app"),
    splitting: true,
    metafile: true,
    loader: { ...common.loader, ".woff2": "file" },
    define: { BURBLE_BASE: '"../../"', BURBLE_LIVE: `"./${name}-live.js"` },
    plugins: [cssModules],
  });
  return Object.entries(metafile.outputs);
}

/** @param {string} page */
const entriesOf = (page) => entries(referenced(pages.get(page) ?? ""));

const apps = await Promise.all([
  bundleApp(entriesOf("index.html"), "page/live.js", "page"),
  bundleApp(entriesOf("frame.html"), "demo/session.js", "frame"),
  bundleApp([{ in: "redeploy/embed.js", out: "embed" }], "demo/session.js", "embed"),
]);
// The main page's engine, for tests and benchmarks.
writeFileSync(join(out, "app/engine-client.js"), 'export{engine}from"./page-live.js"');

await Promise.all([
  build({
    ...common,
    entryPoints: entriesOf("index.html"),
    outdir: join(out, "single"),
    define: { BURBLE_BASE: '"./"', BURBLE_LIVE: '""' },
    plugins: [cssModules],
  }),
  build({
    ...common,
    entryPoints: { sw: "engine/service-worker.js" },
    outdir: join(out, "pages"),
    format: "iife",
    define: { BURBLE_BASE: '"./"', "import.meta.url": "location.href" },
  }),
  build({
    ...common,
    entryPoints: {
      embed: "engine/embed-loader.js",
      check: "redeploy/check.js",
      renew: "redeploy/renew.js",
    },
    outdir: join(out, "pages"),
  }),
  build({
    ...common,
    entryPoints: ["engine/worker.js"],
    outdir: out,
    external: ["node:*", "ws"], // Pyodide imports these only when it runs in Node
    define: { BURBLE_LOCK: JSON.stringify({ info: lock.info, packages: {} }) },
    banner: { js: "// Burble" }, // by which packing.js knows the script
    logLevel: "error",
  }),
]);

const outputs = new Map(apps.flat().map(([path, output]) => [basename(path), output]));

/** @param {string} name @returns {string[]} the chunks that must load before `name` runs */
function chunksOf(name) {
  const chunks = (outputs.get(name)?.imports ?? [])
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => basename(path));
  return [...new Set([...chunks, ...chunks.flatMap(chunksOf)])];
}

/** @param {string} tag @param {string | undefined} script @param {string} sheet */
function relinked(tag, script, sheet) {
  const name = flattened(script ?? sheet);
  const preloads = chunksOf(name).map((c) => `<link rel="modulepreload" href="{{app}}/${c}">`);
  const check = script ? '<script type="module" src="check.js"></script>' : "";
  return preloads.join("") + tag.replace(`"${script ?? sheet}"`, `"{{app}}/${name}"`) + check;
}

mkdirSync(join(out, "pages"), { recursive: true });
for (const [name, html] of pages) {
  writeFileSync(join(out, "pages", name), html.replace(REFERENCE, relinked));
}
for (const name of ["icons", "manifest.webmanifest", "engine/_headers"]) {
  cpSync(join(web, name), join(out, "pages", basename(name)), { recursive: true });
}
