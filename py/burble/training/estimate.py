"""Interpolated modified Kneser-Ney (Chen and Goodman) for any part of the counts.

Each n-gram gets a mass, its discounted count, and each context a rest, the mass that it leaves to
the shorter context:

    P(word | context) = (mass + rest * P(word | shorter)) / (all the context's masses + rest)

What a pruned n-gram counted goes to its context's rest and back to its suffix, as in the revised
Kneser pruning of Siivola and others. With nothing pruned, that is the textbook model.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from burble.model.vocabulary import START
from burble.training.arrays import Floats, Ints, sum_by
from burble.training.trie import Grams, Trie

_FALLBACK_DISCOUNTS = np.array([0, 0.5, 1, 1.5])  # KenLM's, for text too small to give its own
_USUAL_COUNTS_OF_COUNTS = (
    120,
    40,
    20,
    13,
)  # n-grams seen 1 to 4 times: discounts of 0.6, 1.1 and 1.44
_MOST_OVERLAP = 0.95


@dataclass(frozen=True)
class Weights:
    """The estimate for one order."""

    masses: Floats  # by n-gram
    rests: Floats  # by context: every n-gram of the order below


def estimate(trie: Trie, counts_of_counts: Ints) -> list[Weights]:
    textbook = [_discount(trie, order, counts_of_counts[order]) for order in range(len(trie))]
    weights, overlaps = _remove_overlaps(trie, textbook, [None] * len(trie))
    if any(overlap is not None and overlap.any() for overlap in overlaps):
        weights, _ = _remove_overlaps(trie, textbook, overlaps)
    return weights


@dataclass(frozen=True)
class _Discounted:
    masses: Floats  # by n-gram
    discounts: Floats  # by context: what was taken from its n-grams
    pruned: Floats  # by context: the count of those that are gone


def _discount(trie: Trie, order: int, counts_of_counts: Ints) -> _Discounted:
    grams = trie[order]
    plain = grams.counts.astype(np.float64)
    adjusted = plain.copy()
    if order + 1 < len(trie):
        # However often a longer n-gram occurs, it counts once toward its suffix.
        longer = trie[order + 1]
        adjusted -= sum_by(longer.suffixes, longer.counts - 1, len(grams))
    if order == 0:
        plain[START] = adjusted[START] = 0
    totals = trie[order - 1].counts if order else plain.sum(keepdims=True)

    # These count the plain counts; put the adjusted ones in where they differ.
    taken = discount(adjusted, counts_of_counts[:5] - _tally(plain) + _tally(adjusted))
    return _Discounted(
        masses=adjusted - taken,
        discounts=sum_by(grams.prefixes, taken, len(totals)),
        pruned=totals - sum_by(grams.prefixes, plain, len(totals)),
    )


def _remove_overlaps(
    trie: Trie, textbook: list[_Discounted], handed_down: Sequence[Floats | None]
) -> tuple[list[Weights], list[Floats | None]]:
    """Make pruned counts reach the pruned words alone.

    A rest is shared among all words, the kept ones too. So each kept n-gram gives up as much mass
    as comes back to it that way, and the next round hands that overlap down to its suffix.
    """
    below = uniform(trie)
    weights: list[Weights] = []
    overlaps: list[Floats | None] = []
    for order, (grams, own) in enumerate(zip(trie, textbook, strict=True)):
        masses, rests, contexts = own.masses, own.discounts + own.pruned, len(own.pruned)
        if (inherited := handed_down[order]) is not None:
            masses = masses + inherited
        lower = below[grams.suffixes]
        if order:
            covered = np.minimum(sum_by(grams.prefixes, lower, contexts), _MOST_OVERLAP)
            overlap = (own.pruned / (1 - covered))[grams.prefixes] * lower
            np.minimum(overlap, masses * _MOST_OVERLAP, out=overlap)
            masses, rests = masses - overlap, rests + sum_by(grams.prefixes, overlap, contexts)
            overlaps.append(sum_by(grams.suffixes, overlap, len(below)))
        weights.append(Weights(masses, rests))
        below = interpolate(grams, weights[-1], lower)
    return weights, [*overlaps, None]


def discount(counts: Ints | Floats, few: Ints) -> Floats:
    """What to take from each count, given how many n-grams of the order have counts 0 to 4."""
    amounts = _FALLBACK_DISCOUNTS
    if few[1:5].all():
        small = np.arange(1, 4)
        ratio = few[1] / (few[1] + 2 * few[2])
        fitted = small - (small + 1) * ratio * few[2:5] / few[1:4]
        if (fitted > 0).all():
            amounts = np.append(0, fitted)
    return amounts[np.minimum(counts, 3).astype(np.intp)]


def steady(counts_of_counts: Ints) -> Ints:
    """Add a little of a usual text, since discounts from a handful of n-grams would be noise."""
    steadied = counts_of_counts.copy()
    steadied[:, 1:5] += _USUAL_COUNTS_OF_COUNTS
    return steadied


def uniform(trie: Trie) -> Floats:
    """What the unigrams back off to: the same probability for every id but `START`."""
    return np.full(1, 1 / (len(trie[0]) - 1))


def interpolate(grams: Grams, own: Weights, lower: Floats) -> Floats:
    """The probability of each n-gram's last word, from `lower`, its probability in the suffix."""
    return (own.masses + own.rests[grams.prefixes] * lower) / wholes(grams, own)[grams.prefixes]


def wholes(grams: Grams, own: Weights) -> Floats:
    """All the mass of each context."""
    return own.rests + sum_by(grams.prefixes, own.masses, len(own.rests))


def _tally(counts: Floats) -> Ints:
    return np.bincount(np.minimum(counts, 5).astype(np.intp), minlength=6)[:5]
