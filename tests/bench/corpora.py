"""The corpora that benchmarks share, and the real command that trains on them."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from burble_build.demo.voices import VOICES, fetch

BURBLE = (sys.executable, "-m", "burble_build")


def voice(name: str) -> list[Path]:
    """The sources of a default voice, such as "speeches"."""
    return fetch(next(voice for voice in VOICES if voice.name == name))


def novel(data: Path) -> list[Path]:
    return [data / "gutenberg" / "pg84.txt"]


def wikipedia(data: Path) -> list[Path]:
    return sorted((data / "wikipedia-text").glob("train-*"))


def burble(*arguments: object) -> str:
    """What the command prints."""
    done = subprocess.run([*BURBLE, *map(str, arguments)], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(f"burble {arguments[0]} failed: {done.stderr}")
    return done.stdout


def trained(scratch: Path, name: str, sources: Sequence[Path], *options: str) -> Path:
    """A model that is trained once a run, whichever benchmark asks for `name` first."""
    model = scratch.parent / "models" / f"{name}.json.br"
    if not model.exists():
        burble("train", *sources, "-o", model, *options)
    return model


def speeches_model(scratch: Path) -> Path:
    return trained(scratch, "speeches", voice("speeches"))


def wikipedia_model(data: Path, scratch: Path) -> Path:
    return trained(scratch, "wikipedia", wikipedia(data), "--budget", "3MB")


def seconds(task: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    task(*arguments)
    return time.perf_counter() - began
