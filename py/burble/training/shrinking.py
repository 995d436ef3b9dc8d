"""Turn counts into the best file that a budget allows: whole and exact, or pruned and rounded."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from typing import Any

import numpy as np

from burble.training.arrays import Mask
from burble.training.counting import Counts
from burble.training.encoding import check_limits, dump, encode_ngrams
from burble.training.estimate import estimate
from burble.training.favourites import essential_bigrams
from burble.training.fitting import Packed, Scales, fit
from burble.training.pruning import rank
from burble.training.trie import Trie, select

_USUAL_BYTES = 1.4  # an n-gram, with its part of the other sections
_LEAST_BYTES = 0.5  # of an exact n-gram in real text; a text that repeats itself may need fewer

# Rounding should lose as much for a bit as pruning does, so bins widen with the pruning threshold.
_STEP_FACTOR = 5
_LEAST_STEP, _GREATEST_STEP = 0.25, 2.0


@dataclass(frozen=True)
class Draft:
    packed: Packed
    trie: Trie
    whole: bool  # no candidate was pruned


def shrink(
    counts: Counts,
    is_word: Mask,
    sections: Callable[[], dict[str, Any]],
    budget: int | None,
    scales: Scales,
) -> Draft:
    """`sections` gives the rest of the file, and may have to wait for it, so it is called late."""

    def write(trie: Trie, step: float) -> bytes:
        ngrams = encode_ngrams(trie, estimate(trie, counts.census), step, is_word)
        json = dump({**sections(), "ngrams": ngrams})
        check_limits(json)
        return json

    candidates = sum(map(len, counts.trie[1:]))
    if budget is None or (counts.complete and candidates * _LEAST_BYTES <= budget):
        json = write(counts.trie, 0)
        if budget is None or scales.estimate(json) <= budget * 1.03:
            packed = scales.pack(json)
            if budget is None or packed.size <= budget:
                return Draft(packed, counts.trie, whole=True)

    guess = min(int(budget / _USUAL_BYTES), candidates)
    ranking = rank(counts.trie, counts.census, guess, essential_bigrams(counts.trie[1], is_word))
    step = float(
        np.clip(_STEP_FACTOR * sqrt(ranking.threshold(guess)), _LEAST_STEP, _GREATEST_STEP)
    )

    def best(number: int) -> Trie:
        return select(counts.trie, ranking.best(number))

    number, packed = fit(
        lambda number: write(best(number), step), guess, candidates, budget, scales
    )
    return Draft(packed, best(number), whole=number == candidates)
