"""Count the n-grams of every shard, and merge those that have a chance of fitting the budget.

Plain counts are all that is needed: `estimate` derives Kneser-Ney's continuation counts from them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from burble.executors import ordered_map
from burble.model.vocabulary import END
from burble.training import trie
from burble.training.arrays import (
    WORD_BITS,
    WORD_MASK,
    Ints,
    pair,
    renumbering,
    run_lengths,
    run_starts,
    sort_keys,
)
from burble.training.machine import Machine, Store
from burble.training.settings import Progress
from burble.training.shards import Deal, Shard
from burble.training.trie import Grams, Trie

_HIGHEST_FLOOR = 4096
_PILOT_EVERY = 24  # shards
_BYTES_A_ROW = 80
_BYTES_A_CANDIDATE, _BYTES_A_KEPT = 30, 70  # an n-gram, from here to the finished file


@dataclass(frozen=True)
class Counts:
    trie: Trie
    counts_of_counts: (
        Ints  # orders × counts: how many n-grams of the corpus occur that often, kept or not
    )
    complete: bool  # every n-gram that may be kept is in the trie


def count(
    deal: Deal,
    word_counts: Ints,
    wanted: int | None,
    least: Sequence[int],
    machine: Machine,
    store: Store,
    progress: Progress,
) -> Counts:
    """At least the `wanted` number of n-grams, the commonest, or all of them.

    One that is rarer than the `least` count of its order, from 2 up, is never kept.
    """
    shards = deal.shards
    tasks = [shard.size * _BYTES_A_ROW for shard in shards]
    machine.reserve("counting", 0, tasks)
    floors = list(map(max, least, _choose_floors(shards, wanted, machine, store)))
    counts_of_counts = np.zeros((len(floors), _HIGHEST_FLOOR + 1), np.int64)
    counts_of_counts[0] = _count_counts(deal.endings[deal.endings > 0])
    parts = [_endings(deal.endings, floors)]
    candidates = len(parts[0][0])
    for part, shard_counts in _count_shards(shards, floors, machine, store):
        parts.append(part)
        counts_of_counts += shard_counts
        candidates += sum(map(len, part))
        kept = candidates if wanted is None else min(candidates, wanted // 2)
        machine.reserve("counting", 0, tasks)
        machine.reserve(
            "the n-grams of this --budget", candidates * _BYTES_A_CANDIDATE + kept * _BYTES_A_KEPT
        )
        progress("Counting", (len(parts) - 1) / len(shards))
    return Counts(
        trie=trie.merge(word_counts, parts),
        counts_of_counts=np.vstack([_count_counts(word_counts[END:]), counts_of_counts]),
        complete=candidates
        == sum(row[floor:].sum() for row, floor in zip(counts_of_counts, least, strict=True)),
    )


def _endings(endings: Ints, floors: list[int]) -> list[Grams]:
    """The bigrams that end sentences, in the shape of a shard's n-grams."""
    lasts = np.flatnonzero(endings >= floors[0]).astype(np.int32)
    bigrams = Grams(lasts, np.full_like(lasts, END), endings[lasts].astype(np.int32))
    return [bigrams] + [Grams(lasts[:0], lasts[:0], lasts[:0])] * (len(floors) - 1)


def _choose_floors(
    shards: Sequence[Shard], wanted: int | None, machine: Machine, store: Store
) -> list[int]:
    """The least count of a candidate in each order from 2 up, judged from a few shards.

    A floor is never above that of the next order, so prefixes and suffixes are candidates too.
    """
    floors = [1] * (shards[0].order - 1)
    rows = sum(shard.size for shard in shards)
    if wanted is None or rows * len(floors) <= 2 * wanted:
        return floors
    # Shards of middling size, since a large one is mostly the repeats of a single bigram.
    by_size = sorted(shards, key=lambda shard: shard.size)
    pilots = by_size[len(shards) // 2 :][: -(-len(shards) // _PILOT_EVERY)]
    counted = _count_shards(pilots, [rows + 1] * len(floors), machine, store)
    counts_of_counts = np.stack([shard_counts for _, shard_counts in counted]).sum(axis=0)
    counts_of_counts = counts_of_counts * len(shards) // len(pilots)
    left = counts_of_counts.sum()
    for _ in range(1, _HIGHEST_FLOOR):
        for order in reversed(range(len(floors))):
            left -= counts_of_counts[order, floors[order]]
            if left < wanted:
                return floors
            floors[order] += 1
    return floors


def _count_shards(
    shards: Sequence[Shard], floors: list[int], machine: Machine, store: Store
) -> Iterator[tuple[list[Grams], Ints]]:
    task = partial(_count_shard, store, floors)
    return ordered_map(machine.executor, task, shards, 2 * machine.workers)


def _count_shard(store: Store, floors: list[int], shard: Shard) -> tuple[list[Grams], Ints]:
    """A shard's n-grams that reach `floors`, from bigrams up, and how often all occur.

    Rows are sorted a word at a time, by a key of the n-gram that they began with and their next.
    """
    rows = shard.read(store)
    live = np.arange(len(rows))  # rows whose sentence has not ended
    prefixes: Ints = rows[:, 0]
    moved = None  # the row in `part` of each prefix; first words are their own
    part, counts_of_counts = [], []
    for column, floor in enumerate(floors, start=1):
        keys = pair(prefixes, rows[:, column][live])
        live = live[sort_keys(keys)]
        starts = run_starts(keys)
        counts = run_lengths(starts, len(keys))
        counts_of_counts.append(_count_counts(counts))

        kept = counts >= floor
        distinct = keys[starts[kept]]
        contexts: Ints = (distinct >> WORD_BITS).astype(np.int32)
        words = (distinct & WORD_MASK).astype(np.int32)
        if moved is not None:
            contexts = moved[contexts]
        part.append(Grams(contexts, words, counts[kept].astype(np.int32)))
        if column < len(floors):
            moved = renumbering(kept)
            going_on = keys & WORD_MASK != END
            prefixes = np.repeat(np.arange(len(starts), dtype=np.int32), counts)[going_on]
            live = live[going_on]
    return part, np.stack(counts_of_counts)


def _count_counts(counts: Ints) -> Ints:
    capped = np.minimum(counts, _HIGHEST_FLOOR).astype(np.intp, copy=False)
    return np.bincount(capped, minlength=_HIGHEST_FLOOR + 1).astype(np.int64)
