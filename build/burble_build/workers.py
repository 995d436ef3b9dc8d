"""Worker processes that stop promptly and quietly: on Ctrl-C, and when their parent is killed."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_interrupted = threading.Event()  # in a worker


class WorkerPool(ProcessPoolExecutor):
    def __init__(self, workers: int) -> None:
        # Spawned processes behave alike on every system, and inherit none of this one's memory.
        super().__init__(workers, multiprocessing.get_context("spawn"), _start_worker)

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
