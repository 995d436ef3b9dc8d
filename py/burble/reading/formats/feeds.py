"""RSS and Atom, in which WordPress and Blogger export too.

Each entry is parsed alone, without the file's DTD, so one that is damaged costs only itself.
"""

import re
from collections.abc import Iterator
from functools import partial
from html import escape, unescape
from xml.parsers.expat import ExpatError

import xmltodict

from burble.reading.decoding import text_of
from burble.reading.formats.exports import Record, plan_for
from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.stream import MAX_TAGS, Stream
from burble.reading.tally import DAMAGED, Tally

_OPENING = re.compile(r"<(item|entry)(?:\s[^<>]*+)?>")
_CLOSINGS = (b"</item>", b"</entry>")
_END = re.compile(rb"</(?:rss|feed|rdf:RDF)>")
# What feeds hold and XML forbids: control characters, HTML's entities, and bare ampersands.
_FORBIDDEN = re.compile(
    r"(<!\[CDATA\[(?s:.*?)(?:\]\]>|\Z))|&(?!(?:lt|gt|amp|quot|apos|#\d+|#x[\da-fA-F]+);)(?:\w+;)?"
)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_XHTML = re.compile(
    r"""(<(content|summary)\b[^<>]*type=["']xhtml["'][^<>]*>)((?s:.*?))(?=</\2>|\Z)"""
)


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    block = b""
    for block in stream.blocks(*_CLOSINGS):
        yield partial(_documents, block, options)
    stream.cut_off |= not _END.search(block)


def _documents(block: bytes, options: ReadOptions, tally: Tally) -> Iterator[Document]:
    records = list(_records(text_of(block), tally))
    # A field is for tables and JSON, which may be read beside this.
    plan = plan_for(records, ReadOptions(speaker=options.speaker), "") if records else None
    return plan.documents(records, tally) if plan else iter(())


def _records(text: str, tally: Tally) -> Iterator[Record]:
    at = 0
    while opening := _OPENING.search(text, at):
        end = text.find(f"</{opening[1]}>", opening.end())
        if end < 0:  # the file was cut here, which is reported as such
            return
        at, record = end, _parsed(text[opening.end() : end])
        if record is None:
            tally.dropped[DAMAGED] += 1
        else:
            yield record


def _parsed(inside: str) -> Record | None:
    inside = _XHTML.sub(lambda found: found[1] + escape(found[3]), _CONTROL.sub("", inside))
    inside = _FORBIDDEN.sub(lambda found: found[1] or escape(unescape(found[0])), inside)
    try:
        is_bounded = inside.count("<") <= MAX_TAGS
        return xmltodict.parse(f'<e entry="1">{inside}</e>')["e"] if is_bounded else None
    except (ExpatError, ValueError):
        return None
