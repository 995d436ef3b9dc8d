"""The formats of `burble.reading`. Plain text streams in blocks; the others are read whole."""

from collections.abc import Iterator
from functools import partial

from burble.reading import decode, paragraphs
from burble_build.sources.formats.task import Document, Task
from burble_build.sources.options import ReadOptions
from burble_build.sources.stream import Stream

STREAMED = ("text", "lines", "pretokenized")

_LINE_ENDS = b"\n", b"\r"
_GAPS = {
    "text": (b"\n\n", b"\n\r\n", b".\n", b".\r\n", *_LINE_ENDS, b". ", b" "),
    "lines": (*_LINE_ENDS, b". ", b" "),
    "pretokenized": _LINE_ENDS,
}


def tasks(format: str, stream: Stream, _: ReadOptions) -> Iterator[Task]:
    for block in stream.blocks(*_GAPS[format]) if format in STREAMED else [stream.whole()]:
        if stream.cut_off:  # the last line may be only part of one
            block = block[: block.rfind(b"\n") + 1] or block
        yield partial(_document, block, format)


def _document(block: bytes, format: str) -> Iterator[Document]:
    text = decode(block or b" ")
    if format == "pretokenized":
        yield filter(str.strip, text.replace("\r", "\n").split("\n"))
    else:
        yield paragraphs(text, format)
