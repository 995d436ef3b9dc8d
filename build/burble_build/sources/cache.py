"""Where downloads are kept between runs, whole or in part."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, Self

from platformdirs import user_cache_path

from burble.reading.stream import BLOCK_SIZE


def cache_folder(purpose: str) -> Path:
    """A folder under `BURBLE_CACHE`, or else under the user's cache folder."""
    root = os.environ.get("BURBLE_CACHE") or user_cache_path("burble", appauthor=False)
    folder = Path(root) / purpose
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@dataclass(frozen=True)
class Version:
    """What a server said of a file, in its own words."""

    etag: str | None
    modified: str | None
    size: int | None
    if_range: str | None = field(compare=False)  # the one of those that vouches for every byte


@dataclass
class Copy:
    """An open file of the cache: a Version on one line, then its bytes.

    It grows as a draft beside its final path. A draft has a name of its own and holds one version,
    so two runs that share it write the same bytes to the same places, and need no lock.
    """

    path: Path
    file: IO[bytes]
    version: Version
    start: int  # of the content
    size: int  # of the content, so far

    @classmethod
    def find(cls, path: Path, mode: str, opened: ExitStack) -> Self | None:
        """None if it is missing or damaged."""
        try:
            file = opened.enter_context(path.open(mode))
            version = Version(**json.loads(file.readline(BLOCK_SIZE)))
        except (OSError, ValueError, TypeError):
            return None
        start = file.tell()
        return cls(path, file, version, start, file.seek(0, os.SEEK_END) - start)

    @classmethod
    def find_draft(cls, target: Path, opened: ExitStack) -> Self | None:
        return next(filter(None, (cls.find(path, "r+b", opened) for path in _drafts(target))), None)

    @classmethod
    def new_draft(cls, target: Path, version: Version, opened: ExitStack) -> Self:
        for stale in _drafts(target):
            stale.unlink(missing_ok=True)
        path = target.with_suffix(f".{os.urandom(6).hex()}.part")
        file = opened.enter_context(path.open("x+b"))
        return cls(path, file, version, file.write(f"{json.dumps(asdict(version))}\n".encode()), 0)

    def chunks(self) -> Iterator[bytes]:
        step = BLOCK_SIZE // 4
        return (self.read(offset, step) for offset in range(0, self.size, step))

    def read(self, offset: int, size: int) -> bytes:
        """Never past `self.size`, though another run may have added more."""
        self.file.seek(self.start + offset)
        return self.file.read(max(0, min(size, self.size - offset)))

    def append(self, chunk: bytes) -> None:
        self.file.seek(self.start + self.size)
        self.size += self.file.write(chunk)
        self.file.flush()

    def finish(self, target: Path) -> None:
        os.fsync(self.file.fileno())
        self.file.close()
        with suppress(FileNotFoundError):  # another run has finished it, or begun anew
            self.path.replace(target)


def _drafts(target: Path) -> list[Path]:
    return list(target.parent.glob(f"{target.name}.*.part"))
