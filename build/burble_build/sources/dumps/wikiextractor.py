"""The `<doc>` text that WikiExtractor writes, which has lost whatever its templates said."""

import re
from collections.abc import Iterator
from functools import partial

from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.stream import Stream
from burble.reading.tally import Tally
from burble_build.sources.dumps.elements import entries
from burble_build.sources.dumps.lost_words import mark_lost_words
from burble_build.sources.wikitext import mark_loose_start, unescape

_HARMLESS_TAG = re.compile(r"<(?:a href=[^<>]*+|/a|/?nowiki|ref\b[^<>]*+></ref)>")
_NOT_PROSE = ("Section::::", "BULLET::::", "- ", "* ")


def _json_tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    for block in stream.blocks(b"\n"):
        yield partial(_json_articles, block, options.field or "text")


def _json_articles(block: bytes, field: str, tally: Tally) -> Iterator[Document]:
    from burble.reading.formats.records import json_lines

    for record in json_lines(block, tally):
        yield _paragraphs(str(record.get(field) or ""))


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    if stream.peek(100).lstrip().startswith(b"{"):
        yield from _json_tasks(stream, options)
        return
    for block in stream.blocks(b"</doc>"):
        yield partial(_articles, block)
    if block.rpartition(b"</doc>")[2].strip():
        stream.cut_off = True


def _articles(block: bytes, tally: Tally) -> Iterator[Document]:
    for entry in entries(block, "<doc "):
        titled, closed, _ = entry.replace("\r", "\n").partition("\n")[2].rpartition("</doc>")
        # A redirect is written as a title alone.
        if closed and (text := titled.strip().partition("\n")[2]):
            yield _paragraphs(text)


def _paragraphs(text: str) -> list[str]:
    text = mark_lost_words(_HARMLESS_TAG.sub("", unescape(text)))
    return [mark_loose_start(line) for line in map(str.strip, text.split("\n")) if _is_prose(line)]


def _is_prose(line: str) -> bool:
    """Some versions write a heading as a few words and a period."""
    return len(line[:200].split(maxsplit=5)) > 5 and not line.startswith(_NOT_PROSE)
