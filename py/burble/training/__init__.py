"""Learn a model from sentences. It uses NumPy, and is loaded on first training.

    batches → corpus → lexicon → shards → counts → estimate → pruning → encoding → budget
                               └→ sample → phrases ───────────────────────────────┘

The same code runs on many processes with a disk, and alone in a browser: see `Machine`.
"""

from collections.abc import Callable, Iterable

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
    from burble.training.pipeline import run

    return run(batches, settings, machine, progress or (lambda stage, done: None), is_private)
