"""Zip Python files for Pyodide: compiled by pyodide-build if this is Pyodide's version."""

import io
import sys
import tempfile
import zipfile
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path

from burble_build.site.imports import Files
from burble_build.site.parts import run

PYODIDE_MAGIC = (3627).to_bytes(2, "little") + b"\r\n"  # the bytecode of Python 3.14
CAN_COMPILE = MAGIC_NUMBER == PYODIDE_MAGIC and find_spec("pyodide_build") is not None

# Reproducible, and without docstrings, assertions or column numbers.
SETTINGS = {"SOURCE_DATE_EPOCH": "315532800", "PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}


def archive(files: Files) -> bytes:
    """Stored, not deflated, since brotli does better on the whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as sources:
        for path in sorted(files):
            sources.writestr(zipfile.ZipInfo(path), files[path])
    return _compiled(buffer.getvalue()) if CAN_COMPILE else buffer.getvalue()


def _compiled(sources: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "library.zip")
        path.write_bytes(sources)
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--compression-level=0"]
        run([*command, path.name], path.parent, **SETTINGS)
        return path.read_bytes()
