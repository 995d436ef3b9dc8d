"""Worker processes that stop promptly and quietly: on Ctrl-C, and when their parent is killed."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from burble.errors import BurbleError, OptionError
from burble.executors import SerialExecutor

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # Windows allows no more

_interrupted = threading.Event()  # in a worker


def count_workers(asked: int | None) -> int:
    """One a core, unless a number was asked for."""
    if asked is not None and asked < 1:
        raise OptionError(f"The number of workers must be at least 1, not {asked}.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(asked or cores or 1, _MOST_WORKERS)


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor]:
    """One worker is this very process."""
    executor = WorkerPool(workers) if workers > 1 else SerialExecutor()
    try:
        executor.submit(int)  # starts them now, while this process is small and has one thread
        yield executor
    except BrokenProcessPool:
        raise BurbleError(
            "A worker process died, most likely for lack of memory: set --memory."
        ) from None
    finally:
        executor.shutdown(cancel_futures=True)


class WorkerPool(ProcessPoolExecutor):
    def __init__(self, workers: int) -> None:
        # A fork need not import everything again, but is safe only on Linux and without threads.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context = multiprocessing.get_context("fork" if can_fork else "spawn")
        super().__init__(workers, context, _start_worker)

    def submit(
        self,
        task: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        # This may start a worker, which must not hear Ctrl-C until it can handle it.
        _hold_interrupts(True)
        try:
            return super().submit(_run, partial(task, *args, **kwargs))
        finally:
            _hold_interrupts(False)


def _hold_interrupts(hold: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, {signal.SIGINT})


def _start_worker() -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a fork has its parent's handler
    signal.signal(signal.SIGINT, _note_interrupt)
    _hold_interrupts(False)


def _run(task: Callable[[], Result]) -> Result:
    """Ctrl-C fails this task and later ones. Between tasks it could tear a message, so it waits."""
    try:
        signal.signal(signal.SIGINT, _interrupt)
        if _interrupted.is_set():
            raise KeyboardInterrupt
        return task()
    finally:
        signal.signal(signal.SIGINT, _note_interrupt)


def _note_interrupt(*_: object) -> None:
    _interrupted.set()


def _interrupt(*_: object) -> None:
    signal.signal(signal.SIGINT, _note_interrupt)
    _interrupted.set()
    raise KeyboardInterrupt


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
