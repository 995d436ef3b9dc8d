"""Turn counts into the best file that a budget allows: whole and exact, or pruned and rounded."""

from dataclasses import dataclass
from math import inf, sqrt
from typing import Any

from burble.training.arrays import Mask
from burble.training.counting import Counts
from burble.training.encoding import check_limits, dump, encode_ngrams
from burble.training.estimate import estimate
from burble.training.favourites import essential_bigrams
from burble.training.fitting import Packed, Scales, fit
from burble.training.pruning import rank
from burble.training.trie import Trie, select

_USUAL_BYTES = 1.25  # of a rounded n-gram
_LEAST_BYTES = 0.7  # of an exact one in real text

# Rounding should lose as much for a bit as pruning does, so bins widen with the pruning threshold.
_STEP_FACTOR = 4.5
_LEAST_STEP, _GREATEST_STEP = 0.5, 1.8
_NEAR_MISS, _NEAR_MISS_STEP = 1.2, 0.1  # a model that all but fits is barely rounded


@dataclass(frozen=True)
class Draft:
    packed: Packed
    trie: Trie
    whole: bool  # no candidate was pruned


def shrink(
    counts: Counts,
    is_word: Mask,
    sections: dict[str, Any],
    budget: int | None,
    scales: Scales,
) -> Draft:
    """`sections` are the rest of the file."""

    def write(trie: Trie, step: float) -> bytes:
        ngrams = encode_ngrams(trie, estimate(trie, counts.census), step, is_word)
        return check_limits(dump({**sections, "ngrams": ngrams}))

    if budget is None:
        return Draft(scales.pack(write(counts.trie, 0)), counts.trie, whole=True)

    candidates, exact_size = sum(map(len, counts.trie[1:])), inf
    if counts.complete and candidates * _LEAST_BYTES <= budget:
        json = write(counts.trie, 0)
        exact_size = scales.estimate(json)
        if exact_size <= budget * _NEAR_MISS and (packed := scales.pack(json)).size <= budget:
            return Draft(packed, counts.trie, whole=True)

    overhead = scales.estimate(dump(sections))
    guess = min(max(int((budget - overhead) / _USUAL_BYTES), 1), candidates)
    ranking = rank(counts.trie, counts.census, guess, essential_bigrams(counts.trie[1], is_word))
    step = min(max(_STEP_FACTOR * sqrt(ranking.threshold(guess)), _LEAST_STEP), _GREATEST_STEP)
    if exact_size <= budget * _NEAR_MISS:
        step = _NEAR_MISS_STEP

    def best(number: int) -> Trie:
        return select(counts.trie, ranking.best(number))

    number, packed = fit(
        lambda n: write(best(n), step), guess, candidates, budget, overhead, scales
    )
    return Draft(packed, best(number), whole=number == candidates)
