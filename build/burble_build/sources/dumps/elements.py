"""Flat XML files of any size, whose entries are parsed one by one.

The parent only cuts between entries. No entry is parsed with the file's DTD, so none can expand
an entity; and one that is damaged costs only itself.
"""

from collections.abc import Iterator
from xml.etree import ElementTree

from burble.reading.decoding import text_of
from burble.reading.stream import MAX_TAGS, Stream


def entry_blocks(stream: Stream, roots: str, *closings: bytes) -> Iterator[bytes]:
    """Blocks of whole entries. The stream is marked as cut off unless one of `roots` closes."""
    block = b""
    for block in stream.blocks(*closings):
        yield block
    if not any(f"</{root}>".encode() in block[-1000:].lower() for root in roots.split()):
        stream.cut_off = True


def entries(block: bytes, opening: str) -> list[str]:
    """The text of each entry, from the end of `opening` to the start of the next."""
    return text_of(block).split(opening)[1:]


def parse(element: str) -> ElementTree.Element | None:
    """None if it is damaged, or would grow out of bounds."""
    if "<!ENTITY" in element or element.count("<") > MAX_TAGS:
        return None
    try:
        return ElementTree.fromstring(element)
    except (ElementTree.ParseError, ValueError):
        return None
