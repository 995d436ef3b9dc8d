"""Entropy pruning: rank the n-grams by what the model loses without each, and keep the best."""

import numpy as np

from burble.training.arrays import Floats, Ints, Mask, sum_by
from burble.training.estimate import discounts
from burble.training.trie import Trie


class Ranking:
    def __init__(self, trie: Trie, census: Ints) -> None:
        self._worth = _close(trie, _gains(trie, census))
        self._sorted = np.sort(np.concatenate(self._worth[1:]))

    def __len__(self) -> int:
        return len(self._sorted)

    def threshold(self, size: int) -> float:
        return float(self._sorted[-size]) if size else np.inf

    def best(self, size: int) -> list[Mask]:
        """Which n-grams to keep of each order: all unigrams, and `size` others."""
        threshold = self.threshold(size)
        kept = [np.ones(len(self._worth[0]), np.bool_), *(w > threshold for w in self._worth[1:])]
        room = size - sum(map(np.count_nonzero, kept[1:]))
        for worth, mask in zip(self._worth[1:], kept[1:], strict=True):
            ties = np.flatnonzero(worth == threshold)[:room]
            mask[ties] = True
            room -= len(ties)
        return kept


def _gains(trie: Trie, census: Ints) -> list[Floats]:
    below = trie[0].counts / trie[0].counts.sum()
    gains = [np.zeros(len(below), np.float32)]
    for order, grams in enumerate(trie[1:], start=1):
        totals = trie[order - 1].counts
        masses = grams.counts - discounts(census[order, :5])[np.minimum(grams.counts, 3)]
        rests = (totals - sum_by(grams.prefixes, masses, len(totals)))[grams.prefixes]
        lower = below[grams.suffixes]
        fitted = masses + rests * lower
        without = (masses + rests) * lower
        gains.append((fitted * np.log(fitted / without) - fitted + without).astype(np.float32))
        below = fitted / totals[grams.prefixes]
    return gains


def _close(trie: Trie, worth: list[Floats]) -> list[Floats]:
    for order in range(len(trie) - 1, 1, -1):
        np.maximum.at(worth[order - 1], trie[order].prefixes, worth[order])
        np.maximum.at(worth[order - 1], trie[order].suffixes, worth[order])
    return worth
