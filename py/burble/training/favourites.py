"""The bigrams that must survive pruning and quantising, however little they add to likelihood.

`greedy` always takes a word's most frequent successor, and a sentence that has to contain a word
needs a way to it.
"""

import numpy as np

from burble.model.vocabulary import UNKNOWN
from burble.training.arrays import Ints, Mask
from burble.training.trie import Grams


def essential_bigrams(bigrams: Grams, is_word: Mask) -> Mask:
    """Each token's most frequent next word, and its most frequent predecessor."""
    onward = _first_best(bigrams.prefixes, bigrams.counts * is_word[bigrams.words], len(is_word))
    back = _first_best(bigrams.words, bigrams.counts * (bigrams.prefixes != UNKNOWN), len(is_word))
    essential = np.zeros(len(bigrams), np.bool_)
    essential[onward] = essential[back] = True
    return essential


def upsets(bigrams: Grams, is_word: Mask, rounded: Ints) -> Mask:
    """The bigrams whose `rounded` counts catch up with the most frequent, and that one too."""
    contexts, size, wordy = bigrams.prefixes, len(is_word), is_word[bigrams.words]
    counts = bigrams.counts * wordy
    best = wordy & (counts == _highest(contexts, counts, size)[contexts])
    upstarts: Mask = wordy & ~best & (rounded >= _highest(contexts, rounded * best, size)[contexts])
    upset = np.bincount(contexts[upstarts], minlength=size) > 0
    upstarts[best & upset[contexts]] = True
    return upstarts


def _first_best(groups: Ints, counts: Ints, size: int) -> Ints:
    best = np.flatnonzero((counts == _highest(groups, counts, size)[groups]) & (counts > 0))
    return best[np.unique(groups[best], return_index=True)[1]]


def _highest(groups: Ints, counts: Ints, size: int) -> Ints:
    highest = np.zeros(size, counts.dtype)
    np.maximum.at(highest, groups, counts)
    return highest
