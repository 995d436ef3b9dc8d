"""One order of n-grams as the file holds it: flat columns in trie order, checked but not decoded.

An n-gram is a branch if it has successors in the next order, and a leaf if not. Totals kept at
every few dozen rows find a branch's successors without an index of them all.
"""

from array import array
from itertools import accumulate
from typing import Any

from burble.model import columns
from burble.model.fields import numbers, require

LARGEST_COUNT = 2**40  # so that a context's counts add up within 64 bits
_ROWS_A_BLOCK = 512
_BRANCHES_A_BLOCK = 32
_IS_ODD_BIN = bytes((low_byte - columns.ZERO) % 2 for low_byte in range(256))


class Level:
    """`masses`, `counts` and `rests` are indexed by the code point of a character of `bins`."""

    def __init__(self, section: Any, below: "Level | None", unigrams: int) -> None:
        self.size = unigrams
        if below is not None:
            self.sizes = columns.read_column(section, "sizes", below.branch_count)
            starts = range(0, len(self.sizes), _BRANCHES_A_BLOCK)
            blocks = (self.sizes[start : start + _BRANCHES_A_BLOCK] for start in starts)
            self._size_totals = array("q", accumulate(map(columns.total, blocks), initial=0))
            self.size = self._size_totals[-1] + len(self.sizes)
            self.gaps = columns.read_column(section, "gaps", self.size, unigrams)

        masses, counts, rests = (numbers(section, key, 1) for key in ("masses", "counts", "rests"))
        agree = len(masses) == len(counts) and len(rests) == len(masses) // 2
        require(agree, '"masses", "counts" and "rests" disagree in length')
        require(max(counts, default=0) <= LARGEST_COUNT, '"counts" holds a number out of range')
        rests_by_bin = [0] * len(masses)
        rests_by_bin[1::2] = rests
        self.masses, self.counts, self.rests = map(
            columns.by_code_point, (masses, counts, rests_by_bin)
        )
        self.bins = columns.read_column(section, "shades", self.size, len(masses))

        self.is_branch = self.bins.encode("utf-32-le")[::4].translate(_IS_ODD_BIN)
        starts = range(0, self.size, _ROWS_A_BLOCK)
        branches = (self.is_branch.count(1, start, start + _ROWS_A_BLOCK) for start in starts)
        self._branch_totals = array("q", accumulate(branches, initial=0))
        self.branch_count: int = self._branch_totals[-1]

    def successors(self, below: "Level", row: int) -> tuple[int, int]:
        """The rows where the successors of a branch of the level below start and stop."""
        block = row // _ROWS_A_BLOCK
        branch = below._branch_totals[block] + below.is_branch.count(1, block * _ROWS_A_BLOCK, row)
        block = branch // _BRANCHES_A_BLOCK
        start = self._size_totals[block] + branch
        start += columns.total(self.sizes[block * _BRANCHES_A_BLOCK : branch])
        return start, start + 1 + columns.value(self.sizes[branch])
