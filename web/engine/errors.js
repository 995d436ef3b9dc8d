// The engine's one error: a plain line for the reader, and a kind that says whether to retry.

export class EngineError extends Error {
  /**
   * @param {import("./types").ErrorKind} kind
   * @param {string} message
   * @param {string[]} parts the message in pieces, of which every second is an option's name
   */
  constructor(kind, message, parts = [message]) {
    super(message);
    this.kind = kind;
    this.parts = parts;
  }
}

/** A table has no one column that is plainly the text. */
export class FieldError extends EngineError {
  /** @param {string} file @param {string[]} fields */
  constructor(file, fields) {
    super("request", `Which column of ${file} holds the text? Choose it, and train again.`);
    this.fields = fields;
  }
}
