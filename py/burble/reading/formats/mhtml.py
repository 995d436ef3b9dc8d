"""A web page that a browser saved as one file, with its pictures."""

from collections.abc import Iterator
from email import message_from_bytes
from functools import partial

from burble.errors import SourceError
from burble.reading.decoding import encoding_of
from burble.reading.formats.html import html_paragraphs
from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.stream import Stream
from burble.reading.tally import Tally


def tasks(stream: Stream, _: ReadOptions) -> Iterator[Task]:
    yield partial(_document, stream.whole())


def _document(data: bytes, _: Tally) -> Iterator[Document]:
    try:
        parts = (p for p in message_from_bytes(data).walk() if p.get_content_type() == "text/html")
        page = next((part.get_payload(decode=True) for part in parts), None)  # the rest are frames
    except RecursionError:
        page = None
    if not page or not isinstance(page, bytes):
        raise SourceError("is a web archive with no page in it; save the page as HTML")
    yield html_paragraphs(page.decode(encoding_of(page), "replace"))
