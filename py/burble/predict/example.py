"""Find, in any voice, a place where a second word of context changes the prediction."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice
from typing import Any

from burble.blocking import blocklist_for
from burble.model.ngrams import Context
from burble.model.tables import Tables
from burble.model.vocabulary import UNKNOWN
from burble.predict.mixture import predictor_for
from burble.predict.ranking import Table, likeliest
from burble.text import is_word

FAVOURITE = ("Wall", "Street")
_FIRST_WORDS = 400  # the search is among the commonest pairs of the commonest words
_SECOND_WORDS = 3
_FUNCTION_WORDS = 60  # the commonest of all: "of the" shows nothing


@dataclass(frozen=True)
class Contrast:
    """The likeliest words, with their probabilities, after one word and after both."""

    words: tuple[str, str]
    after_one: list[tuple[str, float]]
    after_two: list[tuple[str, float]]

    def to_dict(self) -> dict[str, Any]:
        sides = {"short": (self.words[1:], self.after_one), "long": (self.words, self.after_two)}
        return {
            side: {
                "context": list(context),
                "candidates": [{"word": word, "probability": chance} for word, chance in ranked],
            }
            for side, (context, ranked) in sides.items()
        }


def contrast(tables: Tables, n: int = 5) -> Contrast | None:
    """ "Wall Street" if it will do, else the most telling pair; None if no pair changes a thing."""
    words = tables.vocabulary.words
    blocked = blocklist_for(tables.info, (), True)

    def top(*ids: int) -> list[tuple[str, float]]:
        ranked = _after_phrase(tables, ids)
        return list(islice((p for p in ranked if is_word(p[0]) and p[0] not in blocked), n))

    for first, second in _pairs(tables):
        if UNKNOWN in (first, second) or words[first] in blocked or words[second] in blocked:
            continue
        one, two = top(second), top(first, second)
        if one and one[0][0] != two[0][0]:
            return Contrast((words[first], words[second]), one, two)
    return None


def _after_phrase(tables: Tables, ids: Sequence[int]) -> Iterator[tuple[str, float]]:
    """By plain counts, since Kneser-Ney's say only what follows once a longer context fails."""
    words, context = tables.vocabulary.words, tables.ngrams.context(ids)
    successors = zip(context.words, context.counts, strict=True)
    counts = Counter({words[word]: count for word, count in successors if word > UNKNOWN})
    # Witten-Bell: each distinct successor stands for one yet unseen.
    whole = context.total + len(context.words)
    rest = 1 - sum(context.counts) / whole
    shorter = predictor_for(tables).within(ids[len(ids) - context.length + 1 :]).parts
    own = Table([word for word, _ in counts.most_common()], counts.__getitem__)
    return likeliest([(1 / whole, own), *((rest * share, table) for share, table in shorter)])


def _pairs(tables: Tables) -> Iterator[tuple[int, int]]:
    """Pairs to try, the best first: common, of plain words, and sure of what comes next."""
    words, ngrams = tables.vocabulary.words, tables.ngrams
    yield tables.vocabulary.id(FAVOURITE[0]), tables.vocabulary.id(FAVOURITE[1])

    def commonest(context: Context, count: int) -> list[tuple[int, int]]:
        successors = zip(context.counts, context.words, strict=True)
        return nlargest(count, (pair for pair in successors if words[pair[1]].isalpha()))

    scored = []
    dull = UNKNOWN + min(_FUNCTION_WORDS, len(words) // 20)
    for first in range(dull + 1, min(dull + _FIRST_WORDS, len(words))):
        one = ngrams.context([first])
        for _, second in commonest(one, _SECOND_WORDS) if words[first].isalpha() else []:
            two = ngrams.after(one, second)
            if two.length == 2 and two.shorter is not None:
                for count, third in commonest(two, 1):
                    gain = count / two.total - ngrams.probability(two.shorter, third)
                    interest = 4 ** ((second > dull) + (third > dull))
                    scored.append((interest * count * gain * abs(gain), first, second))
    for _, first, second in sorted(scored, reverse=True):
        yield first, second
