"""Open a model file, brotli-compressed or plain JSON, without trusting it.

Size, nesting and the number of values are checked before parsing, so a refusal is quick and cheap.
"""

import json
import os
import re
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any

from burble.errors import ModelError, OptionError
from burble.model import fields
from burble.model.tables import FORMAT, VERSION, Tables, read_sections

LARGEST_JSON = 256_000_000  # bytes
MOST_VALUES = 4_000_000  # JSON values; a column is one
DEEPEST_NESTING = 16

File = str | os.PathLike[str] | IO[bytes]

_PIECE = 1 << 22  # bytes read or unpacked at a time
_JSON_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*(?:["}]|\Z)')
_AS_SQUARE_BRACKETS = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")


def open_tables(file: File) -> Tables:
    return read_tables(read_file(file), _name_of(file))


def read_file(file: File) -> bytes:
    """A model file's bytes, unchecked, or just enough of them to show that it is too large."""
    name = _name_of(file)
    try:
        with (
            Path(file).open("rb")
            if isinstance(file, str | os.PathLike)
            else nullcontext(file) as stream
        ):
            data = bytearray()
            while len(data) <= LARGEST_JSON and (piece := stream.read(_PIECE)):
                data += piece
            return bytes(data)
    except FileNotFoundError:
        raise ModelError(f"{name} does not exist.") from None
    except (AttributeError, TypeError, ValueError) as error:
        raise OptionError('load takes a path, or a file opened with "rb".') from error
    except OSError as error:
        cause = "it is a folder" if Path(name).is_dir() else error.strerror or error
        raise ModelError(f"Cannot read {name}: {cause}.") from error


def _name_of(file: File) -> str:
    return str(
        os.fspath(file) if isinstance(file, str | os.PathLike) else getattr(file, "name", "")
    )


def read_tables(data: bytes, name: str, later: Callable[[], bytes] | None = None) -> Tables:
    """`later` gives the JSON of the n-grams, when they are needed, if `data` has none."""
    name = name or "The model"
    if not data:
        raise ModelError(f"{name} is empty.")
    if len(data) > LARGEST_JSON:
        raise _too_large(name)
    try:
        document = _parse(data if _JSON_START.match(data) else _decompress(data, name), name)
        if document.get("format") != FORMAT:
            raise _not_a_model(name)
        version = fields.number(document, "version", least=1)
        if version > VERSION:
            raise ModelError(
                f"{name} has format version {version}, newer than this release of Burble reads "
                f"({VERSION}): upgrade Burble."
            )
        return read_sections(document, data, name, later and (lambda: _parse(later(), name)))
    except fields.Damage as damage:
        raise damage.of(name) from None


def repack(data: bytes, plain: bool) -> bytes:
    """The bytes of a sound model file as `plain` JSON, or else compressed."""
    if bool(_JSON_START.match(data)) == plain:
        return data
    return _decompress(data, "The model") if plain else compress(data)


def compress(plain: bytes) -> bytes:
    import brotli

    # Columns hold few long repeats, so a wider window or quality 11 costs seconds and saves little.
    return bytes(brotli.compress(plain, quality=10, lgwin=18))


def _decompress(data: bytes, name: str) -> bytes:
    try:
        import brotli  # the page decodes brotli itself, and has no such module
    except ImportError:
        raise _not_a_model(name) from None
    decompressor = brotli.Decompressor()
    try:
        plain = bytearray(decompressor.process(data, output_buffer_limit=_PIECE))
        while len(plain) <= LARGEST_JSON and not decompressor.is_finished():
            more = decompressor.process(b"", output_buffer_limit=_PIECE)
            if not more:
                break
            plain += more
    except brotli.error:
        raise ModelError(f"{name} is not a Burble model, or is damaged.") from None
    if len(plain) > LARGEST_JSON:
        raise _too_large(name)
    if plain and not _JSON_START.match(plain):
        raise _not_a_model(name)
    if not decompressor.is_finished():
        raise _cut_off(name)
    return bytes(plain)


def _parse(plain: bytes, name: str) -> dict[str, Any]:
    if not plain:
        raise _not_a_model(name)
    check_shape(plain, name)
    try:
        document: dict[str, Any] = json.loads(plain.decode("utf-8-sig"))
    except ValueError:
        raise fields.Damage("it is not valid JSON") from None
    return document


def check_shape(plain: bytes, name: str) -> None:
    """Refuse JSON that would take the parser too much memory or stack."""
    if len(plain) > LARGEST_JSON:
        raise _too_large(name)
    unescaped = plain.replace(b"\\\\", b"").replace(b'\\"', b"")
    pieces = unescaped.split(b'"', MOST_VALUES)
    outside_strings = b"".join(pieces[::2])
    brackets = outside_strings.translate(_AS_SQUARE_BRACKETS, _ALL_BUT_BRACKETS)
    values = len(pieces) + len(brackets) + outside_strings.count(b",")
    if values > MOST_VALUES:
        raise ModelError(f"{name} is too large: it holds over {MOST_VALUES:,} JSON values.")
    for _ in range(DEEPEST_NESTING):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > DEEPEST_NESTING:
        raise fields.Damage(f"it is nested more than {DEEPEST_NESTING} deep")
    if brackets.startswith(b"["):
        raise _cut_off(name)


def _not_a_model(name: str) -> ModelError:
    return ModelError(f"{name} is not a Burble model.")


def _cut_off(name: str) -> ModelError:
    return ModelError(f"{name} is cut off: copy, download or train it again.")


def _too_large(name: str) -> ModelError:
    return ModelError(
        f"{name} is too large: a model holds at most {LARGEST_JSON // 10**6} MB of JSON."
    )
