"""N-grams with their plain counts, as one table an order, each sorted by its words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from burble.training.arrays import WORD_BITS, WORD_MASK, Ints, Mask, pair, renumbering, sort_keys


@dataclass(frozen=True)
class Grams:
    """The n-grams of one order. Prefixes and suffixes are rows of the order below."""

    prefixes: Ints  # without the last word: the context
    words: Ints  # the last word
    counts: Ints
    suffixes: Ints = field(default_factory=lambda: np.zeros(0, np.int32))  # without the first

    def __len__(self) -> int:
        return len(self.words)


Trie = list[Grams]  # unigrams first


def merge(word_counts: Ints, parts: Sequence[list[Grams]]) -> Trie:
    """One trie from the shards' `parts`, which run from bigrams up and are emptied on the way."""
    roots = np.zeros(len(word_counts), np.int32)
    words = np.arange(len(word_counts), dtype=np.int32)
    trie = [Grams(roots, words, word_counts, roots)]
    rows_below = [words] * len(parts)  # where each part's n-grams of the order below have gone
    while parts[0]:
        pieces = [part.pop(0) for part in parts]
        keys = np.concatenate(
            [
                pair(rows[piece.prefixes], piece.words)
                for rows, piece in zip(rows_below, pieces, strict=True)
            ]
        )
        origins = sort_keys(keys)
        counts = np.concatenate([piece.counts for piece in pieces])[origins]
        rows = np.empty(len(keys), np.int32)
        rows[origins] = np.arange(len(keys), dtype=np.int32)
        rows_below = np.split(rows, np.cumsum([len(piece) for piece in pieces[:-1]], dtype=np.intp))
        prefixes, words = (keys >> WORD_BITS).astype(np.int32), (keys & WORD_MASK).astype(np.int32)
        del pieces, keys, origins
        trie.append(Grams(prefixes, words, counts, _find_suffixes(trie[-1], prefixes, words)))
    return trie


def select(trie: Trie, kept: Sequence[Mask]) -> Trie:
    """The part of `trie` that is `kept`, which must hold each of its prefixes and suffixes."""
    selected = [trie[0]]
    for grams, (kept_below, kept_here) in zip(trie[1:], pairwise(kept), strict=True):
        moved, rows = renumbering(kept_below), np.flatnonzero(kept_here)
        selected.append(
            Grams(
                moved[grams.prefixes[rows]],
                grams.words[rows],
                grams.counts[rows],
                moved[grams.suffixes[rows]],
            )
        )
    return selected


def _find_suffixes(below: Grams, prefixes: Ints, words: Ints) -> Ints:
    wanted = pair(below.suffixes[prefixes], words)
    origins = sort_keys(wanted)  # searching in order spares the cache
    suffixes = np.empty(len(words), np.int32)
    suffixes[origins] = np.searchsorted(pair(below.prefixes, below.words), wanted)
    return suffixes
