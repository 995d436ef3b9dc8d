"""Look up the classes of words, which tell the parser about those that its treebank lacked."""

from collections.abc import Mapping, Sequence
from zlib import crc32

import numpy as np

from burble.text.archaisms import modern
from burble.training.arrays import Ints


def class_key(word: str) -> int:
    """The hash under which the weights keep a word's class."""
    return crc32(word.encode(errors="replace")) >> 6


def word_classes(words: Sequence[str], weights: Mapping[str, Ints]) -> Ints:
    """As spelt; else without capitals; else by the last part of a compound. 0 where all fail."""
    keys, found = np.cumsum(weights["key_gaps"], dtype=np.int64), np.zeros(len(words), np.int32)
    for respell in (str, lambda word: modern(word.lower()), lambda word: word.rpartition("-")[2]):
        lacking = np.flatnonzero(found == 0)
        wanted = np.array([class_key(respell(words[at])) for at in lacking.tolist()], np.int64)
        places = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
        found[lacking] = weights["classes"][places] * (keys[places] == wanted)
    return found
