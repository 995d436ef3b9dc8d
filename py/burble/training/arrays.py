"""The few array operations that every stage leans on. All are safe where `intp` has 32 bits."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

WORD_BITS = 20  # enough for `MOST_WORDS`
WORD_MASK = (1 << WORD_BITS) - 1


def pair(prefixes: Ints, words: Ints) -> Ints:
    """One int64 key for each prefix and word, which sorts as the pair does."""
    keys = prefixes.astype(np.int64)
    keys <<= WORD_BITS
    keys |= words
    return keys


def sort_keys(keys: Ints) -> Ints:
    """Sort int64 `keys` in place, stably, and return where each came from.

    A plain sort is several times faster than `argsort`, so the index rides in the key's low bits.
    """
    index_bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + index_bits > 64:
        origins = np.argsort(keys, kind="stable")
        keys[:] = keys[origins]
        return origins
    packed = keys.view(np.uint64)
    packed <<= index_bits
    packed |= np.arange(len(keys), dtype=np.uint32)
    packed.sort()
    origins = (keys & ((1 << index_bits) - 1)).astype(np.intp, copy=False)
    packed >>= index_bits
    return origins


def run_starts(values: Ints) -> Ints:
    """The index at which each run of equal values begins."""
    changes = np.ones(len(values), np.bool_)
    np.not_equal(values[1:], values[:-1], out=changes[1:])
    return np.flatnonzero(changes)


def run_lengths(starts: Ints, length: int) -> Ints:
    return np.diff(starts, append=length)


def sum_by(groups: Ints, values: Ints | Floats, size: int) -> Floats:
    """The sum of `values` in each group from 0 to `size`."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def renumbering(kept: Mask) -> Ints:
    """For each kept item, its index among the kept."""
    return np.cumsum(kept, dtype=np.int32) - 1


def spill_view(array: Ints) -> memoryview:
    """The bytes of a contiguous array, for a `Store`."""
    return array.reshape(-1).view(np.uint8).data
