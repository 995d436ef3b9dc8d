"""The build machine as the trainer sees it: processes, a disk to spill to, brotli and a cap."""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from burble.errors import BurbleError, OptionError, OutputError
from burble.model.file import compress
from burble.training.executors import SerialExecutor
from burble.training.machine import Machine

_SPILL_PREFIX = "burble-spill-"
_MEMORY_A_WORKER = 600_000_000  # its own, and its part of the parent's
_MOST_WORKERS = 61  # Windows allows no more


@contextmanager
def build_machine(memory: int | None = None, workers: int | None = None) -> Iterator[Machine]:
    """A machine that uses every core that `memory` has room for, and leaves nothing behind."""
    workers = _count_workers(memory, workers)
    executor: Executor = SerialExecutor()
    if workers > 1:
        # Spawned processes behave alike on every system, and inherit none of this one's memory.
        executor = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    with _spill_folder() as folder:
        try:
            yield Machine(executor, workers, lambda: DiskStore(folder), compress, memory)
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


def _count_workers(memory: int | None, workers: int | None) -> int:
    if workers is None:
        usable = hasattr(os, "sched_getaffinity")
        workers = min(
            len(os.sched_getaffinity(0)) if usable else os.cpu_count() or 1, _MOST_WORKERS
        )
    if workers < 1:
        raise OptionError(f"The number of workers must be at least 1, not {workers}.")
    return workers if memory is None else max(1, min(workers, memory // _MEMORY_A_WORKER))


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and end with it even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _spill_folder() -> Iterator[Path]:
    """A private folder, locked while in use, so that the next run can clear a killed one's away."""
    root = Path(tempfile.gettempdir())
    for stale in root.glob(f"{_SPILL_PREFIX}*/in-use"):
        with suppress(OSError):  # a lock that is held times out, which is an OSError too
            with FileLock(stale.with_name("lock"), blocking=False):
                pass
            shutil.rmtree(stale.parent)
    with _spilling(root):
        folder = Path(tempfile.mkdtemp(prefix=_SPILL_PREFIX))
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
