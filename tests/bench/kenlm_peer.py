"""KenLM's `lmplz` and `query`, built from its sdist. That takes cmake, a C++ compiler and Boost."""

import functools
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from burble_build.sources.cache import cache_folder
from tests.bench.processes import Cost, cost

RELEASE = "kenlm-0.3.0"
REQUIREMENT = (
    "kenlm==0.3.0 --hash=sha256:c4628bb9fb63c8a6f9240035b8b037385cfc404cb72e933cf48878291edac1e8"
)


@functools.cache
def programs() -> Path:
    source = cache_folder("peers") / RELEASE
    built = source / "built"
    if not (built / "bin" / "query").exists():
        with tempfile.TemporaryDirectory() as folder:
            requirements = Path(folder, "requirements.txt")
            requirements.write_text(REQUIREMENT, encoding="utf-8")
            download = [
                "download",
                "--no-deps",
                "--no-binary=kenlm",
                "-r",
                requirements,
                "-d",
                folder,
            ]
            _run(sys.executable, "-m", "pip", *download)
            with tarfile.open(Path(folder, f"{RELEASE}.tar.gz")) as archive:
                archive.extractall(source.parent, filter="data")
        _run("cmake", "-S", source, "-B", built, "-DCMAKE_BUILD_TYPE=Release")
        _run("cmake", "--build", built, "--parallel", "2", "--target", "lmplz", "query")
    return built / "bin"


def lmplz(text: Path, arpa: Path, order: int, prune: str = "0") -> Cost:
    options = ["-o", order, "--prune", *prune.split(), "-S", "2G", "-T", f"{arpa.parent}/"]
    return cost(programs() / "lmplz", *options, "--text", text, "--arpa", arpa)


def perplexity(arpa: Path, text: Path) -> float:
    with text.open("rb") as sentences:
        summary = _run(programs() / "query", "-v", "summary", arpa, stdin=sentences)
    return float(re.search(r"including OOVs:\s*(\S+)", summary)[1])


def ngrams(arpa: Path) -> int:
    with arpa.open("rb") as stream:
        return sum(map(int, re.findall(rb"ngram \d=(\d+)", stream.read(200))))


def _run(*command: object, stdin=None) -> str:
    done = subprocess.run(list(map(str, command)), stdin=stdin, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed: {done.stderr[-2000:]}")
    return done.stdout
