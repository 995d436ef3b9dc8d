// What bundle.js and `burble site` fill in.

declare const BURBLE_OUTLINE: import("./types").Outline;
declare const BURBLE_MANIFEST: import("./types").Manifest;
/** The site's folder, relative to the script that names it. */
declare const BURBLE_BASE: string;
/** The files of the page itself, for the service worker to save. */
declare const BURBLE_SHELL: string[];
/** The lock file of Pyodide, without its packages. */
declare const BURBLE_LOCK: import("pyodide").Lockfile;

declare module "*.css" {
  const sheet: CSSStyleSheet;
  export default sheet;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}
