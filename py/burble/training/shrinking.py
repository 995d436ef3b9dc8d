"""Turn counts into the best file that a budget allows: whole and exact, or pruned and rounded."""

from dataclasses import dataclass
from math import sqrt
from typing import Any

from burble.errors import OptionError
from burble.model.checksum import checksum
from burble.training.arrays import Mask
from burble.training.counting import Counts
from burble.training.encoding import check_limits, dump, encode_ngrams
from burble.training.estimate import estimate
from burble.training.favourites import essential_bigrams
from burble.training.fitting import Packed, Scales, fit
from burble.training.pruning import rank
from burble.training.settings import Settings
from burble.training.trie import Trie, select

_USUAL_BYTES = 1.25  # of a rounded n-gram
_LEAST_BYTES = 0.7  # of an exact one in real text

# Rounding should lose as much for a bit as pruning does, so bins widen with the text for each byte.
_STEP_FACTOR = 0.42
_LEAST_STEP, _GREATEST_STEP = 0.5, 1.8
_FINER_STEPS = (0.05, 0.2)  # for a model that fits whole, but not exact
_JOINTS_PRESSURE = 4  # in more text than this, joints abound and would crowd out the bigrams
_ESTIMATE_MARGIN = 1.08


@dataclass(frozen=True)
class Draft:
    packed: Packed
    trie: Trie
    whole: bool  # no candidate was pruned


def shrink(
    counts: Counts,
    is_word: Mask,
    sections: dict[str, Any],
    settings: Settings,
    scales: Scales,
) -> Draft:
    """`sections` are the rest of the file."""

    budget = settings.budget

    def write(trie: Trie, step: float) -> bytes:
        ngrams = encode_ngrams(trie, estimate(trie, counts.counts_of_counts), step, is_word)
        document = {**sections, "ngrams": ngrams}
        return check_limits(dump({**document, "checksum": checksum(document)}))

    if budget is None:
        return Draft(scales.pack(write(counts.trie, 0)), counts.trie, whole=True)

    def whole(step: float) -> Draft | None:
        try:
            json = write(counts.trie, step)
        except OptionError:  # too many different counts to be kept so finely
            return None
        if len(json) > budget and scales.estimate(json) > budget * _ESTIMATE_MARGIN:
            return None
        packed = scales.pack(json)
        return Draft(packed, counts.trie, whole=True) if packed.size <= budget else None

    candidates = sum(map(len, counts.trie[1:]))
    if counts.complete and candidates * _LEAST_BYTES <= budget and (exact := whole(0)):
        return exact

    overhead = scales.estimate(dump(sections))
    guess = min(max(int((budget - overhead) / _USUAL_BYTES), 1), candidates)
    essential = essential_bigrams(counts.trie[1], is_word)
    pressure = float(counts.trie[0].counts.sum()) / budget  # tokens for each byte
    joints = 0 if settings.pretokenized else min(_JOINTS_PRESSURE / pressure, 1)
    ranking = rank(counts.trie, counts.counts_of_counts, guess, essential, joints)
    step = min(max(_STEP_FACTOR * sqrt(pressure), _LEAST_STEP), _GREATEST_STEP)

    def best(number: int) -> Trie:
        return select(counts.trie, ranking.best(number))

    number, packed = fit(
        lambda n: write(best(n), step), guess, candidates, budget, overhead, scales
    )
    draft = Draft(packed, best(number), whole=number == candidates)
    if draft.whole and counts.complete:
        return next(filter(None, map(whole, _FINER_STEPS)), draft)
    return draft
