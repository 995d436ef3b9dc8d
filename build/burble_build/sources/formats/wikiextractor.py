"""The `<doc>` text that WikiExtractor writes, which has lost whatever its templates said."""

import re
from collections.abc import Iterator
from functools import partial

from burble_build.sources.formats.elements import entries
from burble_build.sources.formats.lost_words import mark_lost_words
from burble_build.sources.formats.task import Document, Task
from burble_build.sources.options import ReadOptions
from burble_build.sources.stream import Stream
from burble_build.sources.wikitext import mark_loose_start, unescape

_HARMLESS_TAG = re.compile(r"<(?:a href=[^<>]*+|/a|/?nowiki|ref\b[^<>]*+></ref)>")
_NOT_PROSE = ("Section::::", "BULLET::::", "- ", "* ")


def tasks(stream: Stream, _: ReadOptions) -> Iterator[Task]:
    for block in stream.blocks(b"</doc>"):
        yield partial(_articles, block)
    if block.rpartition(b"</doc>")[2].strip():
        stream.cut_off = True


def _articles(block: bytes) -> Iterator[Document]:
    for entry in entries(block, "<doc "):
        titled, closed, _ = entry.replace("\r", "\n").partition("\n")[2].rpartition("</doc>")
        # A redirect is written as a title alone.
        if closed and (text := titled.strip().partition("\n")[2]):
            yield extracted_paragraphs(text)


def extracted_paragraphs(text: str) -> list[str]:
    text = mark_lost_words(_HARMLESS_TAG.sub("", unescape(text)))
    return [mark_loose_start(line) for line in map(str.strip, text.split("\n")) if _is_prose(line)]


def _is_prose(line: str) -> bool:
    """Some versions write a heading as a few words and a period."""
    return len(line[:200].split(maxsplit=5)) > 5 and not line.startswith(_NOT_PROSE)
