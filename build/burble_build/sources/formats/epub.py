"""EPUB books: the chapters in reading order, as one document."""

import posixpath
import zipfile
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from burble.errors import SourceError
from burble.reading import decode, html_paragraphs, strip_gutenberg
from burble_build.sources.archives import open_zip, seekable
from burble_build.sources.formats.elements import parse
from burble_build.sources.formats.task import Document, Task
from burble_build.sources.options import ReadOptions
from burble_build.sources.stream import MAX_UNIT, MB, Stream

# The kinds of page, as the book's guide names them, that are not its text.
_APPARATUS = ("cover", "title-page", "copyright-page", "colophon", "index", "bibliography")


def tasks(stream: Stream, _: ReadOptions) -> Iterator[Task]:
    with seekable(stream) as file, open_zip(file) as book:
        try:
            names = _chapter_names(book)
            if sum(book.getinfo(name).file_size for name in names) > MAX_UNIT:
                raise SourceError(f"holds over {MAX_UNIT // MB} MB of text, the limit for a book")
        except KeyError as error:
            raise SourceError("is a damaged EPUB: a part that it lists is missing") from error
        if "META-INF/encryption.xml" in book.namelist():
            locked = unquote(decode(_part(book, "META-INF/encryption.xml")))
            if any(name in locked for name in names):
                raise SourceError("is locked by DRM, so its text cannot be read")
        yield partial(_book, [book.read(name) for name in names])


def _book(chapters: list[bytes]) -> Iterator[Document]:
    pages = (html_paragraphs(decode(chapter)) for chapter in chapters)
    yield strip_gutenberg(paragraph for page in pages for paragraph in page)


def _chapter_names(book: zipfile.ZipFile) -> list[str]:
    rootfile = _xml(book, "META-INF/container.xml").find(".//{*}rootfile")
    package_name = "" if rootfile is None else rootfile.get("full-path", "")
    package = _xml(book, package_name)
    guide = package.iterfind(".//{*}reference")
    apparatus = {page.get("href") for page in guide if page.get("type") in _APPARATUS}
    items = {item.get("id"): item for item in package.iterfind(".//{*}item")}
    spine = package.iterfind(".//{*}itemref")
    chapters = (items[entry.get("idref")] for entry in spine if entry.get("linear") != "no")
    folder = posixpath.dirname(package_name)
    return [
        posixpath.normpath(posixpath.join(folder, unquote(chapter.attrib["href"])))
        for chapter in chapters
        if "html" in chapter.get("media-type", "html")
        and "nav" not in chapter.get("properties", "").split()
        and chapter.get("href") not in apparatus
    ]


def _xml(book: zipfile.ZipFile, name: str) -> Element:
    element = parse(decode(_part(book, name)))
    if element is None:
        raise SourceError(f"is a damaged EPUB: {name} is not plain XML")
    return element


def _part(book: zipfile.ZipFile, name: str) -> bytes:
    with book.open(name) as part:
        return part.read(MAX_UNIT)
