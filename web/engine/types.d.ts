// The shapes that pass between `burble site`, the page and Python.

/** A packed file. Some hosts unpack it on the way, so both of its forms are described. */
export interface Asset {
  url: string;
  size: number;
  plainSize: number;
  /** The start of the SHA-256 of each form. */
  digests: string[];
}

/** A standard library, then Burble, then any packages that it needs. */
export type Library = Asset[];

export interface Manifest {
  version: string;
  modelLimit: number;
  runtime: { worker: Asset; decoder: Asset; wasm: Asset };
  generator: Library;
  /** The dictionary for verse. */
  sounds: Asset;
  trainer: Library;
  /** Packages that the trainer fetches only when a file needs them. */
  readers: Record<string, Asset>;
  voices: (Voice & { asset: Asset; ngrams: Asset })[];
}

export interface Outline {
  title: string;
  singleFile: boolean;
  trainLimit: number;
  /** What each does, the default first. */
  styles: Record<string, string>;
  /** The first few. */
  voices: Voice[];
  hasMore: boolean;
}

export interface Description {
  title: string;
  credit: string;
  license: string;
  order: number;
  /** It was made from a chat. */
  private?: boolean;
}

export type Example = [seed: number, text: string, tint: string];

export interface Voice extends Description {
  name: string;
  size: number;
  own?: boolean;
  /** False for a reader's own voice that the browser would not store. */
  stored?: boolean;
  examples: Example[];
}

export type Blend = [name: string, share: number][];

export interface Status {
  state: "idle" | "loading" | "ready" | "error";
  loaded: number;
  total: number;
  error: string;
  kind: ErrorKind | null;
}

export type Choice = [index: number, text: string];

export interface Options {
  style?: string;
  start?: string;
  contain?: string[];
  end?: string;
  min_words?: number | null;
  max_words?: number | null;
  max_chars?: number | null;
  temperature?: number;
  sentences?: number;
  seed?: number | null;
  block?: string[];
  default_blocks?: boolean;
  replace?: Choice | Choice[] | null;
  swap?: (number | Choice)[];
  form?: string;
  words?: number | null;
}

export interface Candidate {
  word: string;
  probability: number;
}

export interface Counted extends Candidate {
  times: number;
  total: number;
  context: string[];
}

/** See "Sentences" in docs/api.md. */
export interface Token extends Counted {
  text: string;
  before: string;
  given: boolean;
  picked: boolean;
  drawn: boolean;
  voice: number;
  candidates: Counted[];
}

/** From one character of a text up to another. */
export type Stretch = [start: number, stop: number];

/** See burble/worker/view.py. */
export interface Span {
  covers: Stretch;
  focus?: Stretch;
  phrase?: number;
  index?: number;
  token?: Token;
}

export interface Sentence {
  text: string;
  seed: number;
  options: Options;
  voices: Pick<Description, "title" | "credit" | "license">[];
  tokens?: Token[];
  phrases: Phrase[];
  view: { tint: string; spans: Span[] };
}

/** See "Phrases" in docs/api.md. */
export interface Phrase {
  text: string;
  tokens: number[];
  pattern: string;
  head: string;
  kind: string;
  role: string;
  governor: string;
  anchor: number | null;
  required: string[];
  picked: boolean;
  shares: ("head" | "governor")[];
  parent: number | null;
  voice: number;
  probability: number;
  rivals: { text: string; probability: number; attested: boolean; fits: boolean }[];
  others: string[];
}

export interface Prediction extends Candidate {
  context: string[];
  text: string;
  slip_odds: number;
  /** See "Predicting" in docs/api.md. */
  counts: ({ source: string; context: string[] } & Record<
    "count" | "total" | "mass" | "rest" | "whole" | "share",
    number
  >)[];
}

export type Contrast = Record<"short" | "long", { context: string[]; candidates: Candidate[] }>;

export interface Progress {
  stage: string;
  fraction: number;
}

export type ErrorKind = "request" | "early" | "download" | "voice" | "blocked" | "crash";

/** What the worker sends: progress, then a result or an error, for each call. */
export interface Reply {
  id: number;
  progress?: Progress;
  result?: unknown;
  error?: { kind: ErrorKind; message: string; parts?: string[] };
}
