"""English sentences from counted words and phrases.

model = burble.train(text)  # or burble.load("speeches.json.br")
model.generate(start="We must", seed=7)
model.predict("We must ")
model.save("mine.json.br")
"""

import os
from collections.abc import Iterable
from typing import IO, Any

from burble.errors import (
    BurbleError,
    ConstraintError,
    ModelError,
    OptionError,
    OutputError,
    SourceError,
)
from burble.generate.options import Options
from burble.generate.sentence import Sentence
from burble.model.file import open_tables, read_tables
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


def load(file: str | os.PathLike[str] | IO[bytes]) -> Model:
    """The model in a `.json.br` or `.json` file, given by its path or opened with "rb"."""
    return Model(open_tables(file))


def loads(data: bytes, name: str = "") -> Model:
    """The model in the bytes of such a file. Errors call it `name`."""
    if not isinstance(data, bytes | bytearray | memoryview):
        raise OptionError("loads takes the bytes of a model file. For a path, use load.")
    return Model(read_tables(bytes(data), name))


def blend(shares: Iterable[tuple[Model, float]]) -> Blend:
    """Models that write together: `blend([(novel, 0.7), (speeches, 0.3)])`."""
    return Blend(shares)


def train(text: Text | Iterable[Text], **settings: Any) -> Model:
    """A model of one text, file or folder, or of several, in any format that Burble reads.

    The keywords are the fields of `burble.training.Settings` (`order`, `budget`, `title`…), and
    `format`, `field`, `speaker` and `keep_private`.
    """
    from burble.training.texts import train_texts

    trained = train_texts(text, settings)
    return Model(read_tables(trained.compressed or trained.json, ""), trained.notes)
