"""Columns: long lists of small numbers, stored as JSON strings of one character a number.

A string parses at the speed of copying, stays compact in memory, and can be read a slice at a time.
"""

import re
from typing import Any

from burble.model.fields import field, require

ZERO = ord("#")  # the first character past those that JSON escapes
SURROGATES = range(0xD800, 0xE000)  # skipped, as UTF-8 cannot hold them
LIMIT = 0x110000 - ZERO - len(SURROGATES)  # every number in a column is below this

_FIRST_SKIPPED = SURROGATES.start
_HIGH_ZERO = ZERO + len(SURROGATES)
_STEP, _HIGH_STEP = ZERO - 1, _HIGH_ZERO - 1


def character(value: int) -> str:
    return chr(value + (ZERO if value + ZERO < _FIRST_SKIPPED else _HIGH_ZERO))


def value(character: str) -> int:
    code = ord(character)
    return code - (ZERO if code < _FIRST_SKIPPED else _HIGH_ZERO)


def places(gaps: str) -> list[int]:
    """Ascending indexes, from how many are skipped before each."""
    place = -1
    return [
        place := place + code - (_STEP if code < _FIRST_SKIPPED else _HIGH_STEP)
        for code in map(ord, gaps)
    ]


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
    require(re.fullmatch(_all_below(limit), column), f'"{key}" holds a number out of range')
    return column


def by_code_point(palette: list[int]) -> list[int]:
    """`palette`, padded so that `ord` of a column's character indexes it."""
    low = _FIRST_SKIPPED - ZERO
    skipped = [0] * len(SURROGATES) if len(palette) > low else []
    return [0] * ZERO + palette[:low] + skipped + palette[low:]


def _all_below(limit: int) -> str:
    if limit >= LIMIT:
        return '[^\0-"\ud800-\udfff]*'  # says what is out, as a wide range is slow to compile
    if limit < 1:
        return ""
    last = character(limit - 1)
    return f"[#-{re.escape(last)}]*" if ord(last) < _FIRST_SKIPPED else f"[#-\ud7ff\ue000-{last}]*"
