"""Corpora as cleaned sentences and as tokens, a sentence a line, for peers that need them so."""

import functools
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from burble.files import open_atomically
from burble.text import SENTENCE_BREAK, chunks, split_chunk
from tests.bench.corpora import BURBLE


def sentences(scratch: Path, name: str, sources: Sequence[Path]) -> Path:
    """Made once a run, like the shared models."""
    path = scratch.parent / "texts" / f"{name}.sentences.txt"
    if not path.exists():
        with open_atomically(path) as stream:
            command = [*BURBLE, "extract", *sources]
            subprocess.run(command, stdout=stream, stderr=subprocess.DEVNULL, check=True)
    return path


def tokens(scratch: Path, name: str, sources: Sequence[Path]) -> Path:
    path = scratch.parent / "texts" / f"{name}.tokens.txt"
    spaced = functools.cache(lambda chunk: " ".join(split_chunk(chunk)) + " ")

    def tokenized(batch: str) -> str:
        return "".join(map(spaced, chunks(batch))).replace(f" {SENTENCE_BREAK} ", "\n")

    return path if path.exists() else rewrite(sentences(scratch, name, sources), path, tokenized)


def rewrite(source: Path, target: Path, change: Callable[[str], str]) -> Path:
    """Pass a file through `change`, some megabytes of whole lines at a time."""
    with source.open(encoding="utf-8") as lines, open_atomically(target) as stream:
        while batch := lines.read(2_000_000):
            stream.write(change(batch + lines.readline()).encode())
    return target
