"""Learn a model from sentences. It uses NumPy, and is loaded on first training.

    batches → corpus → lexicon → shards → counts → estimate → pruning → encoding → budget
                               └→ sample → phrases ───────────────────────────────┘

The same code runs on many processes with a disk, and alone in a browser: see `Machine`.
"""

from collections.abc import Callable, Iterable
from itertools import chain

from burble.training.machine import SERIAL, Machine
from burble.training.settings import Progress, Settings, Trained

__all__ = ["SERIAL", "Machine", "Settings", "Trained", "train"]


def train(
    batches: Iterable[str],
    settings: Settings,
    machine: Machine = SERIAL,
    progress: Progress | None = None,
    is_private: Callable[[], bool] = bool,
) -> Trained:
    """A model file from `batches`, each of them clean sentences, one a line.

    `progress` is told the name of each stage, and how much of it is done, from 0 to 1.
    `is_private` is asked once the batches are read, as only then is it known what they came from.
    """
    from burble.reading.formats.counts import is_rows
    from burble.training.pipeline import run
    from burble.training.rows import only_prose
    from burble.training.tabulated import train_rows

    progress = progress or (lambda stage, done: None)
    if not settings.pretokenized:
        rest = iter(batches)
        first = next(rest, "")
        if is_rows(first):
            return train_rows(chain([first], rest), settings, machine, progress)
        batches = only_prose(chain([first], rest))
    return run(batches, settings, machine, progress, is_private)
