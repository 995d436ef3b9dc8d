// Tells a packed file from a plain one. A host may send `.br` or `.gz` with a Content-Encoding,
// and other origins cannot see that header, so only the bytes can say.

/** Enough bytes to tell by. */
export const HEAD_BYTES = 32;

// biome-ignore lint/suspicious/noControlCharactersInRegex: magic numbers
const PLAIN = /^(\0asm|PK\x03\x04|\/\/ Burble|\s*[{[][\s -~]{6})/;

/** Whether these first bytes are wasm, a zip, the worker's script or JSON. @param {Uint8Array} head */
export function isPlain(head) {
  return PLAIN.test(new TextDecoder().decode(head.subarray(0, HEAD_BYTES)));
}

/** Whether these first bytes are HTML, which no asset is. @param {Uint8Array} head */
export function isWebPage(head) {
  return /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(head.subarray(0, HEAD_BYTES)));
}

/** The two files that the worker needs before it can decode brotli are gzipped. @param {Blob} file */
export async function gunzip(file) {
  if (isPlain(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()))) return file;
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}
