"""Find the repeats among a text's pieces with NumPy, which is quicker than a `dict`.

Only one piece of each kind then has to become a Python string.
"""

import numpy as np

from burble.training.arrays import Ints, renumbering, sort_keys

_CELL = 8  # bytes that are compared as one number
_LONGEST = 2 * _CELL
_FIRST_BYTES = np.array([(1 << 8 * size) - 1 for size in range(_CELL + 1)], np.uint64)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_HASH_BITS = 40  # leaves `sort_keys` room for its index


def intern_pieces(text: str) -> tuple[list[str], Ints]:
    """`pieces` and `indexes` such that `pieces[indexes]` is `text.split(" ")`.

    A long piece, or one whose hash is another's too, may be listed more than once.
    """
    data = np.frombuffer(text.encode(errors="surrogatepass") + b" " + bytes(_LONGEST), np.uint8)
    stops = np.flatnonzero(data == ord(" ")).astype(np.int32) + 1
    sizes = np.diff(stops, prepend=np.int32(0))  # with the space, so the cells tell the length too

    cell_at = np.ndarray(len(data) - _CELL + 1, "<u8", data, strides=(1,))
    heads = cell_at[stops - sizes] & _FIRST_BYTES.take(sizes, mode="clip")
    tails = cell_at[stops - sizes + _CELL] & _FIRST_BYTES.take(sizes - _CELL, mode="clip")
    order = sort_keys(((heads * _MIXER + tails) * _MIXER >> 64 - _HASH_BITS).view(np.int64))

    heads, tails, is_new = heads[order], tails[order], (sizes > _LONGEST)[order]
    is_new[0] = True
    is_new[1:] |= (heads[1:] != heads[:-1]) | (tails[1:] != tails[:-1])
    firsts, is_first = order[is_new], np.zeros(len(order), np.bool_)
    is_first[firsts] = True
    indexes = np.empty(len(order), np.int32)
    indexes[order] = renumbering(is_first)[firsts][renumbering(is_new)]
    listed = data[:-_LONGEST][np.repeat(is_first, sizes)].tobytes().decode(errors="surrogatepass")
    return listed.split(" ")[:-1], indexes
