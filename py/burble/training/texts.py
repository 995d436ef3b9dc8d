"""Training as the Python API offers it: from texts in memory, in this process."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from typing import Any

from burble.errors import OptionError, SourceError
from burble.reading import Tally, batches, decode, read_texts
from burble.training import Settings, Trained, train

_FILE_NAME = re.compile(
    r"[^\n]{1,255}\.(?:txt|md|html?|epub|csv|jsonl?|xml|gz|bz2|xz)", re.IGNORECASE
)


def train_texts(text: str | bytes | Iterable[str | bytes], keywords: Mapping[str, Any]) -> Trained:
    settings = _settings(keywords)
    texts = _texts(text)
    if settings.pretokenized:
        decoded = (each if isinstance(each, str) else decode(each, "") for each in texts)
        lines = (line.strip() for each in decoded for line in each.split("\n"))
        return train(batches(filter(None, lines)), settings)
    return train(read_texts((("", each) for each in texts), Tally()), settings)


def _settings(keywords: Mapping[str, Any]) -> Settings:
    names = [field.name for field in fields(Settings)]
    for name in keywords:
        if name not in names:
            raise OptionError(f"There is no setting {name!r}: choose from {', '.join(names)}.")
    block = keywords.get("block", ())
    return Settings(**{**keywords, "block": (block,) if isinstance(block, str) else tuple(block)})


def _texts(text: object) -> Iterator[str | bytes]:
    # An open file is one text: its lines, taken one by one, would cut sentences apart.
    whole = text.read() if isinstance(text, io.IOBase) else text
    several = isinstance(whole, Iterable) and not isinstance(whole, str | bytes)
    for each in whole if isinstance(whole, Iterable) and several else [whole]:
        if not isinstance(each, str | bytes):
            raise SourceError(f"train takes the text itself, not a {type(each).__name__}.")
        if isinstance(each, str) and _FILE_NAME.fullmatch(each):
            raise SourceError(f"train takes the text itself: pass Path({each!r}).read_bytes().")
        yield each
