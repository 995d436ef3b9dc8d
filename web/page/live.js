/** All of the main page that can come second. It is one script, so that it can be tried again. */

export * from "../demo/session.js";
export { engine } from "../engine/client.js";
export { startSections } from "./sections.js";
