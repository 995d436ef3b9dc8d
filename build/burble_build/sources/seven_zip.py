"""Streams the members of a 7z archive. py7zr only pushes, so it runs in a thread of its own."""

import io
from collections.abc import Iterator
from itertools import groupby
from queue import Queue
from threading import Event, Thread
from typing import IO

import py7zr
from py7zr.io import NullIO, Py7zIO, WriterFactory

from burble.errors import SourceError
from burble.reading.archives import Members
from burble.reading.stream import refuse_bomb

# The tables of a Stack Exchange dump that are not read; PostHistory is most of its bulk.
_UNREAD = {f"{table}.xml" for table in ("Badges", "PostHistory", "PostLinks", "Users", "Votes")}

_Piece = tuple[str, bytes]  # a member's name, and its next chunk


def members(file: IO[bytes]) -> Members:
    for name, pieces in groupby(_pieces(file), key=lambda piece: piece[0]):
        yield name, (chunk for _, chunk in pieces)


class _Handover(WriterFactory, NullIO):
    """Stands for every file that py7zr writes, and passes the chunks to the reading thread."""

    def __init__(self) -> None:
        self.queue: Queue[_Piece | Exception | None] = Queue(maxsize=2)
        self.abandoned = Event()
        self._name = ""

    def create(self, filename: str) -> Py7zIO:
        self._name = filename
        return self

    def write(self, data: bytes | bytearray) -> int:
        if self.abandoned.is_set():
            raise InterruptedError
        self.queue.put((self._name, bytes(data)))
        return len(data)

    def extract(self, file: IO[bytes]) -> None:
        try:
            size = file.seek(0, io.SEEK_END)
            file.seek(0)
            with py7zr.SevenZipFile(file) as archive:
                refuse_bomb(size, sum(entry.uncompressed for entry in archive.list()))
                wanted = [name for name in archive.getnames() if name not in _UNREAD]
                archive.extract(targets=wanted, factory=self)
            self.queue.put(None)
        except Exception as error:  # py7zr meets damage with errors of many kinds
            self.queue.put(error)


def _pieces(file: IO[bytes]) -> Iterator[_Piece]:
    handover = _Handover()
    Thread(target=handover.extract, args=(file,), daemon=True).start()
    try:
        while isinstance(item := handover.queue.get(), tuple):
            yield item
    finally:
        handover.abandoned.set()
        while not handover.queue.empty():  # leaves room for the thread's last words
            handover.queue.get()
    if isinstance(item, SourceError):
        raise item
    if isinstance(item, py7zr.PasswordRequired):
        raise SourceError("needs a password; unpack it first") from item
    if item is not None:
        raise SourceError("is a damaged or cut-off 7z archive") from item
