"""markovify, the best-known peer, as its README tells people to use it."""

import functools
import importlib
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tests.bench.peers import installed

_LOAD_AND_WRITE = """
import sys, pathlib
sys.path.insert(0, sys.argv[1])
import markovify
model = markovify.Text.from_json(pathlib.Path(sys.argv[2]).read_text(encoding="utf-8"))
print(model.make_sentence())
"""


def folder() -> Path:
    """Where markovify is installed, with what it needs. All of it is pure Python."""
    return installed("markovify==0.9.4", "Unidecode==1.4.0")


@functools.cache
def module():
    sys.path.append(str(folder()))
    return importlib.import_module("markovify")


def saved(scratch: Path, name: str, texts: Sequence[Path]) -> Path:
    """The JSON of the default model of these text files, made once a run."""
    path = scratch.parent / "models" / f"{name}.markovify.json"
    if not path.exists():
        text = "\n\n".join(source.read_text("utf-8", "replace") for source in texts)
        path.parent.mkdir(exist_ok=True)
        path.write_text(module().Text(text).to_json(), encoding="utf-8")
    return path


def first_sentence(model: Path) -> None:
    """Start a process that loads the saved model and writes one sentence."""
    command = [sys.executable, "-c", _LOAD_AND_WRITE, str(folder()), str(model)]
    subprocess.run(command, check=True, capture_output=True)
