"""Train a voice in the page."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import burble
from burble.errors import SourceError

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
    sources: list[list[str]],
    title: str,
    path: str,
    limit: int,
    reading: dict[str, Any],
) -> dict[str, Any]:
    """The model's description, or what is lacking: a `package`, or a choice among `fields`."""
    # Only the trainer's worker has these packages.
    from burble.reading import ReadOptions, Tally, read_texts
    from burble.training import Settings
    from burble.training import train as train_batches

    furthest = 0.0

    def progress(stage: str, done: float) -> None:
        nonlocal furthest
        begin, end = STAGES.get(stage, (furthest, furthest))
        furthest = max(furthest, begin + done * (end - begin))
        report(stage, furthest)

    progress("Reading", 0)
    tally = Tally()
    texts = [(name, Path(source).read_bytes()) for name, source in sources]
    batches = _bounded(read_texts(texts, tally, ReadOptions(**reading)), limit)
    try:
        trained = train_batches(
            batches, Settings(title=title), progress=progress, is_private=lambda: tally.has_chat
        )
    except ModuleNotFoundError as error:
        if error.name not in READERS:
            raise
        return {"package": error.name}
    except SourceError:
        if undecided := next((skip for skip in tally.skipped if skip.fields), None):
            return {"file": undecided.name, "fields": undecided.fields}
        raise
    Path(path).write_bytes(trained.json)
    info = asdict(burble.loads(trained.json).info)
    return {
        "info": info,
        "summary": tally.summary(),
        "notes": [*tally.notes, *tally.skips(), *trained.notes],
        "speakers": [name for name, _ in tally.speakers.most_common(MOST_SPEAKERS)],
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
