"""Gather what the site needs from npm and PyPI: Pyodide, NumPy for wasm, and web/ bundled.

A wheel carries these parts. A checkout gathers them into .cache/, again whenever web/ changes.
The build hook runs this file too, so it imports little.
"""

import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import brotli

from burble.errors import OutputError

Progress = Callable[[str], None]

BUNDLED_PACKAGES = (
    "brotli-dec-wasm",
    "idb-keyval",
    "@fontsource/newsreader",
    "cmu-pronouncing-dictionary",
)


class Parts(NamedTuple):
    runtime: Path
    web: Path


def find_parts(progress: Progress) -> Parts:
    here = Path(__file__).parent
    if (here / "bundled").is_dir():
        return Parts(here / "bundled/runtime", here / "bundled/web")
    return gather(here.parents[2], progress)


def gather(root: Path, progress: Progress) -> Parts:
    web, wheels = root / "web", root / "build/locks/browser.txt"

    def gather_runtime(folder: Path) -> None:
        progress("Fetching and compressing Pyodide (only once)")
        install_packages(web)
        _gather_runtime(web / "node_modules", wheels, folder)

    def bundle(folder: Path) -> None:
        progress("Bundling the page")
        install_packages(web)
        run(["node", "bundle.js", str(folder)], web)
        script = folder / "worker.js"
        (folder / "worker.js.gz").write_bytes(gzip.compress(script.read_bytes(), mtime=0))
        script.unlink()
        (folder / "licenses.txt").write_bytes(_notices(web))

    versions = json.loads((web / "package.json").read_bytes())["dependencies"]
    pins = f"{versions['pyodide']} {versions['brotli-dec-wasm']}".encode()
    cache = root / ".cache"
    return Parts(
        _made_once(cache / f"runtime-{digest(pins, wheels.read_bytes())}", gather_runtime),
        _made_once(cache / f"web-{digest(*_sources(web))}", bundle),
    )


def digest(*contents: bytes) -> str:
    """The start of the SHA-256: enough to name a file by."""
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def run(command: list[str], folder: Path, **environment: str) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise OutputError("Building Burble from source needs npm: install Node.js 20 or newer.")
    done = subprocess.run(
        [program, *command[1:]], cwd=folder, env=os.environ | environment, capture_output=True
    )
    if done.returncode:
        lines = (done.stderr + done.stdout).decode(errors="replace").splitlines() or [""]
        cause = next((line for line in lines if "error" in line.lower()), lines[-1])
        raise OutputError(f"`{' '.join([Path(program).name, *command[1:4]])}` failed: {cause}")


def _made_once(folder: Path, make: Callable[[Path], None]) -> Path:
    """`folder` appears whole or not at all, even with two builds at work."""
    if not folder.is_dir():
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            make(draft)
            if not folder.is_dir():
                draft.rename(folder)
    return folder


def _sources(web: Path) -> Iterable[bytes]:
    for top in sorted(web.iterdir()):
        if top.name != "node_modules":
            for path in filter(Path.is_file, [top, *sorted(top.rglob("*"))]):
                yield path.relative_to(web).as_posix().encode()
                yield path.read_bytes()


def install_packages(web: Path) -> None:
    for name, version in json.loads((web / "package.json").read_bytes())["dependencies"].items():
        installed = web / "node_modules" / name / "package.json"
        if not installed.exists() or json.loads(installed.read_bytes())["version"] != version:
            run(["npm", "ci", "--omit=dev"], web)
            return


def _gather_runtime(packages: Path, wheels: Path, folder: Path) -> None:
    info = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())["info"]
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    target = [
        f"--python-version={info['python']}",
        f"--platform=pyemscripten_{info['abi_version']}_wasm32",
    ]
    run([*download, *target, "--require-hashes", "-r", str(wheels)], folder)
    shutil.copy(packages / "pyodide/python_stdlib.zip", folder)
    decoder = (packages / "brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm").read_bytes()
    (folder / "brotli.wasm.gz").write_bytes(gzip.compress(decoder, mtime=0))
    wasm = (packages / "pyodide/pyodide.asm.wasm").read_bytes()
    (folder / "python.wasm.br").write_bytes(brotli.compress(wasm, lgwin=24))


def _notices(web: Path) -> bytes:
    """The licences of Burble, of Pyodide and what it holds, and of the bundled npm packages."""
    files = {"Burble": web.parent / "LICENSE", "Pyodide": web / "engine/pyodide-notice.txt"}
    files |= {path.stem: path for path in sorted((web / "engine/notices").glob("*.txt"))}
    for name in BUNDLED_PACKAGES:
        files[name] = max((web / "node_modules" / name).glob("[Ll][Ii][Cc][Ee][Nn]*"))
    return b"".join(notice(name, path.read_bytes()) for name, path in files.items())


def notice(name: str, terms: bytes) -> bytes:
    return f"{'=' * 80}\n{name}\n{'=' * 80}\n\n".encode() + terms.strip() + b"\n\n"
