"""Open the files of a folder, on a disk or in an archive, each with what the others say of it."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path, PurePath
from typing import IO

from burble.errors import SourceError
from burble.reading.blogs import Blog
from burble.reading.folders import Folder, Listing
from burble.reading.stream import MAX_UNIT, Expansion, Stream, read_chunks
from burble.reading.tally import Skip

Opener = Callable[[Path, Expansion], IO[bytes]]

_BACKUP = re.compile(
    r".*~|#.*#|~\$.*|.*\.(?:bak|orig|old|sw[op]|tmp|save)(?:\.\w+)?"
    r"|.*(?:conflicted copy|\.sync-conflict-).*",
    re.IGNORECASE,
)
_DRAFT = re.compile(
    r"draft_.*\.html|(?:_?drafts?[-_].*|.*[._]draft)\.(?:md|markdown)", re.IGNORECASE
)


class Place:
    """The part of a folder that the user named."""

    def __init__(self, folder: Folder, blog: Blog, root: PurePath, name: str) -> None:
        self._folder, self._blog, self.root, self._name = folder, blog, root, name

    def walk(self) -> Iterator[PurePath | Skip]:
        for path, reason in self._folder.walk(self.root):
            yield Skip(self.name_of(path), reason) if reason else path

    def name_of(self, path: PurePath) -> str:
        inside = path.relative_to(self.root).parts
        return "/".join([self._name.rstrip("/"), *inside]) if inside else self._name

    def stream(self, path: PurePath, chunks: Iterator[bytes], expansion: Expansion) -> Stream:
        is_found = path != self.root
        return Stream(
            self.name_of(path),
            chunks,
            expansion,
            found=is_found,
            optional=is_found,
            withheld=why_withheld_by_name(path.name) or self._blog.why_withheld(path, self.root),
            defaults=self._blog.defaults(path),
            beside=lambda name: self._folder.text(path.with_name(name), MAX_UNIT),
        )


def why_withheld_by_name(name: str) -> str:
    if _BACKUP.fullmatch(name):
        return "is an editor's backup"
    return "is named as a draft" if _DRAFT.fullmatch(name) else ""


class Disk:
    """Files and folders that the user names. What is learnt of their folders is kept."""

    def __init__(self) -> None:
        self._folder = Folder(_listing, _start_of)
        self._blog = Blog(self._folder)

    def find(self, source: str) -> tuple[Place, list[PurePath | Skip]]:
        if not os.path.exists(source):  # noqa: PTH110, as Path.exists raises on some bad names
            raise SourceError(f"{source} does not exist.")
        root = Path(os.path.abspath(source))  # noqa: PTH100, as a link keeps its own place
        place = Place(self._folder, self._blog, root, str(Path(source)))
        return place, list(place.walk()) if root.is_dir() else [root]


def open_files(
    place: Place, found: list[PurePath | Skip], opener: Opener | None = None
) -> Iterator[Stream | Skip]:
    """Each file is closed when the next is asked for."""
    for each in found:
        if isinstance(each, Skip):
            yield each
            continue
        path, expansion = Path(each), Expansion()
        if path != place.root and not path.is_file():
            yield Skip(place.name_of(path), "is a link to a folder, or not a regular file")
            continue
        try:
            file = (opener or _open)(path, expansion)
        except OSError as error:
            skip = Skip(place.name_of(path), f"cannot be read: {error.strerror}")
            if path == place.root:
                raise SourceError(str(skip)) from error
            yield skip
            continue
        with file:
            stream = place.stream(path, read_chunks(file), expansion)
            stream.file = file if file.seekable() else None
            yield stream


def _open(path: Path, expansion: Expansion) -> IO[bytes]:
    expansion.packed = path.stat().st_size
    return path.open("rb")


def _listing(place: PurePath) -> Listing:
    folders: list[str] = []
    names: list[str] = []
    with suppress(OSError), os.scandir(place) as entries:
        for entry in entries:
            (folders if entry.is_dir(follow_symlinks=False) else names).append(entry.name)
    return folders, names


def _start_of(path: PurePath, size: int) -> bytes:
    with suppress(OSError):
        if Path(path).is_file():
            with Path(path).open("rb") as file:
                return file.read(size)
    return b""
