"""The models that the page has open.

The browser keeps their files outside Python's heap, so a voice that was closed to bound the heap
can be opened again.
"""

import gc
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypedDict

import burble
from burble.model.file import read_tables

# Model JSON open at once, unless a request needs more. In use, it takes 15 times that in heap.
OPEN_BYTES = 7_000_000
NGRAMS = ".ngrams"  # after the path of one of the site's voices, once they have come


class NotYetHere(burble.BurbleError):
    """The page asks again when they have."""


class VoiceFile(TypedDict):
    path: str
    name: str
    share: float


_open: dict[str, burble.Model] = {}  # by path, the least recently used first


def info(voices: list[VoiceFile]) -> dict[str, Any]:
    return asdict(open_models(voices)[0].info)


def forget(path: str) -> None:
    _open.pop(path, None)
    for part in _parts(path):
        part.unlink()


def open_models(voices: list[VoiceFile]) -> list[burble.Model]:
    paths = [voice["path"] for voice in voices]
    if not _open.keys() >= set(paths):
        _make_room(paths)
    for path, voice in zip(paths, voices, strict=True):
        if path in _open:
            _open[path] = _open.pop(path)
        else:
            _open[path] = _load(path, voice["name"])
    return [_open[path] for path in paths]


def _load(path: str, name: str) -> burble.Model:
    def ngrams() -> bytes:
        if not Path(path + NGRAMS).exists():
            raise NotYetHere(f"The n-grams of {name} have not come yet.")
        return Path(path + NGRAMS).read_bytes()

    return burble.Model(read_tables(Path(path).read_bytes(), name, ngrams))


def _parts(path: str) -> list[Path]:
    return [part for part in (Path(path), Path(path + NGRAMS)) if part.exists()]


def _size(path: str) -> int:
    return sum(part.stat().st_size for part in _parts(path))


def _make_room(needed: list[str]) -> None:
    """Close voices before opening others, since a wasm heap never shrinks."""
    for path in [path for path in _open if path not in needed]:
        if sum(map(_size, {*_open, *needed})) > OPEN_BYTES:
            del _open[path]
            gc.unfreeze()
            gc.collect()
