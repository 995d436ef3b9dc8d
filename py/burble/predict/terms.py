"""The numbers behind a probability, which is the sum of `share * mass / whole` over its terms."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from burble.model.context import Context
from burble.model.vocabulary import END


class Term(NamedTuple):
    source: str  # "typed" or "recent" (the earlier sentences), "model", or "uniform" (any token)
    context: tuple[str, ...]  # "" stands for the sentence's start
    count: int  # type: ignore[assignment]  # how often the word followed it, in any case
    total: int  # how often anything did
    mass: int  # the model's is a discounted Kneser-Ney count, in the file's own fixed point
    rest: int  # the mass that this context leaves to the shorter one
    whole: int  # the masses of all its successors, and the rest
    share: float  # the weight of this term in the sum
    voice: int = 0  # its place in a blend


class Masses:
    """A context's numbers as the file holds them, from which it works out its weights."""

    def __init__(self, context: Context) -> None:
        self._palette, self._bins, self.rest = context.masses()
        self._first = 0 if context.shorter else END  # nothing is followed by a sentence's start

    def at(self, places: Sequence[int]) -> int:
        return sum(self._palette[ord(self._bins[place])] for place in places)

    @cached_property
    def whole(self) -> int:
        return self.rest + sum(map(self._palette.__getitem__, map(ord, self._bins[self._first :])))
