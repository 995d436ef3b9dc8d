"""A model as the Python API hands it out, and blends of several."""

import os
from collections.abc import Iterable, Sequence
from math import isfinite
from typing import TYPE_CHECKING

from burble.errors import OptionError
from burble.files import write_atomically
from burble.generate.writer import Writer
from burble.model.tables import Info, Tables

if TYPE_CHECKING:
    from burble.predict import Prediction

MOST_BLENDED = 8
_PARTS = 10_000  # a share is counted in these


class Model(Writer):
    def __init__(self, tables: Tables, notes: Sequence[str] = ()) -> None:
        super().__init__([(tables, 1)])
        self.tables = tables
        self.notes = list(notes)  # what training had to say

    @property
    def info(self) -> Info:
        return self.tables.info

    def predict(
        self, text: str, n: int = 3, block: Iterable[str] = (), default_blocks: bool = True
    ) -> list["Prediction"]:
        """The likeliest next words or, where `text` ends inside a word, completions of it."""
        from burble.predict import predict

        return predict(self.tables, text, n, block, default_blocks)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model's file: plain JSON if the name ends in .json, else compressed."""
        from burble.model.file import repack

        write_atomically(path, repack(self.tables.data, plain=os.fspath(path).endswith(".json")))

    def __repr__(self) -> str:
        return f"<burble.Model {self.info.title!r}, {sum(self.info.ngrams):,} n-grams>"


class Blend(Writer):
    """Models that write together, each its share of the words, however large its corpus was."""

    def __init__(self, shares: Iterable[tuple[Model, float]]) -> None:
        pairs = list(shares)
        if not 1 <= len(pairs) <= MOST_BLENDED:
            raise OptionError(f"A blend takes 1 to {MOST_BLENDED} models, not {len(pairs)}.")
        for pair in pairs:
            if not (
                isinstance(pair, tuple | list) and len(pair) == 2 and isinstance(pair[0], Model)
            ):
                raise OptionError("A blend takes each model with its share: [(a, 0.7), (b, 0.3)].")
            share = pair[1]
            if not (isinstance(share, int | float) and isfinite(share) and share >= 0):
                raise OptionError(f"A share must be a number of 0 or more, not {share!r}.")
        largest = max(share for _, share in pairs)
        if not largest:
            raise OptionError("A blend needs a share above 0.")
        super().__init__(
            [(model.tables, round(share / largest * _PARTS)) for model, share in pairs]
        )
