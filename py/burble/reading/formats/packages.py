"""The parts of a document that is a zip of XML, as EPUB, Word and OpenDocument files are."""

import zipfile
from xml.etree import ElementTree

from burble.errors import SourceError
from burble.reading.stream import MAX_UNIT, MB


def read_part(archive: zipfile.ZipFile, name: str) -> bytes:
    try:
        size = archive.getinfo(name).file_size
    except KeyError as error:
        raise SourceError("is damaged: a part that it lists is missing") from error
    if size > MAX_UNIT:
        raise SourceError(f"holds over {MAX_UNIT // MB} MB of text, the limit for a document")
    return archive.read(name)


def parse_part(data: bytes) -> ElementTree.Element:
    if b"<!ENTITY" in data.replace(b"\0", b""):  # in UTF-16 too
        raise SourceError("declares XML entities, as an entity bomb does, and is refused")
    try:
        return ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise SourceError("is damaged: a part of it is not sound XML") from error
