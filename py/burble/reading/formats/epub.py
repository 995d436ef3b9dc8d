"""EPUB books: the chapters in reading order, as one document."""

import posixpath
import zipfile
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from burble.errors import SourceError
from burble.reading.decoding import encoding_of, text_of
from burble.reading.formats.gutenberg import strip_gutenberg
from burble.reading.formats.html import html_paragraphs
from burble.reading.formats.packages import parse_part, read_part
from burble.reading.formats.task import Document, Task
from burble.reading.stream import MAX_UNIT, MB
from burble.reading.tally import Tally

# The kinds of page, as the book's guide names them, that are not its text.
_APPARATUS = ("cover", "title-page", "copyright-page", "colophon", "index", "bibliography", "notes")


def task(book: zipfile.ZipFile) -> Task:
    names = _chapter_names(book)
    sizes = {entry.filename: entry.file_size for entry in book.infolist()}
    if sum(sizes.get(name, 0) for name in names) > MAX_UNIT:
        raise SourceError(f"holds over {MAX_UNIT // MB} MB of text, the limit for a book")
    if "META-INF/encryption.xml" in sizes:
        locked = unquote(text_of(read_part(book, "META-INF/encryption.xml")))
        if any(name in locked for name in names):
            raise SourceError("is locked by DRM, so its text cannot be read")
    return partial(_book, [read_part(book, name) for name in names])


def _book(chapters: list[bytes], _: Tally) -> Iterator[Document]:
    texts = (chapter.decode(encoding_of(chapter), "replace") for chapter in chapters if chapter)
    yield strip_gutenberg(paragraph for text in texts for paragraph in html_paragraphs(text))


def _chapter_names(book: zipfile.ZipFile) -> list[str]:
    rootfile = parse_part(read_part(book, "META-INF/container.xml")).find(".//{*}rootfile")
    package_name = "" if rootfile is None else rootfile.get("full-path", "")
    package = parse_part(read_part(book, package_name))
    guide = package.iterfind(".//{*}reference")
    apparatus = {page.get("href") for page in guide if page.get("type") in _APPARATUS}
    items = {item.get("id"): item.attrib for item in package.iterfind(".//{*}item")}
    spine = package.iterfind(".//{*}itemref")
    chapters = (items.get(entry.get("idref"), {}) for entry in spine if entry.get("linear") != "no")
    folder = posixpath.dirname(package_name)
    return [
        posixpath.normpath(posixpath.join(folder, unquote(chapter.get("href", ""))))
        for chapter in chapters
        if "html" in chapter.get("media-type", "html")
        and "nav" not in chapter.get("properties", "").split()
        and chapter.get("href", "") not in apparatus
    ]
