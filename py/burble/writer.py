"""A model as the Python API hands it out, and blends of several."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import isfinite
from typing import IO, TYPE_CHECKING, Any, Never

from burble.blocking import banned_ids, blocklist_for
from burble.errors import OptionError, OutputError
from burble.files import write_atomically
from burble.generate import filler
from burble.generate.batch import batch
from burble.generate.history import History
from burble.generate.options import Options
from burble.generate.request import Voice
from burble.generate.sentence import Sentence
from burble.model.file import read_tables, repack
from burble.model.tables import Info, Tables

if TYPE_CHECKING:
    from burble.predict import Prediction

MOST_BLENDED = 8
_PARTS = 10_000  # a share is counted in these

HistoryFile = str | os.PathLike[str] | None


class Writer:
    """What a model and a blend of models have in common."""

    def __init__(self, shares: Sequence[tuple[Tables, int]]) -> None:
        self._shares = shares

    def generate(self, *unnamed: Never, **options: Any) -> Sentence:
        """One sentence or paragraph. The keywords are `history` and the fields of `Options`."""
        return next(self.batch(1, *unnamed, **options))

    def batch(
        self, n: int, *unnamed: Never, history: HistoryFile = None, **options: Any
    ) -> Iterator[Sentence]:
        """`n` sentences, of which the first is what `generate` gives for the same seed."""
        if unnamed:
            raise OptionError('Give each option by its name, as in start="We must".')
        return self.write(Options.from_dict(options), n, history)

    def write(
        self, options: Options, n: int = 1, history: HistoryFile = None
    ) -> Iterator[Sentence]:
        """Nothing that the file `history` holds is written, and all that is written is added."""
        if not isinstance(options, Options):
            raise OptionError("write takes a burble.Options; generate and batch take keywords.")
        if type(n) is not int or n < 0:
            raise OptionError("n must be a whole number of 0 or more.")
        if history is not None and (options.words or options.is_edited):
            raise OptionError("history cannot go with words, replace or swap.")
        earlier = None if history is None else History(history)
        return batch(self._voices(options), _seeded(options), n, earlier)

    def paragraphs(self, words: int, **options: Any) -> Iterator[Sentence]:
        """Those of `generate(words=words)`, each as soon as it is written."""
        given = _seeded(Options.from_dict({**options, "words": words or 0}))
        voices = self._voices(given)
        return (Sentence.of([draft], given, voices) for draft in filler.paragraphs(voices, given))

    def predict(
        self,
        text: str,
        n: int = 3,
        block: Iterable[str] = (),
        default_blocks: bool = True,
        after: str = "",
    ) -> list["Prediction"]:
        """The likeliest next words or, where `text` ends inside a word, completions of it."""
        from burble.predict import predict_blend

        return predict_blend(self._shares, text, n, block, default_blocks, after)

    def _voices(self, options: Options) -> tuple[Voice, ...]:
        blocks = options.block, options.default_blocks
        return tuple(
            Voice(tables, share, blocklist_for(tables.info, *blocks), banned_ids(tables, *blocks))
            for tables, share in self._shares
        )


class Model(Writer):
    def __init__(self, tables: Tables, notes: Sequence[str] = ()) -> None:
        super().__init__([(tables, 1)])
        self.tables = tables
        self.notes = list(notes)  # what training had to say

    @property
    def info(self) -> Info:
        return self.tables.info

    def save(self, file: str | os.PathLike[str] | IO[bytes]) -> None:
        """Write the model's file: plain JSON if the name ends in .json, else compressed."""
        is_path = isinstance(file, str | os.PathLike)
        name = str(os.fspath(file) if is_path else getattr(file, "name", "the file"))  # type: ignore[arg-type]
        data = repack(self.tables.data, plain=name.endswith(".json"))
        try:
            write_atomically(file, data) if is_path else file.write(data)  # type: ignore[arg-type, union-attr]
        except (AttributeError, TypeError, ValueError, OSError) as error:
            cause = getattr(error, "strerror", None) or 'give a path, or a file opened with "wb"'
            raise OutputError(f"Cannot write {name}: {cause}.") from error

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.tables.data, self.notes)

    def __repr__(self) -> str:
        return f"<burble.Model {self.info.title!r}, {sum(self.info.ngrams):,} n-grams>"


class Blend(Writer):
    """Models that write together, each its share of the words, however large its corpus was."""

    def __init__(self, shares: Iterable[tuple[Model, float]]) -> None:
        self._pairs = pairs = list(shares) if isinstance(shares, Iterable) else [shares]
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

    def __reduce__(self) -> tuple[Any, ...]:
        return Blend, (self._pairs,)


def _unpickled(data: bytes, notes: list[str]) -> Model:
    return Model(read_tables(data, ""), notes)


def _seeded(options: Options) -> Options:
    return replace(options, seed=int.from_bytes(os.urandom(4))) if options.seed is None else options
