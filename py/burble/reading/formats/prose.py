"""Tell which kind of prose a text is, and read it. Plain text streams in blocks."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from burble.errors import OptionError, SourceError
from burble.reading.decoding import text_of
from burble.reading.formats import STREAMED
from burble.reading.formats.gutenberg import gutenberg_paragraphs, is_gutenberg
from burble.reading.formats.html import html_paragraphs
from burble.reading.formats.lines import are_lyrics, line_items
from burble.reading.formats.markdown import is_markdown, markdown_paragraphs
from burble.reading.formats.plain import is_list, prose_paragraphs
from burble.reading.formats.task import Document, Task
from burble.reading.kinds import Code
from burble.reading.options import ReadOptions
from burble.reading.stream import Stream
from burble.reading.tally import Tally

_READERS: dict[str, Callable[[str], Iterable[str]]] = {
    "text": prose_paragraphs,
    "lines": line_items,
    "gutenberg": gutenberg_paragraphs,
    "markdown": markdown_paragraphs,
    "html": html_paragraphs,
}
FORMATS = tuple(_READERS)

_LINE_ENDS = b"\n", b"\r"
_GAPS = {
    "text": (b"\n\n", b"\n\r\n", b".\n", b".\r\n", *_LINE_ENDS, b". ", b" "),
    "lines": (*_LINE_ENDS, b". ", b" "),
    "pretokenized": _LINE_ENDS,
    "code": _LINE_ENDS,
}
_MOST_NULLS = 100  # in a block of text

_HEAD = 1 << 16
_HTML_START = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--|<!doctype html"
    r"|<(?:html|head|meta|title|body|main|article|section|div|p|h[1-6]|ul|blockquote)[\s>])",
    re.IGNORECASE,
)


def tasks(format: str, stream: Stream, options: ReadOptions) -> Iterator[Task]:
    for block in stream.blocks(*_GAPS[format]) if format in STREAMED else [stream.whole()]:
        if stream.cut_off:  # the last line may be only part of one
            block = block[: block.rfind(b"\n") + 1] or block
        yield partial(_document, block, format, options.keep_code)


def _document(block: bytes, format: str, keep_code: bool, _: Tally) -> Iterator[Document]:
    if block.count(0) > _MOST_NULLS:
        raise SourceError("holds binary data, not only text")
    text = text_of(block)
    if format == "pretokenized":
        yield filter(str.strip, text.replace("\r", "\n").split("\n"))
    elif format == "code":
        yield map(Code, filter(str.strip, text.splitlines()))
    elif keep_code and format in ("markdown", "html"):
        read = markdown_paragraphs if format == "markdown" else html_paragraphs
        yield read(with_plain_spacing(text), keep_code)
    else:
        yield paragraphs(text, format)


def paragraphs(text: str, format: str | None = None, name: str = "") -> Iterator[str]:
    """The paragraphs of `text`, read as one of `FORMATS` or as its name and content suggest."""
    text = with_plain_spacing(text)
    format = format or detect_format(text, name)
    if format not in _READERS:
        raise OptionError(f"Unknown format {format!r}: choose from {', '.join(FORMATS)}")
    return iter(_READERS[format](text))


def detect_format(text: str, name: str = "") -> str:
    """One of `FORMATS`. The start of a long file is enough."""
    head = with_plain_spacing(text[:_HEAD])
    name = name.lower()
    if name.endswith((".md", ".markdown", ".mdx", ".mdown", ".mkd", ".qmd", ".rmd")):
        return "markdown"
    if name.endswith((".html", ".htm", ".xhtml")) or _HTML_START.match(head):
        return "html"
    if is_gutenberg(head):
        return "gutenberg"
    if is_markdown(head):
        return "markdown"
    return "lines" if is_list(head) or are_lyrics(head) else "text"


def with_plain_spacing(text: str) -> str:
    text = text.lstrip("\ufeff").replace("\xa0", " ")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text
