"""What the trainer is handed to work with: an executor, a spill store, a compressor and a cap.

The default is one process and its memory, which is all that a browser has.
"""

import heapq
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import Protocol

from burble.errors import OptionError
from burble.executors import SerialExecutor
from burble.model import file

_WORKER_BYTES = 80_000_000  # Python, NumPy and the readers, between tasks


class Store(Protocol):
    """Named blobs that outlive a task. It is sent to the executor's workers with their tasks."""

    def put(self, name: str, data: memoryview) -> None: ...

    def get(self, name: str, start: int = 0, stop: int | None = None) -> bytes: ...


class MemoryStore:
    def __init__(self) -> None:
        self._blobs: dict[str, bytes] = {}

    def put(self, name: str, data: memoryview) -> None:
        self._blobs[name] = data.tobytes()

    def get(self, name: str, start: int = 0, stop: int | None = None) -> bytes:
        return self._blobs[name][start:stop]


@dataclass(frozen=True)
class Machine:
    executor: Executor = field(default_factory=SerialExecutor)
    workers: int = 1  # one worker is this very process
    new_store: Callable[[], Store] = MemoryStore
    # Without a compressor the model stays plain JSON, and its size is estimated.
    compress: Callable[[bytes], bytes] | None = None
    memory: int | None = None  # the cap on all processes together, in bytes
    held: Callable[[], int] = lambda: 0  # the memory that this process has now

    def reserve(self, purpose: str, more: int, tasks: Iterable[int] = ()) -> None:
        """Stop before a step that would break the cap.

        It takes `more` bytes in this process, and at worst the largest of `tasks` run together.
        """
        workers = self.workers * _WORKER_BYTES if self.workers > 1 else 0
        need = self.held() + more + workers + sum(heapq.nlargest(self.workers, tasks))
        if self.memory is not None and need > self.memory:
            raise OptionError(
                f"Training needs at least {-(-need // 10**6)} MB for {purpose}: raise --memory."
            )


SERIAL = Machine(compress=file.compress if find_spec("brotli") else None)
