"""Entropy pruning: rank n-grams by the likelihood that each adds for the bits that it takes.

Both depend on what else is kept, so they are judged against a draft of about the final size. The
first draft is simply the commonest n-grams.
"""

from dataclasses import dataclass

import numpy as np

from burble.training.arrays import Floats, Ints, Mask, run_lengths, run_starts
from burble.training.estimate import Weights, discount, estimate, interpolate, uniform, wholes
from burble.training.trie import Grams, Trie, select

_ROUNDS = 2
_FIXED_BITS = 10  # of an n-gram's cost, beside the gap that names its word
_DOUBT = 0.6  # occurrences that are put down to luck, since n-grams are chosen for being frequent
_PLAIN_WORTH = 0.005  # nats an occurrence: `classic` wants what is frequent, surprising or not
_ESSENTIAL = 1000
_PIECE = 1 << 16  # n-grams appraised at a time, which spares both memory and the cache


@dataclass(frozen=True)
class Ranking:
    """Each n-gram's worth in nats a bit. A prefix or suffix is worth what needs it, or more."""

    worth: list[Floats]  # by order, from bigrams up
    unigrams: int

    def _threshold(self, size: int) -> float:
        """The worth of the least of the best `size` n-grams."""
        everything = np.concatenate(self.worth)
        everything.partition(-size)
        return float(everything[-size]) if size else np.inf

    def best(self, size: int) -> list[Mask]:
        """What to keep of each order: all unigrams and `size` others. Ties go to the shorter."""
        threshold = self._threshold(size)
        kept = [worth > threshold for worth in self.worth]
        room = size - sum(map(np.count_nonzero, kept))
        for worth, mask in zip(self.worth, kept, strict=True):
            ties = np.flatnonzero(worth == threshold)[:room]
            mask[ties] = True
            room -= len(ties)
        return [np.ones(self.unigrams, np.bool_), *kept]


def rank(trie: Trie, counts_of_counts: Ints, size: int, essential: Mask, joints: float) -> Ranking:
    """Rank for a model of about `size` n-grams. The `essential` bigrams come before all others.

    `joints` weighs what the writer gains against likelihood; at 0, likelihood alone counts.
    """
    ranking = Ranking([grams.counts.astype(np.float32) for grams in trie[1:]], len(trie[0]))
    for _ in range(_ROUNDS):
        worth = _appraise(trie, counts_of_counts, ranking.best(size), joints)
        worth[0][essential] += _ESSENTIAL
        for order in range(len(trie) - 1, 1, -1):
            for needed in (trie[order].prefixes, trie[order].suffixes):
                np.maximum.at(worth[order - 2], needed, worth[order - 1])
        ranking = Ranking(worth, len(trie[0]))
    return ranking


def _appraise(trie: Trie, counts_of_counts: Ints, kept: list[Mask], joints: float) -> list[Floats]:
    draft = select(trie, kept)
    weights = estimate(draft, counts_of_counts)
    below = interpolate(draft[0], weights[0], uniform(trie))
    del draft
    places: Ints = np.arange(len(below), dtype=np.int32)
    worth: list[Floats] = []
    for order, grams in enumerate(trie[1:], start=1):
        # What the draft lacks has no mass and, as a context, leaves everything to the shorter.
        masses, rests = np.zeros(len(grams)), trie[order - 1].counts.astype(np.float64)
        masses[kept[order]], rests[kept[order - 1]] = weights[order].masses, weights[order].rests
        totals = wholes(grams, Weights(masses, rests))
        siblings = _kept_siblings_before(grams, kept[order])
        rates = np.empty(len(grams), np.float32)
        for start in range(0, len(grams), _PIECE):
            rows = slice(start, start + _PIECE)
            prefixes, suffixes = grams.prefixes[rows], grams.suffixes[rows]
            lower, rest = below[suffixes], rests[prefixes]
            gains = _gains(
                grams.counts[rows], (rest + masses[rows]) * lower, counts_of_counts[order]
            )
            if joints and worth:
                halves = trie[order - 1].counts
                gains += joints * _joint_gains(
                    order, grams.counts[rows], np.minimum(halves[prefixes], halves[suffixes])
                )
            rate = gains / (_FIXED_BITS + np.log2(1 + places[suffixes] / (siblings[rows] + 1)))
            if worth:
                # An n-gram helps to pay for a prefix or suffix that would not pay for itself.
                weakest = np.minimum(worth[-1][prefixes], worth[-1][suffixes])
                rate = np.minimum(rate, (rate + weakest) / 2)
            rates[rows] = rate
            masses[rows] = (masses[rows] + rest * lower) / totals[prefixes]
        worth.append(rates)
        below, places = masses, siblings  # the masses have become probabilities
    return worth


def _gains(counts: Ints, expected: Floats, counts_of_counts: Ints) -> Floats:
    """The Poisson deviance, in nats, of each discounted count from what back-off expects."""
    seen = counts - discount(counts, counts_of_counts)
    seen *= seen / (seen + _DOUBT)
    np.maximum(seen, expected, out=seen)
    gains: Floats = seen * np.log(seen / expected) - seen + expected
    return gains + _PLAIN_WORTH * counts


def _joint_gains(order: int, counts: Ints, rarer_half: Ints) -> Floats:
    """What a long n-gram is worth to the writer, however little it surprises.

    New sentences are spliced where phrases overlap, so one whose halves both recur is a joint.
    """
    recurrence = 2 * np.minimum(counts - 1, 4)
    gains: Floats = recurrence + (0.7 if order == 2 else 1.4) * np.minimum(np.log2(rarer_half), 3)
    return gains


def _kept_siblings_before(grams: Grams, kept: Mask) -> Ints:
    before = np.cumsum(kept, dtype=np.int32) - kept
    starts = run_starts(grams.prefixes)
    return before - np.repeat(before[starts], run_lengths(starts, len(grams)))
