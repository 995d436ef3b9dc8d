"""Train a voice in the page."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import burble
from burble.errors import SourceError

if TYPE_CHECKING:
    from burble.worker.sources import Source

UNTITLED = "My text"
READERS = ("pypdf",)  # large and seldom needed, so the page fetches each when it is asked to
MOST_SPEAKERS = 100  # that the page offers
# How far along training is when each stage begins and ends.
STAGES = {
    "Reading": (0.0, 0.15),
    "Learning phrases": (0.15, 0.8),
    "Sorting": (0.8, 0.85),
    "Counting": (0.85, 0.9),
    "Pruning and compressing": (0.9, 1.0),
}

Report = Callable[[str, float], None]


def train(
    report: Report,
    sources: list["Source"],
    title: str,
    path: str,
    limit: int,
    speaker: str | None = None,
) -> dict[str, Any]:
    """The model's description, or what is lacking: a `package`, or a choice among `fields`."""
    # Only the trainer's worker has these packages.
    from burble.training import Settings
    from burble.training import train as train_batches
    from burble.worker.sources import Reading, UndecidedError

    furthest = 0.0

    def progress(stage: str, done: float) -> None:
        nonlocal furthest
        begin, end = STAGES.get(stage, (furthest, furthest))
        furthest = max(furthest, begin + done * (end - begin))
        report(stage, furthest)

    reading = Reading(speaker)
    try:
        # All is read first, since only a source that gave sentences may name the voice.
        batches = list(_bounded(reading.batches(sources, partial(progress, "Reading")), limit))
    except ModuleNotFoundError as error:
        if error.name not in READERS:
            raise
        return {"package": error.name}
    except UndecidedError as undecided:
        return undecided.question
    tally = reading.tally
    settings = Settings(title=next(filter(None, [title, speaker, *reading.titles]), UNTITLED))
    trained = train_batches(batches, settings, progress=progress, is_private=lambda: tally.has_chat)
    Path(path).write_bytes(trained.json)
    return {
        "info": asdict(burble.loads(trained.json).info),
        "summary": tally.summary(),
        "skipped": reading.skips(),
        "notes": [*tally.notes, *trained.notes],
        "speakers": [name for name, _ in tally.speakers.most_common(MOST_SPEAKERS)],
        "spoken": reading.spoken,
    }


def _bounded(batches: Iterable[str], limit: int) -> Iterator[str]:
    """The size of an archive or a PDF does not tell how much text it holds."""
    size = 0
    for batch in batches:
        if (size := size + len(batch)) > limit:
            raise SourceError(
                f"The browser trains on up to {limit // 10**6} MB of text. "
                "Use “burble train” on the command line."
            )
        yield batch
