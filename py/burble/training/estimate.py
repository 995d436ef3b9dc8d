"""Interpolated modified Kneser-Ney (Chen and Goodman) for any part of the counts.

Each n-gram gets a mass, its discounted count, and each context a rest, the mass that it leaves to
the shorter context:

    P(word | context) = (mass + rest * P(word | shorter)) / (all the context's masses + rest)

What a pruned n-gram counted goes to its context's rest and back to its suffix, as in the revised
Kneser pruning of Siivola and others. With nothing pruned, that is the textbook model.
"""

from dataclasses import dataclass

import numpy as np

from burble.model.vocabulary import END, START
from burble.training.arrays import Floats, Ints, sum_by
from burble.training.trie import Grams, Trie

_FALLBACK_DISCOUNTS = np.array([0, 0.5, 1, 1.5])  # KenLM's, for text too small to give its own


@dataclass(frozen=True)
class Weights:
    """The estimate for one order."""

    masses: Floats  # by n-gram
    rests: Floats  # by context: every n-gram of the order below


def estimate(trie: Trie, census: Ints) -> list[Weights]:
    weights = []
    for order, grams in enumerate(trie):
        plain = grams.counts.astype(np.float64)
        adjusted = plain.copy()
        if order + 1 < len(trie):
            # However often a longer n-gram occurs, it counts once toward its suffix.
            longer = trie[order + 1]
            adjusted -= sum_by(longer.suffixes, longer.counts - 1, len(grams))
        if order == 0:
            plain[START] = adjusted[START] = 0
        context_counts = trie[order - 1].counts if order else plain.sum(keepdims=True)

        # The census is of plain counts; put the adjusted ones in where they differ.
        few = census[order, :5] - _tally(plain) + _tally(adjusted)
        discounted = discounts(few)[np.minimum(adjusted, 3).astype(np.intp)]
        spoken_for = sum_by(grams.prefixes, plain - discounted, len(context_counts))
        weights.append(Weights(adjusted - discounted, context_counts - spoken_for))
    return weights


def discounts(few: Ints) -> Floats:
    """What to take from counts of 0, 1, 2 and more, given how many n-grams have counts 0 to 4."""
    if not few[1:].all():
        return _FALLBACK_DISCOUNTS
    counts = np.arange(1, 4)
    ratio = few[1] / (few[1] + 2 * few[2])
    amounts = counts - (counts + 1) * ratio * few[2:] / few[1:4]
    return np.append(0, amounts) if (amounts > 0).all() else _FALLBACK_DISCOUNTS


def interpolate(trie: Trie, weights: list[Weights]) -> list[Floats]:
    """The probability of each n-gram's last word in its context."""
    below: Floats = np.full(1, 1 / (len(trie[0]) - END))
    probabilities = []
    for grams, own in zip(trie, weights, strict=True):
        shared = own.rests[grams.prefixes] * below[grams.suffixes]
        below = (own.masses + shared) / wholes(grams, own)[grams.prefixes]
        probabilities.append(below)
    return probabilities


def wholes(grams: Grams, own: Weights) -> Floats:
    """All the mass of each context."""
    return own.rests + sum_by(grams.prefixes, own.masses, len(own.rests))


def _tally(counts: Floats) -> Ints:
    return np.bincount(np.minimum(counts, 5).astype(np.intp), minlength=6)[:5]
