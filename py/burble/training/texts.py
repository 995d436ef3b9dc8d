"""Training as the Python API offers it: in this process."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from burble.errors import OptionError, SourceError
from burble.reading import ReadOptions, Tally, read_texts
from burble.reading.texts import Text
from burble.training import Settings, Trained, train

_FILE_NAME = re.compile(
    r"[^\n]{1,255}\.(?:txt|md|html?|epub|csv|jsonl?|xml|gz|bz2|xz|zip|docx|odt|pdf|srt|vtt)",
    re.IGNORECASE,
)
_READING = ("format", "field", "speaker", "keep_code", "keep_private")
_NAMES_TOLD = 20


def train_texts(text: object, keywords: Mapping[str, Any]) -> Trained:
    settings = _settings({name: keywords[name] for name in keywords if name not in _READING})
    reading = {name: keywords[name] for name in _READING if name in keywords}
    tally, options = Tally(), ReadOptions(pretokenized=settings.pretokenized, **reading)
    batches = read_texts(_texts(text), tally, options)
    trained = train(batches, settings, is_private=lambda: tally.has_chat)
    return replace(trained, notes=[*tally.notes, *tally.skips(_NAMES_TOLD), *trained.notes])


def _settings(keywords: Mapping[str, Any]) -> Settings:
    names = [field.name for field in fields(Settings)]
    for name in keywords:
        if name not in names:
            choices = ", ".join([*names, *_READING])
            raise OptionError(f"There is no setting {name!r}: choose from {choices}.")
    block = keywords.get("block", ())
    is_several = isinstance(block, Iterable) and not isinstance(block, str)
    return Settings(**{**keywords, "block": tuple(block) if is_several else (block,)})


def _texts(text: object) -> Iterator[Text]:
    # An open file is one text: its lines, taken one by one, would cut sentences apart.
    is_several = isinstance(text, Iterable) and not isinstance(text, str | bytes | io.IOBase)
    for number, each in enumerate(text if isinstance(text, Iterable) and is_several else [text], 1):
        if isinstance(each, os.PathLike):
            yield Path(each)
        elif isinstance(each, io.IOBase):
            name = getattr(each, "name", "")
            yield name if isinstance(name, str) else "", each.read()
        elif not isinstance(each, str | bytes):
            raise SourceError(f"train takes text, bytes or a Path, not a {type(each).__name__}.")
        elif isinstance(each, str) and _FILE_NAME.fullmatch(each):
            raise SourceError(f"train takes the text itself, or a Path: pass Path({each!r}).")
        else:
            yield f"Text {number}" * is_several, each
