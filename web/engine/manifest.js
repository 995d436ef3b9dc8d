// The files that the engine downloads. Apart from site.js, so that an idle embed does not load it.

export const manifest = BURBLE_MANIFEST;
