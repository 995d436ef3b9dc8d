"""Opens what a user names as a source: a file, a folder, a URL, or `-` for standard input."""

import io
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING

from burble.reading import ReadOptions, Tally
from burble.reading.jobs import Source
from burble.reading.opening import Disk, open_files
from burble.reading.pipeline import read
from burble.reading.stream import Expansion, Stream, read_chunks
from burble.reading.tally import Skip
from burble_build.sources.dumps import DUMPS

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

Progress = Callable[[int, int | None], None]

_URL = re.compile(r"https?://", re.I)


@dataclass
class Meter:
    """Counts bytes as they are stored or sent, before any unpacking."""

    report: Progress | None
    total: int | None
    done: int = 0

    def count(self, size: int, expansion: Expansion) -> None:
        expansion.packed += size
        self.done += size
        if self.report:
            self.report(self.done if self.total is None else min(self.done, self.total), self.total)

    def counted(self, chunks: Iterator[bytes], expansion: Expansion) -> Iterator[bytes]:
        for chunk in chunks:
            self.count(len(chunk), expansion)
            yield chunk

    def open(self, path: Path, expansion: Expansion) -> IO[bytes]:
        return io.BufferedReader(_MeteredFile(path, self, expansion))


def read_sources(
    names: Sequence[str],
    options: ReadOptions,
    tally: Tally,
    executor: Executor,
    progress: Progress | None = None,
) -> Iterator[str]:
    """Batches of clean sentences. `progress` is told the bytes read, and their total if known."""
    disk = Disk()
    # A missing file is found before any is read.
    local = {name: disk.find(name) for name in names if name != "-" and not _URL.match(name)}
    paths = [
        Path(each) for _, found in local.values() for each in found if not isinstance(each, Skip)
    ]
    is_measured = "-" not in names and all(path.is_file() for path in paths)
    meter = Meter(progress, sum(path.stat().st_size for path in paths) if is_measured else None)

    def source(name: str) -> Source:
        if name in local:
            return Source(str(Path(name)), open_files(*local[name], meter.open))
        if name != "-":
            return Source(name, _open_url(name, meter, tally))
        expansion = Expansion()
        chunks = meter.counted(read_chunks(sys.stdin.buffer), expansion)
        return Source("Standard input", [Stream("Standard input", chunks, expansion)])

    where = ", ".join("standard input" if name == "-" else name for name in names)
    yield from read(map(source, names), where, options, tally, executor, DUMPS)


def _open_url(url: str, meter: Meter, tally: Tally) -> Iterator[Stream]:
    from burble_build.sources.download import cached_copy, download  # requests is slow to import

    expansion, unmeasured = Expansion(), False

    def fetch() -> Iterator[bytes]:
        nonlocal unmeasured
        chunks, size = download(url, lambda note: tally.notes.append(f"{url}: {note}."))
        meter.total = None if size is None or meter.total is None else meter.total + size
        unmeasured = size is None
        yield from chunks

    try:
        yield Stream(url, meter.counted(fetch(), expansion), expansion)
    finally:
        # Where the server gave no length, only the content shows that the download broke off.
        if unmeasured and expansion.broken:
            cached_copy(url).unlink(missing_ok=True)


class _MeteredFile(io.FileIO):
    def __init__(self, path: Path, meter: Meter, expansion: Expansion) -> None:
        super().__init__(path)
        self._meter, self._expansion = meter, expansion

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        size = super().readinto(buffer) or 0
        self._meter.count(size, self._expansion)
        return size
