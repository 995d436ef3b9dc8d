"""What has been written before: in a file that several runs may share, or in one long text."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from burble.errors import OptionError, OutputError

Triple = tuple[str, ...]

RECENT = 2_000  # lines whose phrases are avoided; all of them are never repeated
_WORD = re.compile(r"[^\W_]+(?:'\w+)?")
# A model, or bytes that are not UTF-8. Only a line's end may have those, where a run was killed.
_NO_HISTORY = re.compile(r'^\{"format"|\x00|[\udc80-\udcff][^\udc80-\udcff\r\n]')


def triples(text: str) -> list[Triple]:
    words = _WORD.findall(text.lower())
    return list(zip(words, words[1:], words[2:], strict=False))


class Memory:
    def __init__(self) -> None:
        self._lines: set[str] = set()
        self.phrases: set[Triple] = set()

    def __contains__(self, text: str) -> bool:
        return _key(text) in self._lines

    def __len__(self) -> int:
        return len(self._lines)

    def add(self, text: str) -> None:
        self._remember([text])

    def _remember(self, lines: list[str]) -> None:
        self._lines.update(map(_key, lines))
        for line in lines[-RECENT:]:
            self.phrases.update(triples(line))

    @contextmanager
    def held(self) -> Iterator[None]:
        """While it is held, nobody else adds to it."""
        yield


class History(Memory):
    """A line for each result. Each is on the disk before it is handed out."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        from filelock import FileLock  # the page keeps no history, and lacks this

        if not isinstance(path, str | os.PathLike) or not Path(path).name:
            raise OptionError("history must be the name of a file.")
        super().__init__()
        self._path, self._read, self._is_open_line = Path(path), 0, False
        self._lock = FileLock(f"{self._path.resolve()}.lock")

    @contextmanager
    def held(self) -> Iterator[None]:
        try:
            if not self._path.parent.is_dir():
                raise FileNotFoundError(0, "its folder does not exist")
            with self._lock:
                self._catch_up()
                yield
        except OSError as error:
            raise OutputError(f"Cannot use {self._path}: {error.strerror or error}.") from error

    def add(self, text: str) -> None:
        # A run that was killed, or an editor, may have left the last line without its end.
        line = "\n" * self._is_open_line + text.replace("\n", " / ") + "\n"
        with self._path.open("ab") as file:
            file.write(line.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())

    def _catch_up(self) -> None:
        with self._path.open("a+b") as file:
            file.seek(self._read if self._read <= file.seek(0, os.SEEK_END) else 0)
            added, self._read = file.read(), file.tell()
        text = added.decode("utf-8-sig", "surrogateescape")
        if _NO_HISTORY.search(text):
            raise OutputError(f"{self._path} is no history: it must be plain text, in UTF-8.")
        self._is_open_line = not added.endswith(b"\n") if added else self._is_open_line
        self._remember(list(filter(str.strip, text.replace("\r", "\n").split("\n"))))


def _key(text: str) -> str:
    """Case, spacing and punctuation do not make a post new."""
    return " ".join(_WORD.findall(text.casefold().replace("’", "'"))) or text.strip()
