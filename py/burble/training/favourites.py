"""The bigrams that must survive pruning and quantising, however little they add to likelihood.

`greedy` always takes a word's most frequent successor, and a sentence that has to contain a word
needs a way to it.
"""

import numpy as np

from burble.model.vocabulary import UNKNOWN
from burble.training.arrays import Ints, Mask
from burble.training.trie import Grams

_CLOSE = 0.6  # a count this near the best might overtake it when both are rounded


def essential_bigrams(bigrams: Grams, is_word: Mask) -> Mask:
    """Each token's most frequent next word, and its most frequent predecessor."""
    onward = _first_best(bigrams.prefixes, bigrams.counts * is_word[bigrams.words], len(is_word))
    back = _first_best(bigrams.words, bigrams.counts * (bigrams.prefixes != UNKNOWN), len(is_word))
    essential = np.zeros(len(bigrams), np.bool_)
    essential[onward] = essential[back] = True
    return essential


def rival_bigrams(bigrams: Grams, is_word: Mask) -> Mask:
    """Those in a close race to be a token's most frequent next word."""
    counts = bigrams.counts * is_word[bigrams.words]
    close = counts > _CLOSE * _highest(bigrams.prefixes, counts, len(is_word))[bigrams.prefixes]
    runners = np.bincount(bigrams.prefixes[close], minlength=len(is_word))
    rivals: Mask = close & (runners[bigrams.prefixes] > 1)
    return rivals


def _first_best(groups: Ints, counts: Ints, size: int) -> Ints:
    best = np.flatnonzero((counts == _highest(groups, counts, size)[groups]) & (counts > 0))
    return best[np.unique(groups[best], return_index=True)[1]]


def _highest(groups: Ints, counts: Ints, size: int) -> Ints:
    highest = np.zeros(size, counts.dtype)
    np.maximum.at(highest, groups, counts)
    return highest
