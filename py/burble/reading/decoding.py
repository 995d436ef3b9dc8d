"""Bytes to text."""

import codecs
import re

from burble.errors import SourceError
from burble.reading.stream import MB, Stream

_SAMPLE = 2 * MB
_HEAD = 4096
# A byte order mark, a declared encoding, or a control character as in UTF-16 and binary files.
_DOUBTFUL = re.compile(rb"(?i)^\xef\xbb\xbf|charset|coding|[\0-\x08\x0e-\x1f]")
# Among all encodings, a short file's few accents often suggest a rare one.
# fmt: off
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "ascii", "cp1252", "cp1250", "mac-roman", "iso8859-2", "cp1251", "koi8-r", "cp1253", "cp1254",
    "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949",
)
# fmt: on


def encoding_of(data: bytes) -> str:
    """The codec for a file that begins with `data`. A charset that a page declares counts."""
    if _is_plainly_utf8(data):
        return "utf-8"
    import chardet  # which takes a tenth of a second to load its models

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise SourceError(f"is a binary file, not text ({found['mime_type']})")
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]


def _is_plainly_utf8(data: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data, final=len(data) < _SAMPLE)
    except UnicodeDecodeError:
        return False
    return b"\0" not in data and not _DOUBTFUL.search(data, 0, _HEAD)


def to_utf8(stream: Stream) -> None:
    """So that it can be cut at any ASCII mark, and each block read alone by `text_of`."""
    encoding = stream.encoding or encoding_of(stream.peek(_SAMPLE))
    if not codecs.lookup(encoding).name.startswith("utf-8"):
        stream.chunks = map(str.encode, codecs.iterdecode(stream.chunks, encoding, "replace"))


def text_of(block: bytes) -> str:
    """A damaged character becomes U+FFFD, and cleaning drops its sentence."""
    return block.decode("utf-8-sig", "replace")
