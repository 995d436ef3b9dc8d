// A version's own embed.js: defines the element, and hands its class to renew.js.

import "../embed.js";

export { BurbleDemo } from "../demo/element.js";
