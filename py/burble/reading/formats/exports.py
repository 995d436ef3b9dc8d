"""Read records, from JSON, CSV or XML, as the table in `exports.toml` says."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError

from burble.reading import published
from burble.reading.formats.fields import choose_field, flattened, value_paragraphs
from burble.reading.formats.html import html_paragraphs
from burble.reading.formats.messages import Message, chat_documents, is_wanted, post_items
from burble.reading.formats.task import Document
from burble.reading.options import ReadOptions
from burble.reading.tally import Tally

Record = dict[str, Any]

SAMPLE = 200  # records, or values of a field
OPENING = 60  # characters by which a withheld post is known

_SHORTCODE = re.compile(
    r"\[(caption|private|embed|code|sourcecode)\b[^\]]*+\](?:(?!\[\1)(?s:.))*?\[/\1\]"
    r"|\[/?[a-z][\w-]*+(?: [^\[\]]*=[^\[\]]*+)\]|\[/[\w-]+\]|\[(?:gallery|\w+_\w+)\]"
)
_QUOTATION = re.compile(r"<blockquote(?s:.*?)(?:</blockquote>|\Z)")
_SENDERS = ("sender", "sendername", "from", "nick")
_AUTHORS = (
    *_SENDERS,
    "speaker",
    "author",
    "creator",
    "user",
    "username",
    "screenname",
    "character",
    "name",
)


@dataclass(frozen=True)
class Export:
    sign: str = ""
    text: str = ""
    records: str = ""
    author: str = ""
    members: str = ""
    kind: str = "article"
    markup: str = "plain"
    left_out: dict[str, str] = field(default_factory=dict)
    withheld_in: Sequence[str] = ()

    def fits(self, records: Sequence[Record]) -> bool:
        return any(search(self.sign, record) for record in records[:SAMPLE])


@cache
def known_exports() -> list[Export]:
    table = tomllib.loads((files(__package__) / "exports.toml").read_text("utf-8"))
    return [Export(**entry) for entry in table.values()]


def search(expression: str, value: object) -> Any:
    """None where the value has another shape than the expression needs."""
    with suppress(JMESPathError, TypeError, RecursionError):
        return _compiled(expression).search(value)
    return None


_compiled = cache(jmespath.compile)


@dataclass(frozen=True)
class Plan:
    """How to read one file's records. A `field` overrides the export's own text."""

    export: Export
    options: ReadOptions
    field: str = ""
    author_field: str = ""
    marks: Sequence[published.Mark] = ()
    withheld: frozenset[str] = frozenset()  # openings
    members: Sequence[str] = ()  # of a chat, whether they wrote or not

    def documents(self, records: Iterable[Record], tally: Tally) -> Iterator[Document]:
        messages = self._messages(records, tally)
        if self.export.kind == "chat":
            yield from chat_documents(list(messages), self.options, tally, self.members)
            return
        has_authors = self.options.speaker and (self.export.author or self.author_field)
        for author, text in messages:
            if not has_authors or is_wanted(author, self.options, tally):
                yield self._paragraphs(text, tally)

    def _messages(self, records: Iterable[Record], tally: Tally) -> Iterator[Message]:
        export = self.export
        for record in records:
            fields = dict(flattened(record)) if self.field else {}
            text = fields.get(self.field, "") if self.field else text_of(export, record)
            reasons = [reason for reason, test in export.left_out.items() if search(test, record)]
            is_marked = any(mark.withholds(record) for mark in self.marks)
            reasons += ["unpublished"] * (is_marked or text[:OPENING] in self.withheld)
            reasons += ["without text"] * (not text.strip())
            if reasons:
                tally.dropped[reasons[0]] += 1
            else:
                author = search(export.author, record) if export.author else None
                yield Message(
                    _mended(_as_text(author) or fields.get(self.author_field, "")), _mended(text)
                )

    def _paragraphs(self, text: str, tally: Tally) -> Document:
        markup, is_post = self.export.markup, self.export.kind == "post"
        if markup == "plain" or self.field:
            return post_items(text, tally) if is_post else value_paragraphs(text)
        if markup == "wordpress":  # a blank line is a new paragraph
            text = re.sub(r"\n\s*\n", "<p>", _SHORTCODE.sub("", text))
        found = html_paragraphs(_QUOTATION.sub("", text))
        return post_items("\n".join(found), tally) if is_post else found


def plan_for(
    sample: Sequence[Record], options: ReadOptions, noun: str, is_chat: bool = False
) -> Plan:
    """For a known export, or else for the field that holds prose. `noun` is "field" or "column"."""
    export = next((each for each in known_exports() if each.fits(sample)), None)
    if export and options.field is None:
        return Plan(export, options)
    values: dict[str, list[str]] = {}
    for record in sample:
        for name, value in flattened(record):
            if len(values.setdefault(name, [])) < SAMPLE:
                values[name].append(value)
    chosen = choose_field(values, options.field, noun)
    if export:
        return Plan(export, options, chosen)
    keys = {published.key_of(re.sub(r"\.(?:user)?name$", "", name)): name for name in values}
    author = next((key for key in _AUTHORS if keys.get(key, chosen) != chosen), "")
    marks = published.marks_of(sample)
    kind = "chat" if is_chat or author in _SENDERS else "article"
    return Plan(Export(kind=kind), options, chosen, keys.get(author, ""), marks)


def text_of(export: Export, record: Record) -> str:
    return _as_text(search(export.text, record))


def _as_text(value: object) -> str:
    """An XML element with attributes, and a piece of a Telegram message, hold theirs inside."""
    pieces = value if isinstance(value, list) else [value]
    texts = (_inside(piece) if isinstance(piece, dict) else piece for piece in pieces)
    return "".join(text for text in texts if isinstance(text, str))


def _inside(piece: Record) -> object:
    return (
        "@user" if piece.get("type") == "mention_name" else piece.get("#text") or piece.get("text")
    )


def members_of(export: Export, document: object) -> list[str]:
    found = search(export.members, document) if export.members else None
    return list({_mended(name) for name in found or () if isinstance(name, str)})


def _mended(text: str) -> str:
    """Facebook writes each byte of UTF-8 as a character. Other text is almost never valid so."""
    try:
        return text if text.isascii() else text.encode("latin-1").decode()
    except UnicodeError:
        return text
