// The engine's one error: a plain line for the reader, and a kind that says whether to retry.

export class EngineError extends Error {
  /** @param {import("./types").ErrorKind} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}
