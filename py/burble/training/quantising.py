"""Give n-grams with much the same numbers one bin: a mass, a count and a rest that they share.

The likelihood that rounding loses grows with the count, so bins are even in its square root, up to
where a fixed ratio is fine enough. A bin's numbers are the means of its members.
"""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from burble.training.arrays import Floats, Ints, Mask, run_lengths, run_starts, sort_keys, sum_by

EXACT_UNIT = 1 << 24  # parts of one occurrence in which masses and rests are written
ROUNDED_UNIT = 1 << 6

_RATIO = 0.2  # no bin needs to be narrower than this share of its values
_PRECISE_STEP = 0.08
_COUNT_COARSENESS = 4  # of bins for counts against those for masses, which tell most of the count
_BIN_BITS = 13


@dataclass(frozen=True)
class Palette:
    """A level's bins. The odd ones have a rest, and the even ones, for leaves, have none."""

    bins: Ints  # by n-gram
    masses: Floats  # by bin, and so are the others
    counts: Floats
    rests: Floats


def exact(masses: Floats, counts: Ints, rests: Floats) -> Palette:
    """`rests` are by n-gram, and 0 for one that has no successors."""
    groups: Ints = np.zeros(len(masses), np.int64)
    for values in (counts, masses * EXACT_UNIT, rests * EXACT_UNIT):
        ranks = _group(np.rint(values).astype(np.int64))
        groups = _group(groups.astype(np.int64) * (ranks.max(initial=0) + 1) + ranks)
    return _palette(groups, masses, counts, rests)


def rounded(masses: Floats, counts: Ints, rests: Floats, step: float, precise: Mask) -> Palette:
    """Bins are `step` wide in the square root. The `precise` counts get much finer ones."""
    excess = np.maximum(counts - masses - 2, 0)  # the mass tells the rest of the count
    count_bins = 2 * _bins(excess, _COUNT_COARSENESS * step) + (counts > 1)
    count_bins[precise] = (1 << _BIN_BITS - 1) + _bins(counts[precise], _PRECISE_STEP)
    keys = _bins(masses, step) << _BIN_BITS | count_bins
    keys = keys << _BIN_BITS | _bins(rests, step) + (rests > 0)
    return _palette(_group(keys), masses, counts, rests)


def _bins(values: Ints | Floats, step: float) -> Ints:
    """Edges are made by arithmetic that every machine rounds alike, which a logarithm is not."""
    edges, highest, ratio = [step * step / 4], values.max(initial=0), min(step / 2, _RATIO)
    while edges[-1] <= highest:
        root = sqrt(edges[-1]) + step
        edges.append(max(root * root, edges[-1] * (1 + ratio)))
    return np.searchsorted(edges, values).astype(np.int64, copy=False)


def _group(keys: Ints) -> Ints:
    """The rank of each key among the distinct ones. `keys` is spoilt."""
    origins = sort_keys(keys)
    starts = run_starts(keys)
    ranks = np.empty(len(keys), np.intp)
    ranks[origins] = np.repeat(np.arange(len(starts)), run_lengths(starts, len(keys)))
    return ranks


def _palette(groups: Ints, masses: Floats, counts: Ints, rests: Floats) -> Palette:
    """Number the groups commonest first, since low numbers take one byte of UTF-8."""
    members = np.bincount(groups)
    branching = sum_by(groups, rests, len(members)) > 0
    by_use = np.argsort(-members, kind="stable")
    numbers = np.empty(len(members), np.intp)
    for parity in (0, 1):
        chosen = by_use[branching[by_use] == parity]
        numbers[chosen] = 2 * np.arange(len(chosen)) + parity
    bins = numbers[groups]
    members = np.maximum(np.bincount(bins), 1)
    return Palette(
        bins, *(sum_by(bins, v, len(members)) / members for v in (masses, counts, rests))
    )
