"""The build machine as the trainer sees it: processes, a disk to spill to, brotli and a cap."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from filelock import FileLock

from burble.errors import OutputError
from burble.model.file import compress
from burble.training.machine import Machine
from burble_build.workers import count_workers, worker_pool

_SPILL_PREFIX = "burble-spill-"
_MEMORY_A_WORKER = 600_000_000  # its own, and its part of the parent's


@contextmanager
def build_machine(memory: int | None = None, workers: int | None = None) -> Iterator[Machine]:
    """A machine that uses every core that `memory` has room for, and leaves nothing behind."""
    workers = count_workers(workers)
    if memory is not None:
        workers = min(workers, max(memory // _MEMORY_A_WORKER, 1))
    with _spill_folder() as folder, worker_pool(workers) as executor:
        yield Machine(executor, workers, lambda: DiskStore(folder), compress, memory, _held)


@dataclass(frozen=True)
class DiskStore:
    folder: Path

    def put(self, name: str, data: memoryview) -> None:
        with _spilling(self.folder):
            (self.folder / name).write_bytes(data)

    def get(self, name: str, start: int = 0, stop: int | None = None) -> bytes:
        with _spilling(self.folder), (self.folder / name).open("rb") as stream:
            stream.seek(start)
            return stream.read(-1 if stop is None else stop - start)


def _held() -> int:
    return int(psutil.Process().memory_info().rss)


def _spill_root() -> Path:
    """The temporary folder, but not a default /tmp, which many systems keep in memory."""
    usual, on_disk = Path(tempfile.gettempdir()), Path("/var/tmp")
    is_default = usual == Path("/tmp") and "TMPDIR" not in os.environ
    return on_disk if is_default and os.access(on_disk, os.W_OK) else usual


@contextmanager
def _spill_folder() -> Iterator[Path]:
    """A private folder, locked while in use, so that the next run can clear a killed one's away."""
    root = _spill_root()
    for stale in root.glob(f"{_SPILL_PREFIX}*/in-use"):
        with suppress(OSError):  # a lock that is held times out, which is an OSError too
            with FileLock(stale.with_name("lock"), blocking=False):
                pass
            shutil.rmtree(stale.parent)
    with _spilling(root):
        folder = Path(tempfile.mkdtemp(prefix=_SPILL_PREFIX, dir=root))
    try:
        with FileLock(folder / "lock"):
            (folder / "in-use").touch()
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _spilling(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(
            f"Cannot keep working files in {folder}: {error.strerror or error}. "
            "Set TMPDIR to a folder with room."
        ) from error
