"""The names that a model of letters learnt from, as a Bloom filter with one hash."""

from zlib import crc32

from burble.model import columns

BITS_A_CELL = 6


def place_of(name: str, size: int) -> int:
    return crc32(name.casefold().encode(errors="replace")) % size


def is_known(name: str, cells: str) -> bool:
    """True of every name in the list, and of a few others."""
    if not cells:
        return False
    cell, bit = divmod(place_of(name, len(cells) * BITS_A_CELL), BITS_A_CELL)
    return bool(columns.value(cells[cell]) >> bit & 1)
