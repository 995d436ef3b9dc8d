"""One field of JSON Lines, or of a JSON array of objects. A nested field is named `post.body`."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from burble.errors import SourceError
from burble.reading import decode
from burble_build.sources.formats.fields import choose_field, value_documents
from burble_build.sources.formats.task import Document, Task
from burble_build.sources.formats.wikiextractor import extracted_paragraphs
from burble_build.sources.options import ReadOptions
from burble_build.sources.stream import Stream

_SAMPLE_RECORDS = 1000
_DEEPEST_FIELD = 8
_WIKIEXTRACTOR_MARK = "wiki?curid="

Record = dict[str, str]


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    is_array = stream.peek(100).lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"[")
    blocks = iter([stream.whole()]) if is_array else stream.blocks(b"\n", b"\r")
    first = next(blocks)
    samples = defaultdict(list)
    for record in islice(_records(first, is_array), _SAMPLE_RECORDS):
        for name, value in (record or {}).items():
            samples[name].append(value)
    if not samples:
        raise SourceError("is not JSON Lines with text in it: each line must be one whole object")
    field = choose_field(samples, options.field, "field")
    for block in chain([first], blocks):
        yield partial(_documents, block, is_array, field)


def _documents(block: bytes, is_array: bool, field: str) -> Iterator[Document | None]:
    for record in _records(block, is_array):
        if record and _WIKIEXTRACTOR_MARK in record.get("url", ""):
            yield extracted_paragraphs(record.get(field, ""))
        else:
            yield from value_documents([None if record is None else record.get(field, "")])


def _records(block: bytes, is_array: bool) -> Iterator[Record | None]:
    """None stands for a line that is not JSON."""
    text = decode(block or b" ")
    for line in [text] if is_array else filter(str.strip, text.replace("\r", "\n").split("\n")):
        try:
            value = json.loads(line, strict=False)
        except (ValueError, RecursionError):
            yield None
        else:
            for item in value if isinstance(value, list) else [value]:
                yield dict(_strings(item, ()))


def _strings(value: object, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield ".".join(path), value
    elif isinstance(value, dict) and len(path) < _DEEPEST_FIELD:
        for name, inner in value.items():
            yield from _strings(inner, (*path, name))
