"""The build machine as the trainer sees it: processes, a disk to spill to, brotli and a cap."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from filelock import FileLock

from burble.errors import BurbleError, OptionError, OutputError
from burble.executors import SerialExecutor
from burble.model.file import compress
from burble.training.machine import Machine
from burble_build.workers import WorkerPool

_SPILL_PREFIX = "burble-spill-"
_MEMORY_A_WORKER = 600_000_000  # its own, and its part of the parent's
_MOST_WORKERS = 61  # Windows allows no more


@contextmanager
def build_machine(memory: int | None = None, workers: int | None = None) -> Iterator[Machine]:
    """A machine that uses every core that `memory` has room for, and leaves nothing behind."""
    workers = _count_workers(memory, workers)
    executor = WorkerPool(workers) if workers > 1 else SerialExecutor()
    with _spill_folder() as folder:
        try:
            yield Machine(executor, workers, lambda: DiskStore(folder), compress, memory, _held)
        except BrokenProcessPool:
            raise BurbleError(
                "A worker process died, most likely for lack of memory: set --memory."
            ) from None
        finally:
            executor.shutdown(cancel_futures=True)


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


def _count_workers(memory: int | None, asked: int | None) -> int:
    if asked is not None and asked < 1:
        raise OptionError(f"The number of workers must be at least 1, not {asked}.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    room = _MOST_WORKERS if memory is None else max(memory // _MEMORY_A_WORKER, 1)
    return min(asked or cores or 1, room, _MOST_WORKERS)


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
