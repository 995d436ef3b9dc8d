"""Deal the corpus into shards that can be counted alone, each in a worker's memory.

Every position becomes a row of `order` tokens, and goes to the shard that its first two pick. So
all n-grams that begin with the same bigram meet in one shard. How the corpus is dealt depends on
its length alone, never on the machine, and that is why every machine writes the same bytes.
"""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from burble.executors import ordered_map
from burble.model.vocabulary import END
from burble.training.arrays import Ints, spill_view
from burble.training.corpus import Block, Corpus
from burble.training.lexicon import Lexicon
from burble.training.machine import Machine, Store
from burble.training.settings import Progress

_ROWS_A_SHARD = 1_000_000
_MOST_SHARDS = 1 << 15


@dataclass(frozen=True)
class Shard:
    """A stretch of rows in each of several stored piles."""

    piles: list[str]
    starts: Ints
    stops: Ints
    order: int

    @property
    def size(self) -> int:
        return int((self.stops - self.starts).sum())

    def read(self, store: Store) -> Ints:
        """Rows × order. Whatever follows `END` in a row belongs to another sentence."""
        row = 4 * self.order
        spans = zip(self.piles, self.starts.tolist(), self.stops.tolist(), strict=True)
        data = b"".join(store.get(pile, start * row, stop * row) for pile, start, stop in spans)
        return np.frombuffer(data, np.int32).reshape(-1, self.order)


@dataclass(frozen=True)
class Deal:
    shards: list[Shard]
    # How often each word ends a sentence. As rows, the final periods would all fall in one shard.
    endings: Ints


def deal(
    corpus: Corpus, lexicon: Lexicon, order: int, machine: Machine, store: Store, progress: Progress
) -> Deal:
    shards = min(-(-corpus.length // _ROWS_A_SHARD), _MOST_SHARDS)
    task = partial(_deal_block, store, order, shards)
    tasks = ((block, lexicon.ids[block.types(store)]) for block in corpus.blocks)
    bounds, endings = [], np.zeros(len(lexicon.words), np.int64)
    for pile_bounds, last_words in ordered_map(machine.executor, task, tasks, 2 * machine.workers):
        bounds.append(pile_bounds)
        endings += np.bincount(last_words, minlength=len(endings))
        progress("Sorting", len(bounds) / len(corpus.blocks))
    piles = [_pile(block) for block in corpus.blocks]
    edges = np.stack(bounds, axis=1)  # (shards + 1) × piles
    return Deal([Shard(piles, *edge, order) for edge in pairwise(edges)], endings)


def _pile(block: Block) -> str:
    return f"{block.name}.rows"


def _deal_block(
    store: Store, order: int, shards: int, task: tuple[Block, Ints]
) -> tuple[Ints, Ints]:
    """Store a block's rows as one pile. Return the shards' bounds and the last words."""
    block, ids = task
    tokens = ids.ravel().take(block.codes(store))
    padded = np.concatenate([tokens, np.full(order, END, np.int32)])
    ends = tokens == END
    lasts = np.roll(ends, -1)
    places = np.flatnonzero(~(ends | lasts))
    picks = _pick_shards(padded[:-1], padded[1:], shards)[places]
    places = places[np.argsort(picks, kind="stable")]  # a radix sort, on 16 bits
    store.put(_pile(block), spill_view(sliding_window_view(padded, order)[places]))
    bounds = np.concatenate([[0], np.cumsum(np.bincount(picks, minlength=shards))])
    return bounds.astype(np.int32), tokens[lasts]


def _pick_shards(firsts: Ints, seconds: Ints, shards: int) -> Ints:
    mixed = firsts.view(np.uint32) * np.uint32(0x9E3779B1) + seconds.view(np.uint32)
    mixed ^= mixed >> 15
    mixed *= np.uint32(0x85EBCA6B)
    picks: Ints = ((mixed >> 16) * np.uint32(shards) >> 16).astype(np.int16)
    return picks
