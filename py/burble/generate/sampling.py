"""Draws and logarithms in whole numbers, so that a seed gives one sentence on every machine."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import log2
from random import Random

BIT = 64  # scores count sixty-fourths of a bit

# No entry of either table is near a rounding tie, so every maths library agrees on them.
_LOGS = [0] + [round(BIT * log2(number)) for number in range(1, 256)]
_POWERS = [round(2 ** (30 - step / BIT)) for step in range(BIT)]


def log(number: int) -> int:
    """The base-2 logarithm of a count, in sixty-fourths."""
    if number < 256:
        return _LOGS[number]
    excess = number.bit_length() - 8
    return _LOGS[number >> excess] + excess * BIT


def tempered(weights: Sequence[int], temperature: float) -> Sequence[int]:
    """Weights raised to the power 1 / temperature: sharper below 1, flatter above."""
    if temperature == 1:
        return weights
    return odds(list(map(log, weights)), temperature)


def odds(scores: Sequence[int], temperature: float) -> list[int]:
    """Weights that double with each `BIT` of score, at temperature 1."""
    top, divisor = max(scores), max(1, round(temperature * 1000))
    drops = ((top - score) * 1000 // divisor for score in scores)
    return [(_POWERS[drop % BIT] >> min(drop // BIT, 31)) + 1 for drop in drops]


def seeded(seed: int | None) -> Random:
    return Random(str(seed) if seed and seed < 0 else seed)  # Random ignores a number's sign


def below(limit: int, rng: Random) -> int:
    return rng.getrandbits(32) * limit >> 32


def choose(weights: Sequence[int], rng: Random) -> int:
    """An index, with chances in proportion to the weights."""
    bounds = list(accumulate(weights))
    return bisect_right(bounds, below(bounds[-1], rng))
