"""Bytes to text."""

from burble.errors import SourceError

# What English is saved in. Among all encodings, a short file's few accents often suggest another.
_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
)


def decode(data: bytes, name: str = "") -> str:
    """The text in `data`. A damaged character becomes U+FFFD, and cleaning drops its sentence."""
    return data.decode(detect_encoding(data, name), "replace")


def detect_encoding(data: bytes, name: str = "") -> str:
    """The codec for `data`, which may be only the start of a file."""
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise SourceError(f"{name or 'The input'} is binary, not text ({found['mime_type']})")
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]
