"""One order of n-grams as the file holds it: flat columns in trie order, checked but not decoded.

The contexts of a level are the n-grams of the level below; that of the unigrams is the empty one.
"""

from typing import Any

from burble.model import columns
from burble.model.fields import numbers, require

MASS_UNIT = 1 << 20  # masses are discounted counts, in parts of this many to an occurrence

_LEAF = columns.character(0)


class Level:
    def __init__(self, section: Any, contexts: int) -> None:
        # The palettes: most n-grams share their numbers, so a column holds indexes into these.
        self.masses = numbers(section, "masses")
        self.counts = numbers(section, "counts", least=1)
        self.rests = numbers(section, "rests", least=1)
        require(len(self.masses) == len(self.counts), '"masses" and "counts" differ in length')

        self._branching = columns.read_column(section, "branching", contexts, 2)
        self._branches = columns.RunningTotal(self._branching, _count_branches)
        self._sizes = columns.read_column(section, "sizes", self._branches.total)
        self._firsts = columns.RunningTotal(self._sizes)
        self._backoffs = columns.read_column(section, "backoffs", len(self._sizes), len(self.rests))

        self.size = self._firsts.total + len(self._sizes)
        self.gaps = columns.read_column(section, "gaps", self.size)
        self.shades = columns.read_column(section, "shades", self.size, len(self.masses))

    def has_successors(self, context: int) -> bool:
        return self._branching[context] != _LEAF

    def successors(self, context: int) -> tuple[int, int, int]:
        """Where a context's n-grams start and stop, and the mass that it leaves to the shorter."""
        branch = self._branches.before(context)
        size, backoff = columns.values(self._sizes[branch] + self._backoffs[branch])
        start = self._firsts.before(branch) + branch
        return start, start + size + 1, self.rests[backoff]


def _count_branches(branching: str) -> int:
    return len(branching) - branching.count(_LEAF)
