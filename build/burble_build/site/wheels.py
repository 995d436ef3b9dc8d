"""Fetch the wheels that a file of build/locks pins for Pyodide."""

import json
import re
import sys
import tempfile
from pathlib import Path

from burble_build.site.parts import CHECKOUT, notice, run
from burble_build.site.zips import Files, unzipped

_LICENSE = re.compile(r"\.dist-info/(licenses/|LICEN|COPYING|NOTICE)")
_NOT_CODE = re.compile(r"\.dist-info/|/tests/|(\.(pyi|typed|pxd|h|c|a)|linux-gnu\.so)$")


def fetch(lock: Path) -> dict[str, bytes]:
    """The files of them all."""
    about = CHECKOUT / "web/node_modules/pyodide/pyodide-lock.json"
    pyodide = json.loads(about.read_bytes())["info"]
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    target = [
        f"--python-version={pyodide['python']}",
        f"--platform=pyemscripten_{pyodide['abi_version']}_wasm32",
        "--platform=manylinux_2_28_x86_64",  # for a package that has no pure wheel
    ]
    files: dict[str, bytes] = {}
    with tempfile.TemporaryDirectory() as scratch:
        run([*download, *target, "--require-hashes", "-r", str(lock)], Path(scratch))
        for wheel in sorted(Path(scratch).iterdir()):
            files |= unzipped(wheel.read_bytes())
    return files


def code_in(files: Files) -> dict[str, bytes]:
    return {path: content for path, content in files.items() if not _NOT_CODE.search(path)}


def notices_in(files: Files) -> bytes:
    return b"".join(notice(path, terms) for path, terms in files.items() if _LICENSE.search(path))
