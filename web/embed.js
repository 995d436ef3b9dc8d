/** Defines <burble-demo>. */

import { BurbleDemo } from "./demo/element.js";

// A post may hold the snippet, script and all, more than once.
if (!customElements.get("burble-demo")) customElements.define("burble-demo", BurbleDemo);
