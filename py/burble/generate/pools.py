"""Weighted candidates, kept ready to draw from, so that a token costs a look-up and a bisection."""

import sys
from array import array
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping
from heapq import nlargest
from itertools import accumulate, pairwise
from operator import itemgetter
from random import Random
from weakref import WeakKeyDictionary

from burble.generate.chance import draw, tempered
from burble.model.ngrams import Context
from burble.model.tables import Tables

# Pools of a model, of about 600 bytes each. A browser's heap is small, and never shrinks.
_MOST_KEPT = 10_000 if sys.platform == "emscripten" else 150_000
_TRIES = 6


class Pool:
    __slots__ = ("_bounds", "_words")

    def __init__(self, weights: Mapping[int, int]) -> None:
        self._words = tuple(sorted(weights, key=weights.__getitem__, reverse=True))
        self._bounds = array("q", accumulate(map(weights.__getitem__, self._words), initial=0))

    def without(
        self, barred: Collection[int], recent: Collection[int] = ()
    ) -> Iterator[tuple[int, int]]:
        """The other words with their weights, heaviest first."""
        for word, (low, high) in zip(self._words, pairwise(self._bounds), strict=True):
            if word not in barred and word not in recent:
                yield word, high - low

    def draw(
        self, barred: Collection[int], recent: Collection[int], temperature: float, rng: Random
    ) -> int | None:
        """A word that is in neither collection, if there is one."""
        words, bounds = self._words, self._bounds
        if temperature == 1 and words:  # most words are allowed, so try before sifting
            for _ in range(_TRIES):
                word = words[bisect_right(bounds, rng.getrandbits(32) * bounds[-1] >> 32) - 1]
                if word not in barred and word not in recent:
                    return word
        if left := dict(self.without(barred, recent)):
            return list(left)[draw(tempered(list(left.values()), temperature), rng)]
        return None


class Pools(dict[tuple[int, ...], Pool]):
    """One model's pools, by the tokens that they follow. A style says how to `gather` one."""

    def __init__(self, tables: Tables, gather: "Gather") -> None:
        self.ngrams, self.names, self._gather = tables.ngrams, tables.vocabulary.words, gather
        self._commonest: dict[int, list[tuple[int, int]]] = {}

    def __missing__(self, last: tuple[int, ...]) -> Pool:
        if len(self) >= _MOST_KEPT:
            self.clear()
            self._commonest.clear()
        pool = self[last] = Pool(self._gather(self, last))
        return pool

    def commonest(self, context: Context, top: int) -> list[tuple[int, int]]:
        """The `top` successors with their counts. A style always asks for the same number."""
        seen = filter(itemgetter(1), zip(context.words, context.counts, strict=True))
        if len(context.words) <= top:
            return list(seen)
        if context.node not in self._commonest:
            self._commonest[context.node] = nlargest(top, seen, key=itemgetter(1))
        return self._commonest[context.node]


Gather = Callable[[Pools, tuple[int, ...]], Mapping[int, int]]
_kept: WeakKeyDictionary[Tables, dict[Gather, Pools]] = WeakKeyDictionary()


def pools_for(tables: Tables, gather: Gather) -> Pools:
    styles = _kept.setdefault(tables, {})
    if gather not in styles:
        styles[gather] = Pools(tables, gather)
    return styles[gather]
