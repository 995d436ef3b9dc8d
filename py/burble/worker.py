"""Answer the page's requests. A request and its answer are JSON; models and texts are files.

The browser keeps those files outside Python's heap, so a voice that was put aside to bound the
heap can be opened again.
"""

import gc
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypedDict

import burble
from burble.errors import BurbleError, ModelError, OptionError, SourceError
from burble.predict import contrast, prepare

# Model JSON open at once, unless a request needs more. In use, it takes 15 times that in heap.
OPEN_BYTES = 7_000_000
READERS = ("pypdf",)  # large and seldom needed, so the page fetches each when it is asked to
MOST_WORDS = 1_000  # of filler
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


class Voice(TypedDict):
    path: str
    name: str
    share: float


_open: dict[str, burble.Model] = {}  # by path, the least recently used first


def answer(request: str, report: Report) -> str:
    arguments = json.loads(request)
    method = arguments.pop("method")
    try:
        result = _train(report, **arguments) if method == "train" else _METHODS[method](**arguments)
    except BurbleError as error:
        kind = "voice" if isinstance(error, ModelError) else "request"
        return json.dumps({"error": {"kind": kind, "message": str(error)}})
    return json.dumps({"result": result})


def _info(voices: list[Voice]) -> dict[str, Any]:
    return asdict(_models(voices)[0].info)


def _generate(voices: list[Voice], options: dict[str, Any], sounds: str = "") -> dict[str, Any]:
    if sounds:
        from burble.generate.verse import sounds as dictionary

        dictionary.table_path = Path(sounds)
    if (options.get("words") or 0) > MOST_WORDS:
        raise OptionError(f"The page writes up to {MOST_WORDS:,} words. The command writes more.")
    models = _models(voices)
    shares = [(model, voice["share"]) for model, voice in zip(models, voices, strict=True)]
    writer = models[0] if len(models) == 1 else burble.blend(shares)
    return next(writer.write(burble.Options.from_dict(options))).to_dict()


def _predict(voices: list[Voice], text: str, n: int) -> list[dict[str, Any]]:
    [model] = _models(voices)
    if not text:  # the reader is about to type
        prepare(model.tables)
        gc.freeze()  # so that no keystroke waits for a collection of the new indexes
    return [prediction.to_dict() for prediction in model.predict(text, n)]


def _contrast(voices: list[Voice]) -> dict[str, Any] | None:
    example = contrast(_models(voices)[0].tables)
    return example.to_dict() if example else None


def _forget(path: str) -> None:
    _open.pop(path, None)
    Path(path).unlink(missing_ok=True)


def _train(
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
    from burble.training import Settings, train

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
        trained = train(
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


def _models(voices: list[Voice]) -> list[burble.Model]:
    paths = [voice["path"] for voice in voices]
    if not _open.keys() >= set(paths):
        _make_room(paths)
    for path, voice in zip(paths, voices, strict=True):
        if path in _open:
            _open[path] = _open.pop(path)
        else:
            _open[path] = burble.loads(Path(path).read_bytes(), voice["name"])
    return [_open[path] for path in paths]


def _make_room(needed: list[str]) -> None:
    """Close voices before opening others, since a wasm heap never shrinks."""
    for path in [path for path in _open if path not in needed]:
        if sum(Path(kept).stat().st_size for kept in {*_open, *needed}) > OPEN_BYTES:
            del _open[path]
            gc.unfreeze()
            gc.collect()


_METHODS: dict[str, Callable[..., Any]] = {
    "info": _info,
    "generate": _generate,
    "predict": _predict,
    "contrast": _contrast,
    "forget": _forget,
}
