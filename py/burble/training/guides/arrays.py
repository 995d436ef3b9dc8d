"""Small array helpers that the guides share."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]


def scaled_log(values: Ints) -> Ints:
    """A logarithm as a whole number, fine enough to be multiplied by a count of millions."""
    return np.rint(np.log(values) * 2**24).astype(np.int64)


def tabulate(rows: Ints, columns: Ints, counts: Ints | None, shape: tuple[int, int]) -> Ints:
    """A table of how often each row goes with each column."""
    cells = np.bincount((rows * shape[1] + columns).astype(np.intp), counts, shape[0] * shape[1])
    return cells.astype(np.int64).reshape(shape)
