"""A model's successors as tables to rank. They are views: only the rankings take memory."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from burble.model.context import Context
from burble.model.vocabulary import UNKNOWN, Vocabulary
from burble.predict.ranking import Table
from burble.predict.spellings import Spellings, Variants
from burble.predict.terms import Masses

_LARGE = 100  # successors: from here on, a context's table is worth keeping
_TABLES_KEPT = 128
_SPELLINGS_KEPT = 1024


class Successors:
    def __init__(
        self, names: Sequence[str], ids_of: Callable[[str], Sequence[int]], context: Context
    ) -> None:
        """`names` is by id and `ids_of` its inverse. Ids with one name count as one word."""
        self.context, self.ids_of, self.masses = context, ids_of, Masses(context)
        ids, weights = context.words, context.weights
        first = bisect_right(ids, UNKNOWN)

        def weight(name: str) -> int:
            total = 0
            for word in ids_of(name):
                place = bisect_left(ids, word, first)
                if place < len(ids) and ids[place] == word:
                    total += weights[place]
            return total

        totals: dict[str, int] = {}
        for word, own in zip(ids[first:], weights[first:], strict=True):
            name = names[word]
            totals[name] = totals[name] + own if name in totals else own
        self.table = Table(sorted(totals, key=totals.__getitem__, reverse=True), weight)

    def places(self, name: str) -> list[int]:
        """Where the context's lists hold this word."""
        ids = self.context.words
        return [bisect_left(ids, word) for word in self.ids_of(name) if self.context.count(word)]


def tabulate(
    names: Sequence[str], ids_of: Callable[[str], Sequence[int]]
) -> Callable[[Context], Successors]:
    """`Successors` for any context, with the large ones kept."""
    small = partial(Successors, names, ids_of)
    large, root = lru_cache(_TABLES_KEPT)(small), lru_cache(1)(small)
    return lambda context: (
        root if context.shorter is None else large if len(context.words) >= _LARGE else small
    )(context)


class Index:
    """A model's words and successors by spelling."""

    def __init__(self, vocabulary: Vocabulary, root: Context) -> None:
        self.words, self.variants = vocabulary.words, Variants(vocabulary)
        ids_of = lru_cache(_SPELLINGS_KEPT)(self.variants.of)
        self.by_spelling = tabulate(self.variants.spelling, ids_of)
        self.spellings = Spellings(self.by_spelling(root).table.ranked)
