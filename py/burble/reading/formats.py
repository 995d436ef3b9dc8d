"""Tell which kind of text a file holds, and hand it to that kind's reader."""

import re
from collections.abc import Callable, Iterable, Iterator

from burble.errors import OptionError
from burble.reading.gutenberg import gutenberg_paragraphs, is_gutenberg
from burble.reading.html import html_paragraphs
from burble.reading.lines import line_items
from burble.reading.markdown import is_markdown, markdown_paragraphs
from burble.reading.plain import is_list, prose_paragraphs

_READERS: dict[str, Callable[[str], Iterable[str]]] = {
    "text": prose_paragraphs,
    "lines": line_items,
    "gutenberg": gutenberg_paragraphs,
    "markdown": markdown_paragraphs,
    "html": html_paragraphs,
}
FORMATS = tuple(_READERS)

_HEAD = 1 << 16
_HTML_START = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--|<!doctype html"
    r"|<(?:html|head|meta|title|body|main|article|section|div|p|h[1-6]|ul|blockquote)[\s>])",
    re.IGNORECASE,
)


def paragraphs(text: str, format: str | None = None, name: str = "") -> Iterator[str]:
    """The paragraphs of `text`, read as one of `FORMATS` or as its name and content suggest."""
    text = _with_plain_spacing(text)
    format = format or detect_format(text, name)
    if format not in _READERS:
        raise OptionError(f"Unknown format {format!r}: choose from {', '.join(FORMATS)}")
    return iter(_READERS[format](text))


def detect_format(text: str, name: str = "") -> str:
    """One of `FORMATS`. The start of a long file is enough."""
    head = _with_plain_spacing(text[:_HEAD])
    name = name.lower()
    if name.endswith((".md", ".markdown", ".mdx", ".mdown", ".mkd", ".qmd", ".rmd")):
        return "markdown"
    if name.endswith((".html", ".htm", ".xhtml")) or _HTML_START.match(head):
        return "html"
    if is_gutenberg(head):
        return "gutenberg"
    if is_markdown(head):
        return "markdown"
    return "lines" if is_list(head) else "text"


def _with_plain_spacing(text: str) -> str:
    text = text.lstrip("\ufeff").replace("\xa0", " ")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text
