"""The words that a half-typed one may be, ranked by P(word) * P(what was typed | word)."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import merge
from itertools import chain, islice, takewhile
from typing import NamedTuple

from burble.predict.blending import Blended
from burble.predict.slips import corrections
from burble.text import is_word

_FAR_FETCHED = 0.01  # a correction with less than this of the best completion's score is not made


class Candidate(NamedTuple):
    spelling: str
    probability: float
    odds: float

    @property
    def score(self) -> float:
        return self.probability * self.odds


def candidates(distribution: Blended, typed: str) -> Iterator[Candidate]:
    """Best first. `typed` is a spelling, or "" between words."""
    if not typed:
        return _ranked(distribution, None, 1.0)
    exact = set().union(*(spellings.beginning(typed) for spellings in distribution.spellings))
    completions = _ranked(distribution, exact, 1.0)
    best = list(islice(completions, 1))
    floor = best[0].score * _FAR_FETCHED if best else 0

    # Two slips are far slower to search for, and no match for a word that needs none.
    by_odds: defaultdict[float, set[str]] = defaultdict(set)
    mended: dict[str, float] = {}
    for spellings in distribution.spellings:
        mended |= corrections(spellings, typed, 1 if exact else 2)
    for spelling, odds in mended.items():
        by_odds[odds].add(spelling)
    others = [
        takewhile(lambda candidate: candidate.score > floor, _ranked(distribution, words, odds))
        for odds, words in sorted(by_odds.items(), reverse=True)
        if odds > floor
    ]
    return merge(chain(best, completions), *others, key=lambda candidate: -candidate.score)


def _ranked(distribution: Blended, among: set[str] | None, odds: float) -> Iterator[Candidate]:
    return (
        Candidate(word, chance, odds)
        for word, chance in distribution.ranked(among)
        if is_word(word)
    )
