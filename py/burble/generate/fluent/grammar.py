"""Read a start with a small grammar of English, to learn which phrases would finish it.

The parser is top-down, and keeps the cheapest stacks of symbols that are still to come.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from random import Random
from typing import NamedTuple

from burble.generate.fluent.articles import TYPED
from burble.generate.fluent.phrase import Item
from burble.generate.fluent.rules import COMPLEMENTS, PHRASES, PREPOSITION, RULES, START
from burble.generate.sampling import below
from burble.model.phrases import Hole, Word
from burble.text import CLOSERS, PAIRS, is_word, lexicon
from burble.text.archaisms import modern
from burble.text.tokens import is_trimming

BEAM, READINGS = 40, 3
LONGEST = 60  # tokens that are read; the start of a longer sentence no longer matters
# Costs: of a word's less usual tag or complement, of a token that is passed over, of beginning
# anew, and of each phrase and each word of the grammar's own that the sentence still needs.
UNUSUAL, SKIPPED, RESTARTED, PHRASE, OWN_WORD = 2, 14, 16, 1, 3

_BE = {"be", "is", "are", "am", "was", "were", "been", "being"}
_PAST, _PRESENT = ("yesterday", "once", "ago", "would", "could"), ("today", "tomorrow")

Stack = tuple[str, ...]


class Reading(NamedTuple):
    cost: int
    stack: Stack  # the next symbol first
    words: tuple[Word, ...]  # those read, with no capital unless they are names


ANY_QUESTION = Reading(0, ("QUESTION", "?"), ())  # for a voice that asks none itself


def read(tokens: Sequence[str], tags: Sequence[Sequence[str]]) -> list[Reading]:
    """The best few ways to understand the tokens, each of which may have any of its `tags`."""
    readings = [Reading(0, (START,), ())]
    for token, options in list(zip(tokens, tags, strict=True))[-LONGEST:]:
        if token in PAIRS or token in CLOSERS or (is_trimming(token) and not is_word(token)):
            continue
        best = readings[0]
        skipped = best._replace(cost=best.cost + SKIPPED)
        restarted = Reading(best.cost + RESTARTED, (START,), best.words)
        readings = sorted([*_advance([*readings, restarted], token, options), skipped])[:BEAM]
    finished = []
    for cost, stack, words in readings:
        needed = [symbol for symbol in _expanded(stack) if symbol[0].isalpha()]
        supplied = sum(symbol in PHRASES or symbol == PREPOSITION for symbol in needed)
        own = sum(symbol[0].islower() for symbol in needed)
        if supplied + own == len(needed):  # nothing supplies a bare tag
            finished.append(Reading(cost + PHRASE * supplied + OWN_WORD * own, stack, words))
    return sorted(finished)[:READINGS]


def _advance(readings: list[Reading], token: str, tags: Sequence[str]) -> list[Reading]:
    word = modern(token.lower())
    spelt = token if tags[0].startswith("NNP") or token == "I" else token.lower()
    waiting, seen, advanced = sorted(readings), set(), dict[Stack, Reading]()
    limit = waiting[0].cost + RESTARTED + 2 * UNUSUAL
    while waiting and len(advanced) < BEAM:
        cost, stack, words = heappop(waiting)
        if not stack or stack in seen or cost > limit:
            continue
        seen.add(stack)
        symbol, rest = stack[0], stack[1:]
        if symbol in RULES:
            for price, expansion in RULES[symbol]:
                heappush(waiting, Reading(cost + price, expansion + rest, words))
        elif (rank := _rank(symbol, word, tags)) is not None:
            tag = symbol.partition(">")[0] if symbol[0].isupper() else tags[0]
            reading = Reading(cost + UNUSUAL * rank, rest, (*words, Word(spelt, tag)))
            advanced[rest] = min(reading, advanced.get(rest, reading))
    return list(advanced.values())


def _rank(symbol: str, word: str, tags: Sequence[str]) -> int | None:
    """How unusual it is for a word to be this terminal: a list of words, or a tag."""
    if not symbol[0].isupper():
        return 0 if word in symbol.split("/") else None
    tag, _, complement = symbol.partition(">")
    if tag not in tags or (tag.startswith("VB") and word in _BE):
        return None
    usual = lexicon.complement(word) or "object"
    usual = usual if usual in COMPLEMENTS else "preposition"
    return tags.index(tag) + 2 * (complement not in ("", usual))


def _expanded(stack: Stack) -> list[str]:
    """Phrases and terminals: a symbol that the tables cannot supply becomes its first rule."""
    symbols = []
    for symbol in stack:
        is_final = symbol in PHRASES or symbol == PREPOSITION or symbol not in RULES
        symbols += [symbol] if is_final else _expanded(RULES[symbol][0][1])
    return symbols


def complete(reading: Reading, tense: str, rng: Random) -> tuple[list[Item], str]:
    """The words and holes that finish a start, and its last mark. Its own tense comes first."""
    words = list(reading.words)
    for text, tag, _ in words:
        if tag == "VBD" or text in _PAST:
            tense = "past"
        elif tag in ("VBZ", "VBP", "MD") or text in _PRESENT:
            tense = "present"
    items: list[Item] = []
    *symbols, marks = _expanded(reading.stack) or ["."]
    for symbol in symbols:
        if symbol in PHRASES:
            kind, role = PHRASES[symbol]
            is_next = not items or isinstance(items[-1], Word)
            items.append(_hole(kind.replace("TENSE", tense), role, words, is_next))
            continue
        if symbol == PREPOSITION:
            usual = lexicon.complement(words[-1].text) if words else ""
            word = Word(usual if usual and usual not in COMPLEMENTS else "with", "IN")
        else:
            choices = symbol.split("/")[:2]
            text = choices[below(len(choices), rng)]
            word = Word("I" if text == "i" else text, "IN" if text in ("of", "about") else "X")
        items.append(word)
        words.append(word)
    return items, marks[0]


def _hole(kind: str, role: str, words: list[Word], is_next: bool) -> Hole:
    """With the role and the governor that the words before it suggest."""

    def last(*tags: str) -> str:
        return next(
            (word.text for word in reversed(words) if word.tag in tags or word.tag[:2] in tags), ""
        )

    previous = words[-1] if words and is_next else Word("", "")
    if role == TYPED:
        return Hole(kind, TYPED + ("JJ" if previous.tag.startswith("JJ") else previous.text))
    if role == "object" and previous.tag == "IN":
        return Hole(kind, previous.text, last("VB", "NN", "JJ"))
    if role == "object" or previous.text == "to":
        return Hole(kind, "to" if role == "predicate" else role, last("VB", "JJ") * is_next)
    return Hole(kind, role, last("NN", "PRP"))
