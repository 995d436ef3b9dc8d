"""The models that the page has open.

The browser keeps their files outside Python's heap, so a voice that was closed to bound the heap
can be opened again.
"""

import gc
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypedDict

import burble

# Model JSON open at once, unless a request needs more. In use, it takes 15 times that in heap.
OPEN_BYTES = 7_000_000


class Voice(TypedDict):
    path: str
    name: str
    share: float


_open: dict[str, burble.Model] = {}  # by path, the least recently used first


def info(voices: list[Voice]) -> dict[str, Any]:
    return asdict(open_models(voices)[0].info)


def forget(path: str) -> None:
    _open.pop(path, None)
    Path(path).unlink(missing_ok=True)


def open_models(voices: list[Voice]) -> list[burble.Model]:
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
