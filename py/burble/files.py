"""Write a file all at once or not at all, so that a kill or a full disk spares the earlier one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from burble.errors import OutputError


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    with open_atomically(path) as stream:
        stream.write(data)


@contextmanager
def open_atomically(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A stream whose bytes replace `path` when the block ends well, and vanish when it does not.

    Missing folders are made. An OSError, in the block too, becomes an OutputError.
    """
    target = Path(path)
    try:
        if target.exists() and not target.is_file():  # a pipe or a device is fed, never replaced
            with target.open("wb") as stream:
                yield stream
        else:
            with _replacing(target.resolve()) as stream:
                yield stream
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror or error}.") from error


@contextmanager
def _replacing(target: Path) -> Iterator[BinaryIO]:
    target.parent.mkdir(parents=True, exist_ok=True)
    # Not tempfile: its files are private to their owner, and these are made to be published.
    draft = target.with_name(f".burble-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
