"""Columns: long lists of small numbers, stored as JSON strings of one character a number.

A string parses at the speed of copying, stays compact in memory, and can be read a slice at a time.
"""

import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from burble.model.fields import field, require

ZERO = ord("#")  # the first character past those that JSON escapes
SURROGATES = range(0xD800, 0xE000)  # skipped, as UTF-8 cannot hold them
LIMIT = 0x110000 - ZERO - len(SURROGATES)  # every number in a column is below this

_FIRST_SKIPPED = SURROGATES.start
_HIGH_ZERO = ZERO + len(SURROGATES)
_BLOCK = 256


def character(value: int) -> str:
    return chr(value + (ZERO if value + ZERO < _FIRST_SKIPPED else _HIGH_ZERO))


def values(column: str) -> list[int]:
    return [code - (ZERO if code < _FIRST_SKIPPED else _HIGH_ZERO) for code in map(ord, column)]


def total(column: str) -> int:
    if column.isascii():
        return sum(column.encode()) - ZERO * len(column)
    return sum(values(column))


def read_column(section: Any, key: str, length: int, limit: int = LIMIT) -> str:
    """The column under `key`, checked to hold `length` numbers, all below `limit`."""
    column = field(section, key, str)
    require(len(column) == length, f'"{key}" holds {len(column):,} numbers, not {length:,}')
    last = character(min(limit, LIMIT) - 1)
    # The second class says what is out, since a range of thousands is slow to compile.
    allowed = f"[#-{re.escape(last)}]*" if limit else ""
    if limit >= LIMIT:
        allowed = '[^\0-"\ud800-\udfff]*'
    elif last > chr(_FIRST_SKIPPED):
        allowed = f"[#-\ud7ff\ue000-{last}]*"
    require(re.fullmatch(allowed, column), f'"{key}" holds a number out of range')
    return column


class RunningTotal:
    """The total of a column up to any index, from totals kept at every few hundred numbers."""

    def __init__(self, column: str, add_up: Callable[[str], int] = total) -> None:
        self._column = column
        self._add_up = add_up
        blocks = (column[start : start + _BLOCK] for start in range(0, len(column), _BLOCK))
        self._marks = list(accumulate(map(add_up, blocks), initial=0))
        self.total = self._marks[-1]

    def before(self, index: int) -> int:
        block = index // _BLOCK
        return self._marks[block] + self._add_up(self._column[block * _BLOCK : index])
