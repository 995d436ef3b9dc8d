"""Where `train` may write. Checked before the work, so that neither text nor time is lost."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import burble
from burble.errors import ModelError, OutputError
from burble_build.commands.parameters import SUFFIX


def default_output(sources: Sequence[str]) -> Path:
    """A new file in the working folder, named after the first source."""
    first = sources[0]
    is_url = first.lower().startswith(("http://", "https://"))
    name = Path(re.split("[?#]", first)[0]).name if is_url else Path(first).resolve().name
    stem = re.sub(r"(\.[A-Za-z]\w{0,7}|\.7z){1,2}$", "", name)
    path = Path((stem.lstrip("-") or "voice") + SUFFIX)
    if path.exists():
        raise OutputError(f"{path} exists. Name it with -o to replace it, or give another name.")
    return path


def check_outputs(model: Path, arpa: Path | None, sources: Sequence[str]) -> None:
    _check(model, sources, "a Burble model", SUFFIX, _is_model)
    if arpa:
        if arpa.resolve() == model.resolve():
            raise OutputError(f"-o and --arpa both name {model}.")
        _check(arpa, sources, "an ARPA file", ".arpa", _is_arpa)


def _check(
    path: Path, sources: Sequence[str], kind: str, suffix: str, is_kind: Callable[[Path], bool]
) -> None:
    if path.is_dir():
        raise OutputError(f"{path} is a folder. Name a file, such as {path / ('voice' + suffix)}.")
    if path.is_file():
        if any(_is_same(path, source) for source in sources):
            raise OutputError(f"{path} is one of the sources, so it will not be overwritten.")
        # A damaged earlier output is known by its name, unless it is about to be read as text.
        is_read = any(Path(source).resolve() in path.resolve().parents for source in sources)
        is_named = path.name.endswith(suffix) and not is_read
        if path.stat().st_size and not is_named and not is_kind(path):
            raise OutputError(f"{path} exists and is not {kind}, so it will not be overwritten.")
    elif path.exists():
        return  # a pipe or a device
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir():
        raise OutputError(f"Cannot write {path}: {folder} is not a folder.")
    if not os.access(folder, os.W_OK):
        raise OutputError(f"Cannot write {path}: there is no permission to write in {folder}.")


def _is_same(path: Path, source: str) -> bool:
    with suppress(OSError):
        return os.path.samestat(path.stat(), os.fstat(0) if source == "-" else Path(source).stat())
    return False


def _is_model(path: Path) -> bool:
    try:
        burble.load(path)
    except ModelError:
        return False
    return True


def _is_arpa(path: Path) -> bool:
    with path.open("rb") as stream:
        return stream.read(16).lstrip().startswith(b"\\data\\")
