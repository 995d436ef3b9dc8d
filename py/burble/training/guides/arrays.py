"""Array helpers that the guides share."""

import numpy as np
from numpy.typing import NDArray

from burble.training.arrays import Floats, Ints

Bytes = NDArray[np.uint8]


def scaled_log(values: Ints) -> Ints:
    """A logarithm as a whole number, fine enough to be multiplied by a count of millions."""
    return np.asarray(np.rint(np.log(values) * 2**24), np.int64)


def tabulate(
    rows: Ints, columns: Ints | Bytes, counts: Ints | None, shape: tuple[int, int]
) -> Ints:
    """A table of how often each row goes with each column."""
    cells = rows.astype(np.intp) * shape[1] + columns.astype(np.intp, copy=False)
    return np.bincount(cells, counts, shape[0] * shape[1]).astype(np.int64).reshape(shape)


def greatest(worth: Ints | Floats, most: int) -> Ints:
    """The places of the `most` greatest values, ascending. Ties go to the earlier."""
    if len(worth) <= most:
        return np.arange(len(worth))
    bar = np.partition(worth, -most - 1)[-most - 1]
    chosen = worth > bar
    chosen[np.flatnonzero(worth == bar)[: most - np.count_nonzero(chosen)]] = True
    return np.flatnonzero(chosen)
