"""Takes off compression and opens archives, told by their leading bytes."""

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
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import PurePath, PurePosixPath
from typing import IO

from burble.errors import SourceError
from burble.reading.blogs import Blog
from burble.reading.folders import DEEPEST, Folder
from burble.reading.opening import Place
from burble.reading.stream import BLOCK_SIZE, MB, Stream, read_chunks, refuse_bomb
from burble.reading.tally import Skip

_STRETCH = MB // 2  # of packed bytes

Decompressor = Callable[[IO[bytes]], io.BufferedIOBase]
Members = Iterator[tuple[str, Iterator[bytes]]]
Inside = Iterator[Stream | Skip]

_COMPRESSIONS: dict[bytes, Decompressor] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(?:1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\0": lzma.open,
}
_COMPRESSION_SUFFIX = re.compile(r"\.(?:gz|bz2|xz)\Z", re.I)
_DUMP_TABLES = ("Posts.xml", "Comments.xml")  # too large to copy, and in need of no neighbour
_ROOT = PurePosixPath("/")
DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)


def plain_name(name: str) -> PurePosixPath:
    """`posts.csv` for `posts.csv.gz`, and for a URL that ends in `posts.csv?raw=1`."""
    if "://" in name:
        name = re.sub(r"[?#][^/]*\Z", "", name)
    return PurePosixPath(_COMPRESSION_SUFFIX.sub("", name).lower())


def unpack(stream: Stream, seven_zip: Callable[[IO[bytes]], Members] | None) -> Inside | None:
    """What is one layer inside the stream, or None if it is not packed, or is a zip."""
    head = stream.peek(512)
    for magic, decompress in _COMPRESSIONS.items():
        if re.match(magic, head):
            inner = stream.unpacked()
            inner.chunks = stream.expansion.watch(_decompressed(stream.reader(), decompress, inner))
            return iter([inner])
    if head.startswith(b"7z\xbc\xaf\x27\x1c"):
        if seven_zip is None:
            raise SourceError("is a 7z archive, which only the command reads; unpack it first")
        return _spooled(stream, _seven_zip_members(stream, seven_zip))
    is_tar = head[257:263] in (b"ustar\0", b"ustar ")
    return _spooled(stream, _tar_members(stream)) if is_tar else None


def is_zip(stream: Stream) -> bool:
    return stream.peek(4) in (b"PK\3\4", b"PK\5\6")


@contextmanager
def open_zip(stream: Stream) -> Iterator[zipfile.ZipFile]:
    try:
        with _seekable(stream) as file, zipfile.ZipFile(file) as archive:
            entries = archive.infolist()
            refuse_bomb(file.seek(0, io.SEEK_END), sum(entry.file_size for entry in entries))
            if any(entry.flag_bits & 1 for entry in entries):
                raise SourceError("needs a password; unpack it first")
            yield archive
    except (NotImplementedError, ValueError) as error:
        raise SourceError(f"is damaged, or packed in an unusual way ({error})") from error


def zip_members(stream: Stream, archive: zipfile.ZipFile) -> Inside:
    def chunks(entry: zipfile.ZipInfo) -> Iterator[bytes]:
        with archive.open(entry) as member:
            yield from stream.expansion.watch(read_chunks(member))

    entries = (entry for entry in archive.infolist() if not entry.is_dir())
    return _as_folder(stream, {entry.filename: partial(chunks, entry) for entry in entries})


def _as_folder(stream: Stream, members: Mapping[str, Callable[[], Iterator[bytes]]]) -> Inside:
    by_path = {_path_of(name): chunks for name, chunks in members.items()}
    folders, files = defaultdict[PurePath, set[str]](set), defaultdict[PurePath, list[str]](list)
    for path in by_path:
        files[path.parent].append(path.name)
        for above in path.parents[:-1]:
            folders[above.parent].add(above.name)

    def read(path: PurePath, size: int) -> bytes:
        return Stream("", by_path[path]()).peek(size)

    folder = Folder(lambda place: (list(folders[place]), files[place]), read)
    place = Place(folder, Blog(folder), _ROOT, stream.name)
    for each in place.walk():
        if isinstance(each, Skip):
            yield each
        else:
            yield place.stream(each, by_path[each](), stream.expansion)


def _path_of(name: str) -> PurePath:
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")] or ["_"]
    return _ROOT.joinpath(*parts[: DEEPEST + 1])


def _spooled(stream: Stream, members: Members) -> Inside:
    """An archive that can only be read in order is copied, as a later file may mark a draft."""

    def chunks(start: int, stop: int) -> Iterator[bytes]:
        for at in range(start, stop, BLOCK_SIZE):
            copy.seek(at)
            yield copy.read(min(BLOCK_SIZE, stop - at))

    with tempfile.TemporaryFile() as copy:
        copied = {}
        for name, content in members:
            watched, start = stream.expansion.watch(content), copy.tell()
            if name in _DUMP_TABLES:
                yield Stream(f"{stream.name}/{name}", watched, stream.expansion, True, True)
            else:
                copy.writelines(watched)
                copied[name] = partial(chunks, start, copy.tell())
        yield from _as_folder(stream, copied)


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
def _seekable(stream: Stream) -> Iterator[IO[bytes]]:
    if stream.file:
        stream.file.seek(0)
        yield stream.file
    else:
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(stream.reader(), copy)
            copy.seek(0)
            yield copy


def _tar_members(stream: Stream) -> Members:
    with tarfile.open(fileobj=stream.reader(), mode="r|") as archive:
        for entry in archive:
            if entry.isfile() and (member := archive.extractfile(entry)):
                yield entry.name, read_chunks(member)
    deque(stream.chunks, maxlen=0)  # the padding too, so that a download is complete


def _seven_zip_members(stream: Stream, members: Callable[[IO[bytes]], Members]) -> Members:
    with _seekable(stream) as file:
        yield from members(file)
