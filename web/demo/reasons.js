/** What can truthfully be said of a word or a phrase, and of its rivals. */

import { percent } from "./bars.js";
import { make } from "./dom.js";

/**
 * @import { Counted, Phrase, Token } from "../engine/types"
 * @import { Bar } from "./bars.js"
 */

const BARS = 6;
/** @type {Record<string, string>} */
const ROLES = {
  subject: "is the subject of",
  "shared subject": "is the subject of",
  object: "is the object of",
  predicate: "is said of",
  "second predicate": "is said of",
};

/** @param {string} words */
export const quote = (words) => make("q", {}, words);

/** @param {Counted} counted */
export function tally({ times, total }) {
  return `${times.toLocaleString("en")} of ${total.toLocaleString("en")}`;
}

/** @param {Counted} counted */
function placeOf({ context }) {
  const words = context.join(" ").trim();
  if (!words) return context.length ? "as the opening" : "among all words";
  return `after ${context[0] ? "" : "the opening "}${/[“”]/.test(words) ? words : `“${words}”`}`;
}

/** The first few, the last of them giving way to an unlikely choice. @template T @param {T[]} ranked @param {T} chosen */
function shortlist(ranked, chosen) {
  const first = ranked.slice(0, BARS);
  return first.includes(chosen) ? first : [...first.slice(0, BARS - 1), chosen];
}

/** Chances are quoted only where the writer drew by them. @param {Token} token @param {boolean} isGreedy @returns {Bar[]} */
export function barsOfWord(token, isGreedy = false) {
  const chosen = token.candidates.find(({ word }) => word === token.word) ?? token;
  return shortlist(token.candidates, chosen).map((each) => ({
    word: each.word,
    ...(token.drawn && !isGreedy
      ? { probability: each.probability, detail: `${tally(each)} ${placeOf(each)}` }
      : { probability: each.times / each.total, figure: tally(each), detail: placeOf(each) }),
  }));
}

/** @param {Token} token @param {string} where " in" a blend's voice @param {boolean} isGreedy */
export function reasonForWord(token, where, isGreedy) {
  const { text, given, picked, drawn, times, probability, candidates } = token;
  if (given) return [quote(text), picked ? " was picked by hand." : " is part of the start."];
  const counted = times
    ? ` came ${placeOf(token)} ${tally(token)} times${where}`
    : ` was not counted${where} in such a place`;
  if (!drawn) return [quote(text), `${counted}.`];
  if (isGreedy) return [quote(text), `${counted}, and no word came there more often.`];
  const chance =
    candidates.length > 1
      ? `Its chance here was ${percent(probability)}.`
      : "Nothing else could come here.";
  return [quote(text), `${counted}. ${chance}`];
}

/** @param {Phrase} phrase @returns {Bar[]} */
export function barsOfPhrase({ pattern, probability, rivals, governor, shares }) {
  const chosen = { text: pattern, probability, attested: shares.includes("governor"), fits: true };
  const ranked = [chosen, ...rivals].sort((a, b) => b.probability - a.probability);
  return shortlist(ranked, chosen).map(({ text, probability, attested, fits }) => ({
    word: text,
    probability,
    figure: probability ? undefined : "not drawn",
    detail: fits
      ? attested
        ? `with “${governor}” in the source too`
        : ""
      : "does not fit the options",
    disabled: !fits,
  }));
}

/** @param {Phrase} phrase @param {Phrase[]} phrases @param {string} where " in" a blend's voice */
export function reasonForPhrase(phrase, phrases, where) {
  const { pattern, role, governor, anchor, parent, picked, required, probability, rivals } = phrase;
  let place =
    parent === null
      ? [" follows the words before it"]
      : [" fills a hole in ", quote(phrases[parent].pattern)];
  if (anchor !== null) place = [` ${ROLES[role] ?? "hangs on"} `, quote(governor)];
  if (role === "root") place = [" is the frame of the sentence"];
  const draw = `${percent(probability)} in a draw of ${rivals.length + 1}${where}`;
  const chance = picked ? "It was picked by hand." : `Its chance was ${draw}.`;
  const asked = required.flatMap((words) => [" It holds ", quote(words), ", as was asked."]);
  return [quote(pattern), ...place, `. ${chance}`, ...asked];
}
