"""English sentences from counted words and phrases.

model = burble.train(text)  # or burble.load("speeches.json.br")
model.generate(start="We must", seed=7)
model.predict("We must ")
model.save("mine.json.br")
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import IO, TYPE_CHECKING, Any

from burble.errors import (
    BurbleError,
    ConstraintError,
    ModelError,
    OptionError,
    OutputError,
    SourceError,
)

if TYPE_CHECKING:
    from burble.generate.options import Options
    from burble.generate.sentence import Sentence
    from burble.writer import Blend, Model

__all__ = [
    "Blend",
    "BurbleError",
    "ConstraintError",
    "Model",
    "ModelError",
    "OptionError",
    "Options",
    "OutputError",
    "Sentence",
    "SourceError",
    "blend",
    "load",
    "loads",
    "train",
]

Text = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]


def __getattr__(name: str) -> Any:
    """The writers are imported when first used, so that reading and training start sooner."""
    if name not in __all__:
        raise AttributeError(f"module 'burble' has no attribute {name!r}")
    from burble import writer

    return getattr(writer, name)


def load(file: str | os.PathLike[str] | IO[bytes]) -> Model:
    """The model in a `.json.br` or `.json` file, given by its path or opened with "rb"."""
    from burble.model.file import open_tables
    from burble.writer import Model

    return Model(open_tables(file))


def loads(data: bytes, name: str = "") -> Model:
    """The model in the bytes of such a file. Errors call it `name`."""
    from burble.model.file import read_tables
    from burble.writer import Model

    if not isinstance(data, bytes | bytearray | memoryview):
        raise OptionError("loads takes the bytes of a model file. For a path, use load.")
    return Model(read_tables(bytes(data), name))


def blend(shares: Iterable[tuple[Model, float]]) -> Blend:
    """Models that write together: `blend([(novel, 0.7), (speeches, 0.3)])`."""
    from burble.writer import Blend

    return Blend(shares)


def train(text: Text | Iterable[Text], **settings: Any) -> Model:
    """A model of one text, file or folder, or of several, in any format that Burble reads.

    The keywords are the fields of `burble.training.Settings` (`order`, `budget`, `title`…), and
    `format`, `field`, `speaker` and `keep_private`.
    """
    from burble.training.texts import train_texts

    trained = train_texts(text, settings)
    model = loads(trained.compressed or trained.json)
    model.notes = list(trained.notes)
    return model
