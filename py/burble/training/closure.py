"""A trie from n-grams that were counted elsewhere, and may lack their prefixes and suffixes.

An n-gram occurs at least as often as all the longer ones that begin with it, and as all that end
with it. So one that is missing gets that count, and one that is listed with less is raised to it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from burble.training.arrays import Ints, pair, sum_by
from burble.training.trie import Grams, Trie


class Listed(NamedTuple):
    """N-grams of one length, in any order. The counts of equal ones add up."""

    ngrams: Ints  # n-grams × length: word ids
    counts: Ints


def close(table: Sequence[Listed], vocabulary_size: int) -> Trie:
    every_word = np.arange(vocabulary_size, dtype=np.int32)[:, None]
    table = [*table, Listed(every_word, np.zeros(vocabulary_size, np.int64))]
    longest = max(part.ngrams.shape[1] for part in table)
    longer = Listed(np.zeros((0, longest + 1), np.int32), np.zeros(0, np.int64))
    trie: Trie = []
    for length in range(longest, 0, -1):
        parts = [part for part in table if part.ngrams.shape[1] == length]
        halves = [longer.ngrams[:, :-1], longer.ngrams[:, 1:]]
        ngrams, rows = _distinct(np.concatenate([*halves, *(part.ngrams for part in parts)]))
        prefixes, suffixes, own = np.split(rows, [len(longer.counts), 2 * len(longer.counts)])
        listed = np.concatenate([longer.counts[:0], *(part.counts for part in parts)])
        bounds = (prefixes, longer.counts), (suffixes, longer.counts), (own, listed)
        counts = np.stack([sum_by(at, values, len(ngrams)) for at, values in bounds])
        trie.append(Grams(prefixes, longer.ngrams[:, -1].copy(), longer.counts, suffixes))
        longer = Listed(ngrams, counts.max(axis=0).astype(np.int64))
    roots = np.zeros(vocabulary_size, np.int32)
    return [Grams(roots, every_word[:, 0], longer.counts, roots), *trie[:0:-1]]


def spell(trie: Trie) -> list[Listed]:
    """Each order of `trie` as a list, in the same rows."""
    table, ngrams = [], np.zeros((1, 0), np.int32)
    for grams in trie:
        ngrams = np.column_stack([ngrams[grams.prefixes], grams.words])
        table.append(Listed(ngrams, grams.counts))
    return table


def _distinct(ngrams: Ints) -> tuple[Ints, Ints]:
    """The distinct n-grams, sorted by their words, and the row that each has gone to."""
    rows = np.zeros(len(ngrams), np.intp)
    for words in ngrams.T:
        _, firsts, rows = np.unique(pair(rows, words), return_index=True, return_inverse=True)
    return ngrams[firsts], rows.astype(np.int32)
