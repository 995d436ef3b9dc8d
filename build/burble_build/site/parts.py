"""Gather what the site needs from npm: Pyodide's binary, and web/ bundled.

A wheel carries these parts. A checkout gathers them into .cache/, again whenever web/ changes.
"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import brotli

from burble.errors import OutputError

Progress = Callable[[str], None]

IN_WHEEL = Path(__file__).parent / "bundled"
CHECKOUT = Path(__file__).parents[3]
BUNDLED_PACKAGES = (
    "brotli-dec-wasm",
    "idb-keyval",
    "@fontsource/newsreader",
    "cmu-pronouncing-dictionary",
)
_ERROR = re.compile(r"(?i)^(?!\s).*error")  # not a line of source in a traceback


class Parts(NamedTuple):
    runtime: Path
    web: Path


def find_parts(progress: Progress) -> Parts:
    if IN_WHEEL.is_dir():
        return Parts(IN_WHEEL / "runtime", IN_WHEEL / "web")
    web = CHECKOUT / "web"

    def gather_runtime(folder: Path) -> None:
        progress("Fetching and compressing Pyodide (only once)")
        install_packages(web)
        _gather_runtime(web / "node_modules", folder)

    def bundle(folder: Path) -> None:
        progress("Bundling the page")
        install_packages(web)
        run(["node", "bundle.js", str(folder)], web)
        script = folder / "worker.js"
        (folder / "worker.js.gz").write_bytes(gzip.compress(script.read_bytes(), mtime=0))
        script.unlink()
        (folder / "licenses.txt").write_bytes(_notices(web))

    return Parts(
        made_once("runtime", gather_runtime, pin("pyodide"), pin("brotli-dec-wasm")),
        made_once("web", bundle, *_sources(web)),
    )


def pin(package: str) -> bytes:
    """The version that web/package.json asks for."""
    versions = json.loads((CHECKOUT / "web/package.json").read_bytes())["dependencies"]
    return str(versions[package]).encode()


def digest(*contents: bytes) -> str:
    """The start of the SHA-256: enough to name a file by."""
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def run(command: list[str], folder: Path) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise OutputError("Building Burble from source needs npm: install Node.js 20 or newer.")
    done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True)
    if done.returncode:
        lines = (done.stderr + done.stdout).decode(errors="replace").splitlines() or [""]
        cause = next((line for line in lines if _ERROR.search(line)), lines[-1])
        raise OutputError(f"`{' '.join([Path(program).name, *command[1:4]])}` failed: {cause}")


def made_once(name: str, make: Callable[[Path], None], *inputs: bytes) -> Path:
    """A folder that `make` has filled, which must depend on `inputs` alone.

    It appears whole or not at all, even with two builds at work.
    """
    folder = CHECKOUT / ".cache" / f"{name}-{digest(*inputs)}"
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


def _gather_runtime(packages: Path, folder: Path) -> None:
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
