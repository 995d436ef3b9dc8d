"""Takes off compression and opens archives, told by their leading bytes, and refuses bombs."""

import bz2
import gzip
import io
import lzma
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO

from burble.errors import SourceError
from burble_build.sources.stream import BLOCK_SIZE, MB, Stream, read_chunks

MAX_LAYERS = 4
MAX_RATIO = 100  # prose packs about 4 to 1
GRACE = 32 * MB  # what any file may unpack to
_STRETCH = MB // 2  # of packed bytes

Decompressor = Callable[[IO[bytes]], io.BufferedIOBase]
Members = Iterator[tuple[str, Iterator[bytes]]]

_COMPRESSIONS: dict[bytes, Decompressor] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(?:1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\0": lzma.open,
}
_COMPRESSION_SUFFIX = re.compile(r"\.(?:gz|bz2|xz)\Z", re.I)
_HIDDEN = {"node_modules", "__MACOSX", "__pycache__", "_drafts", "_includes", "_layouts", "_site"}
DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)


class BombError(SourceError):
    """A file that is built to exhaust the machine. It stops the run even from inside a folder."""


@dataclass
class Expansion:
    """The bytes read from one source, against all that has been unpacked from them."""

    packed: int = 0
    unpacked: int = 0
    broken: bool = False  # some of it was found cut off or damaged

    def watch(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        for chunk in chunks:
            self.unpacked += len(chunk)
            refuse_bomb(self.packed, self.unpacked)
            yield chunk


def refuse_bomb(packed: int, unpacked: int) -> None:
    if unpacked > GRACE + MAX_RATIO * packed:
        raise BombError(
            f"unpacks to over {MAX_RATIO} times its size, like an archive bomb; "
            "if you trust it, unpack it first"
        )


def is_hidden(name: str) -> bool:
    """Whether a file or folder of this name belongs to a tool, or is not for readers' eyes."""
    return name.startswith(".") or name in _HIDDEN


def plain_name(name: str) -> PurePosixPath:
    """`posts.csv` for `posts.csv.gz`, and for a URL that ends in `posts.csv?raw=1`."""
    if "://" in name:
        name = re.sub(r"[?#][^/]*\Z", "", name)
    return PurePosixPath(_COMPRESSION_SUFFIX.sub("", name).lower())


def unpack(stream: Stream, expansion: Expansion) -> Iterator[Stream] | None:
    """What is one layer inside the stream, or None if it is not packed. An EPUB is left whole."""
    head = stream.peek(512)
    for magic, decompress in _COMPRESSIONS.items():
        if re.match(magic, head):
            inner = Stream(stream.name, iter(()), stream.optional)
            inner.chunks = expansion.watch(_decompressed(stream.reader(), decompress, inner))
            return iter([inner])
    if head.startswith(b"7z\xbc\xaf\x27\x1c"):
        members = _seven_zip_members(stream)
    elif head.startswith((b"PK\3\4", b"PK\5\6")) and not is_epub(stream):
        members = _zip_members(stream)
    elif head[257:263] in (b"ustar\0", b"ustar "):
        members = _tar_members(stream)
    else:
        return None
    return (
        Stream(f"{stream.name}/{name}", expansion.watch(chunks), optional=True)
        for name, chunks in members
        if not any(map(is_hidden, PurePosixPath(name).parts))
    )


def is_epub(stream: Stream) -> bool:
    head = stream.peek(100)
    named = plain_name(stream.name).suffix == ".epub"
    return head.startswith(b"PK") and (named or b"application/epub+zip" in head)


@contextmanager
def open_zip(file: IO[bytes]) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as archive:
            entries = archive.infolist()
            refuse_bomb(file.seek(0, io.SEEK_END), sum(entry.file_size for entry in entries))
            if any(entry.flag_bits & 1 for entry in entries):
                raise SourceError("needs a password; unpack it first")
            yield archive
    except (NotImplementedError, ValueError) as error:
        raise SourceError(f"is damaged, or packed in an unusual way ({error})") from error


def _decompressed(packed: IO[bytes], decompress: Decompressor, stream: Stream) -> Iterator[bytes]:
    """Each stretch is unpacked before any of it is passed on, so no work is spent on a bomb."""
    held, start, whole = bytearray(), 0, True
    try:
        with decompress(packed) as file:
            # Unlike read, read1 loses nothing that came before a cut.
            while chunk := file.read1(BLOCK_SIZE):
                held += chunk
                refuse_bomb(packed.tell() - start, len(held))
                if packed.tell() > start + _STRETCH:
                    yield bytes(held)
                    held, start = bytearray(), packed.tell()
    except EOFError:
        whole = False
    yield bytes(held)
    stream.cut_off = not whole


@contextmanager
def seekable(stream: Stream) -> Iterator[IO[bytes]]:
    if stream.file:
        stream.file.seek(0)
        yield stream.file
    else:
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(stream.reader(), copy)
            copy.seek(0)
            yield copy


def _zip_members(stream: Stream) -> Members:
    with seekable(stream) as file, open_zip(file) as archive:
        for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
            if not entry.is_dir():
                with archive.open(entry) as member:
                    yield entry.filename, read_chunks(member)


def _tar_members(stream: Stream) -> Members:
    with tarfile.open(fileobj=stream.reader(), mode="r|") as archive:
        for entry in archive:
            if entry.isfile() and (member := archive.extractfile(entry)):
                yield entry.name, read_chunks(member)
    deque(stream.chunks, maxlen=0)  # the padding too, so that a download is complete


def _seven_zip_members(stream: Stream) -> Members:
    from burble_build.sources.seven_zip import members  # py7zr is slow to import

    with seekable(stream) as file:
        yield from members(file)
