"""Pack the Python that the browser runs: one library to generate with, and one to train with.

A library is a list of compiled zips: what is used of Pyodide's standard library, then Burble, then
other packages. A wheel carries them. A checkout makes each again only when its contents change.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import brotli

import burble
from burble.worker import READERS
from burble_build.site.dependencies import LOCKS, Dependencies
from burble_build.site.imports import import_statements, importing, loaded_by
from burble_build.site.parts import IN_WHEEL, Progress, digest, made_once
from burble_build.site.zips import Files, zipped
from burble_build.sounds import TABLE

TRAINER_ONLY = ("burble/executors", "burble/reading", "burble/parsing", "burble/training")


def find_library(progress: Progress) -> dict[str, Path]:
    """The zips, the dictionary of sounds and the packages' licences, each by its file's name."""
    if IN_WHEEL.is_dir():
        return {path.name: path for path in (IN_WHEEL / "library").iterdir()}
    return _Packer(progress).library()


def burble_files() -> Files:
    """Without the dictionary of sounds, which the page fetches when verse is asked for."""
    root = Path(burble.__file__).parents[1]
    paths = {path.relative_to(root).as_posix(): path for path in (root / "burble").rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and path.suffix not in {".pyc", ".typed"} and name != TABLE
    }


def for_generator(code: Files) -> Files:
    return {path: content for path, content in code.items() if not path.startswith(TRAINER_ONLY)}


def fingerprint(files: Files) -> bytes:
    return digest(*(path.encode() for path in files), *files.values()).encode()


class _Packer:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._dependencies = Dependencies(progress)

    def library(self) -> dict[str, Path]:
        code = self._burble()
        folders = (code, self._generator(code), self._trainer(code), self._sounds())
        paths = [path for folder in folders for path in folder.glob("*.br")]
        paths.append(self._dependencies.folder / "trainer-licenses.txt")
        return {path.name: path for path in paths}

    def _burble(self) -> Path:
        sources = burble_files()

        def pack(folder: Path) -> None:
            code = self._dependencies.compiler().compiled(sources)
            _write_zip(folder, "burble", for_generator(code))
            _write_zip(folder, "trainer-burble", code)
            _write_lines(folder / "generator.txt", import_statements(for_generator(sources)))
            _write_lines(folder / "trainer.txt", import_statements(sources))

        return self._step("Compiling Burble", pack, fingerprint(sources))

    def _generator(self, code: Path) -> Path:
        stdlib = self._dependencies.generator_stdlib
        used = self._used("generator", _lines(code / "generator.txt"), lambda: [stdlib(), {}])

        def pack(folder: Path) -> None:
            files = stdlib()
            _write_zip(folder, "stdlib", {path: files[path] for path in files.keys() & used})

        return self._step("Packing the generator", pack, " ".join(used).encode())

    def _trainer(self, code: Path) -> Path:
        stdlib, packages = self._dependencies.trainer_stdlib, self._dependencies.packages
        statements = _lines(code / "trainer.txt") + self._dependencies.import_statements()
        paths = self._used("trainer", statements, lambda: [stdlib(), {}, packages()])
        # Packages go whole, since a reader's file may need any codec, or any part of a parser.
        used = set(map(_package_of, paths))

        def pack(folder: Path) -> None:
            _write_zip(folder, "trainer-stdlib", _only(used, stdlib()))
            _write_zip(folder, "trainer-packages", _only(used.difference(READERS), packages()))
            for reader in READERS:
                _write_zip(folder, f"trainer-{reader}", _only({reader}, packages()))

        return self._step("Packing the trainer", pack, f"{sorted(used)} {READERS}".encode())

    def _sounds(self) -> Path:
        table = (Path(burble.__file__).parents[1] / TABLE).read_bytes()

        def pack(folder: Path) -> None:
            (folder / "sounds.txt.br").write_bytes(brotli.compress(table))

        return self._step("Packing the sounds of words", pack, table)

    def _used(
        self, name: str, statements: list[str], library: Callable[[], Sequence[Files]]
    ) -> list[str]:
        """The paths that these statements load, and those that the features were seen to."""
        script = importing(statements)

        def record(folder: Path) -> None:
            _write_lines(folder / "loaded.txt", sorted(loaded_by(script, library(), {})))

        folder = self._step(f"Running the {name}'s imports", record, script.encode())
        return sorted({*_lines(folder / "loaded.txt"), *_lines(LOCKS / f"{name}-modules.txt")})

    def _step(self, title: str, make: Callable[[Path], None], inputs: bytes) -> Path:
        def announced(folder: Path) -> None:
            self._progress(title)
            make(folder)

        recipe = Path(__file__).read_bytes(), self._dependencies.folder.name.encode()
        return made_once("library", announced, *recipe, title.encode(), inputs)


def _package_of(path: str) -> str:
    """NumPy is large, so each of its parts counts as one."""
    parts = path.split("/")
    return "/".join(parts[:2]) if parts[0] == "numpy" else parts[0]


def _only(packages: set[str], files: Files) -> Files:
    return {path: content for path, content in files.items() if _package_of(path) in packages}


def _write_zip(folder: Path, stem: str, files: Files) -> None:
    # Few readers train, and the best setting would take half a minute more.
    quality = 9 if stem.startswith("trainer") else 11
    packed = brotli.compress(zipped(files), quality=quality, lgwin=24)
    (folder / f"{stem}.zip.br").write_bytes(packed)


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def _write_lines(path: Path, lines: list[str]) -> None:
    path.write_text("\n".join(lines), "utf-8")
