"""Opens what a user names as a source: a file, a folder, a URL, or `-` for standard input."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from burble.errors import SourceError
from burble.reading import Tally
from burble_build.sources.archives import Expansion, is_hidden
from burble_build.sources.blogs import scaffolding
from burble_build.sources.stream import Stream, read_chunks

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

Progress = Callable[[int, int | None], None]

_OWN_SITE = ".burble-site*"  # marks a folder that `burble site` wrote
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


def list_sources(sources: Sequence[str]) -> tuple[list[list[Path]], int | None]:
    """The files of each source, and their size. A missing one is found before any is read."""
    files = [[] if source == "-" or _URL.match(source) else _files(source) for source in sources]
    paths = [path for found in files for path in found]
    if "-" in sources or not all(path.is_file() for path in paths):
        return files, None
    return files, sum(path.stat().st_size for path in paths)


def _files(source: str) -> list[Path]:
    if not os.path.exists(source):  # noqa: PTH110, as Path.exists raises on some bad names
        raise SourceError(f"{source} does not exist.")
    if not Path(source).is_dir():
        return [Path(source)]
    found = []
    for folder, subfolders, names in os.walk(source):
        entries = subfolders + names
        passed_over = scaffolding(entries).union(filter(is_hidden, entries))
        visible = sorted(set(subfolders) - passed_over)
        subfolders[:] = [name for name in visible if not any(Path(folder, name).glob(_OWN_SITE))]
        found += [Path(folder, name) for name in sorted(set(names) - passed_over)]
    return [path for path in found if path.is_file()]


def open_source(
    source: str, files: list[Path], meter: Meter, tally: Tally
) -> Iterator[tuple[Stream, Expansion]]:
    """Each stream opens when it is first read, and a file is closed when the next is asked for."""
    expansion = Expansion()
    if source == "-":
        chunks = meter.counted(read_chunks(sys.stdin.buffer), expansion)
        yield Stream("Standard input", chunks), expansion
    elif _URL.match(source):
        yield from _open_url(source, meter, tally)
    for path in files:
        expansion = Expansion()
        optional = path != Path(source)
        try:
            file = io.BufferedReader(_MeteredFile(path, meter, expansion))
        except OSError as error:
            message = f"{path} cannot be read: {error.strerror}."
            if not optional:
                raise SourceError(message) from error
            tally.skipped.append(message)
            continue
        with file:
            whole = file if file.seekable() else None
            yield Stream(str(path), read_chunks(file), optional, whole), expansion


def _open_url(url: str, meter: Meter, tally: Tally) -> Iterator[tuple[Stream, Expansion]]:
    from burble_build.sources.download import cached_copy, download  # requests is slow to import

    expansion, unmeasured = Expansion(), False

    def fetch() -> Iterator[bytes]:
        nonlocal unmeasured
        chunks, size = download(url, lambda note: tally.notes.append(f"{url}: {note}."))
        meter.total = None if size is None or meter.total is None else meter.total + size
        unmeasured = size is None
        yield from chunks

    try:
        yield Stream(url, meter.counted(fetch(), expansion)), expansion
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
