"""One file's bytes as they arrive, their limits, and their cutting into blocks for workers."""

import io
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import IO, TYPE_CHECKING

from burble.errors import SourceError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

MB = 1 << 20
BLOCK_SIZE = MB
MAX_UNIT = 64 * MB  # the largest page, row, line, or file of a format that is read whole
MAX_TAGS = 100_000  # in one entry of an XML file
MAX_RATIO = 100  # prose packs about 4 to 1
GRACE = 32 * MB  # what any file may unpack to


class BombError(SourceError):
    """A file that is built to exhaust the machine. It stops the run even from inside a folder."""


def refuse_bomb(packed: int, unpacked: int) -> None:
    if unpacked > GRACE + MAX_RATIO * packed:
        raise BombError(
            f"unpacks to over {MAX_RATIO} times its size, like an archive bomb; "
            "if you trust it, unpack it first"
        )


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


@dataclass
class Stream:
    """A file on its way in, from a disk, a pipe, a server or an archive. It can be read once."""

    name: str
    chunks: Iterator[bytes]
    expansion: Expansion = field(default_factory=Expansion)
    found: bool = False  # in a folder or an archive, and not named by the user
    optional: bool = False  # skipped, and no error, if it cannot be read
    file: IO[bytes] | None = None  # the same bytes, where they can be had in any order
    cut_off: bool = False  # known to end too early; settled only once the end is reached
    encoding: str = ""  # if it is known
    # What the files around it say: why it is unpublished, its front matter, and their own text.
    withheld: str = ""
    defaults: Mapping[str, object] = field(default_factory=dict)
    beside: Callable[[str], str] = lambda name: ""

    def unpacked(self) -> "Stream":
        """The same file without its compression, whose chunks are yet to be given."""
        return replace(self, chunks=iter(()), file=None)

    def peek(self, size: int) -> bytes:
        """The first bytes, which are still there to be read afterwards."""
        taken, length = [], 0
        while length < size and (chunk := next(self.chunks, None)) is not None:
            taken.append(chunk)
            length += len(chunk)
        head = b"".join(taken)
        self.chunks = chain([head], self.chunks)
        return head[:size]

    def whole(self) -> bytes:
        data = self.peek(MAX_UNIT + 1)
        if len(data) > MAX_UNIT:
            raise SourceError(f"is over {MAX_UNIT // MB} MB, the limit for a file of this format")
        return data

    def blocks(self, *boundaries: bytes) -> Iterator[bytes]:
        """Blocks of about BLOCK_SIZE, each ending with the best boundary that it holds.

        Where they are cut depends on the content alone, not on the pieces in which it came.
        """
        held, searched = bytearray(), 0
        for chunk in self.chunks:
            held += chunk
            while len(held) > (limit := searched + BLOCK_SIZE):
                found = ((held.rfind(mark, searched, limit), mark) for mark in boundaries)
                if cut := next((at + len(mark) for at, mark in found if at >= 0), 0):
                    yield bytes(memoryview(held)[:cut])
                    del held[:cut]
                    searched = 0
                elif (searched := limit) >= MAX_UNIT:
                    raise SourceError(f"has a line or an entry of over {MAX_UNIT // MB} MB")
        yield bytes(held)

    def reader(self) -> IO[bytes]:
        """The bytes as a file object, for libraries that want one."""
        return io.BufferedReader(_ChunkReader(self.chunks))


def read_chunks(file: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: file.read(BLOCK_SIZE // 4), b"")


class _ChunkReader(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = filter(None, chunks)
        self._rest = memoryview(b"")
        self._position = 0

    def tell(self) -> int:
        return self._position

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        target = memoryview(buffer)
        rest = self._rest or memoryview(next(self._chunks, b""))
        size = min(len(target), len(rest))
        target[:size], self._rest = rest[:size], rest[size:]
        self._position += size
        return size
