/** The one script that a page fetches later, as bundle.js names it. A single file has none. */
declare const BURBLE_LIVE: string;
