"""A progress bar on standard error, only where that is a terminal. It leaves no trace."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from burble_build.commands.terminal import printable

# Called with the stage's name and the share of it that is done, or None where that is unknown.
Report = Callable[[str, float | None], None]


@contextmanager
def progress_bar(first_stage: str, wanted: bool = True) -> Iterator[Report]:
    if not (wanted and sys.stderr.isatty()):
        yield lambda stage, done: None
        return

    from rich import console, progress

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(printable(first_stage), total=None)

        def report(stage: str, done: float | None) -> None:
            nonlocal task
            stage = printable(stage[:1].upper() + stage[1:])
            if stage != bar.tasks[0].description:
                bar.remove_task(task)
                task = bar.add_task(stage, total=None)
            if done is not None:
                bar.update(task, completed=done, total=1)

        yield report
