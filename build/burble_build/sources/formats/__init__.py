"""Tells a file's format, and hands it to that format's reader, which cuts it into tasks."""

import codecs
import re
from collections.abc import Callable, Iterator
from functools import partial

from burble.errors import SourceError
from burble.reading import FORMATS, detect_encoding, detect_format, is_draft
from burble_build.sources.archives import is_epub, plain_name
from burble_build.sources.formats import (
    epub,
    mediawiki,
    prose,
    records,
    stack_exchange,
    table,
    wikiextractor,
)
from burble_build.sources.formats.task import Task
from burble_build.sources.options import ReadOptions
from burble_build.sources.stream import Stream

READERS: dict[str, Callable[[Stream, ReadOptions], Iterator[Task]]] = {
    **{format: partial(prose.tasks, format) for format in (*FORMATS, "pretokenized")},
    "epub": epub.tasks,
    "mediawiki": mediawiki.tasks,
    "wikiextractor": wikiextractor.tasks,
    "stackexchange": stack_exchange.tasks,
    "csv": table.tasks,
    "jsonl": records.tasks,
}

DRAFT = "is marked as a draft; to read drafts too, give --format markdown"

_HEAD_SIZE = 1 << 16
_MODEL_START = re.compile(rb'\{\s*"format":\s*"burble')
_PROLOGUE = r"\s*+(?:(?:<\?[^<>]*+>|<!--(?s:.*?)-->|<!DOCTYPE[^<>\[]*+>)\s*+)*+"
_DECLARES_ENTITIES = re.compile(_PROLOGUE + r"<!DOCTYPE[^<>\[]*+\[")
_ROOT = re.compile(_PROLOGUE + r"<(\w+)[\s>]")
_ROOTS = {
    "mediawiki": "mediawiki",
    "page": "mediawiki",  # a stream out of the middle of a multistream dump
    "posts": "stackexchange",
    "comments": "stackexchange",
    "doc": "wikiextractor",
    "html": "html",
}
_SUFFIXES = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}
_JSON_START = re.compile(r'\s*+\[?\s*+\{\s*+"[^"\n]*+"\s*+:')
_MANY_RECORDS = re.compile(r"\A\s*+\[|\}\r?\n\{")
_DUMP_INDEX = re.compile(r"(?:\d+:\d+:.+\n){5}")


class DraftError(SourceError):
    """A post that its author has not published. It is skipped even if named, as by `*.md`."""


def settle_format(stream: Stream, options: ReadOptions) -> str:
    """A key of READERS. Text in UTF-16 or UTF-32 is turned into UTF-8, so that it can be cut."""
    if options.format == "epub" or is_epub(stream):
        return "epub"
    if stream.name.endswith(".json.br") or _MODEL_START.match(stream.peek(100)):
        raise SourceError("is a model, not text to learn from")
    head = _text_head(stream)
    if options.pretokenized:
        return "pretokenized"
    if _DECLARES_ENTITIES.match(head):
        raise SourceError("declares XML entities, as an entity bomb does, and is refused")
    return options.format or _detect(head, stream, options)


def _text_head(stream: Stream) -> str:
    data = stream.peek(_HEAD_SIZE)
    try:
        encoding = detect_encoding(data or b" ")
    except SourceError as error:
        raise SourceError("is a binary file, not text") from error
    head = data.decode(encoding, "replace").lstrip("\ufeff")
    if not head.strip() and len(data) < _HEAD_SIZE:
        raise SourceError("is cut off before any of its text" if stream.cut_off else "is empty")
    if codecs.lookup(encoding).name.startswith(("utf-16", "utf-32")):
        stream.chunks = map(str.encode, codecs.iterdecode(stream.chunks, encoding, "replace"))
    return head


def _detect(head: str, stream: Stream, options: ReadOptions) -> str:
    name = plain_name(stream.name)
    suffix = name.suffix
    if is_draft(head.replace("\r\n", "\n")):
        raise DraftError(DRAFT)
    root = _ROOT.match(head)
    if root and root[1].lower() in _ROOTS and (root[1] != "html" or suffix == ".xml"):
        return _ROOTS[root[1].lower()]
    if suffix == ".json" and stream.optional and not _MANY_RECORDS.search(head):
        raise SourceError("is settings or data, not a list of records")
    if suffix in _SUFFIXES:
        return _SUFFIXES[suffix]
    format = detect_format(head, name.name)
    if format != "html" and root and (suffix == ".xml" or head.startswith("<?xml")):
        raise SourceError(f"is XML of a kind that Burble does not read (<{root[1][:40]}>)")
    if _JSON_START.match(head):
        return "jsonl"
    if _DUMP_INDEX.match(head):
        raise SourceError("is the index of a multistream dump; give the dump itself")
    if format not in prose.STREAMED:
        return format
    is_table = table.looks_like_table(head) or (
        options.field and not stream.optional and table.may_have_column(head, options.field)
    )
    return "csv" if is_table else format
