"""Pack the Python that the browser runs: one library to generate with, and one to train with.

A library is a list of zips: Pyodide's standard library, trimmed to what the rest imports, then
Burble, then other packages. Each is compiled by pyodide-build if this Python can, and compressed.
"""

import sys
import zipfile
from collections.abc import Callable, Sequence
from functools import cached_property
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import brotli

import burble
from burble.worker import READERS
from burble_build.site import bytecode, imports
from burble_build.site.assets import Asset, cached
from burble_build.site.imports import Files
from burble_build.site.parts import Progress, digest, notice
from burble_build.sounds import TABLE

TRAINER_ONLY = ("burble/executors", "burble/reading", "burble/parsing", "burble/training")
# The page decodes brotli itself, keeps no history, and NumPy comes built for wasm.
NOT_FROM_HERE = {"burble", "brotli", "filelock", "numpy"}
# NumPy imports these on first use, so they are packed only if Burble names them.
NUMPY_EXTRAS = {"f2py", "fft", "polynomial", "random", "testing", "typing", "_pyinstaller"}

# Generating needs no event loop and installs no packages. Without these, and all that they
# import, the standard library is half the size and Python starts sooner.
STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"from pathlib import Path\n"
    b"SITE_PACKAGES = DSO_DIR = Path('/lib')\n"
    b"def init_loaded_packages(): pass",
}


class Libraries:
    def __init__(self, runtime: Path, progress: Progress) -> None:
        self._runtime = runtime
        self._progress = progress
        self._burble = burble_files()
        # Everything that a pack depends on, apart from the files that go into it.
        self._recipe = digest(
            *(Path(path).read_bytes() for path in (__file__, imports.__file__, bytecode.__file__)),
            *(path.read_bytes() for path in sorted(runtime.iterdir())),
            f"{sys.version} {bytecode.CAN_COMPILE}".encode(),
        ).encode()

    def generator(self) -> list[Asset]:
        code = {
            path: data for path, data in self._burble.items() if not path.startswith(TRAINER_ONLY)
        }
        return [
            self._stdlib("stdlib", code, {}),
            self._pack("burble", lambda: code, fingerprint(code)),
        ]

    def trainer(self) -> list[Asset]:
        named = self._named(self._burble)
        usual = [package for package in self._packages if package not in READERS]
        others = {**_installed(usual), **self._numpy(named)}
        return [
            self._stdlib("trainer-stdlib", self._burble, {**others, **_installed(READERS)}),
            self._pack("trainer-burble", lambda: self._burble, fingerprint(self._burble)),
            self._pack("trainer-packages", lambda: others, fingerprint(others)),
        ]

    def sounds(self) -> Asset:
        table = (Path(burble.__file__).parents[1] / TABLE).read_bytes()
        return Asset("sounds", ".txt.br", cached(lambda: bytes(brotli.compress(table)), table))

    def readers(self) -> dict[str, Asset]:
        def pack(package: str) -> Asset:
            files = _installed([package])
            return self._pack(f"trainer-{package}", lambda: files, fingerprint(files))

        return {package: pack(package) for package in READERS}

    def trainer_notices(self) -> bytes:
        with zipfile.ZipFile(self._wheel) as wheel:
            found = {name: wheel.read(name) for name in wheel.namelist() if "/licenses/" in name}
        distributions = metadata.packages_distributions()
        for package in self._packages:
            for name in distributions.get(package, []):
                for file in metadata.files(name) or []:
                    if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                        found[file.as_posix()] = file.read_binary()
        return b"".join(notice(name, terms) for name, terms in found.items() if terms)

    @cached_property
    def _packages(self) -> list[str]:
        """The installed packages that Burble imports, and those that they import at once."""
        packages: set[str] = set()
        named = self._named(self._burble)
        while fresh := _third_party(named) - packages:
            packages |= fresh
            named = self._named(_installed(sorted(fresh)), imports.needed_modules)
        return sorted(packages)

    @property
    def _wheel(self) -> Path:
        return next(self._runtime.glob("numpy-*.whl"))

    def _numpy(self, named: list[str]) -> Files:
        unused = {extra for extra in NUMPY_EXTRAS if f"numpy.{extra}" not in named} | {"tests"}
        with zipfile.ZipFile(self._wheel) as wheel:
            return {
                name: wheel.read(name)
                for name in wheel.namelist()
                if name.endswith((".py", ".so")) and unused.isdisjoint(name.split("/"))
            }

    def _named(
        self, files: Files, find: Callable[[Files], set[str]] = imports.named_modules
    ) -> list[str]:
        def listing() -> bytes:
            return "\n".join(sorted(find(files))).encode()

        inputs = self._recipe, fingerprint(files), find.__name__.encode()
        return cached(listing, *inputs).decode().splitlines()

    def _stdlib(self, stem: str, code: Files, packages: Files) -> Asset:
        with zipfile.ZipFile(self._runtime / "python_stdlib.zip") as archive:
            stdlib = {name: archive.read(name) for name in archive.namelist()}
        named = {*self._named(code), *self._named(packages)}
        if packages:  # a reader's file may be in any encoding, and packages read their data files
            whole = [path for path in stdlib if path.startswith(("encodings/", "importlib/"))]
            named.update(path.removesuffix(".py").replace("/", ".") for path in whole)
        else:
            stdlib |= STAND_INS
        roots = sorted(name for name in named if imports.path_of(name, stdlib))
        return self._pack(stem, lambda: imports.trimmed(stdlib, roots), " ".join(roots).encode())

    def _pack(self, stem: str, files: Callable[[], Files], version: bytes) -> Asset:
        def pack() -> bytes:
            self._progress(f"Packing {stem}")
            archive = bytecode.archive(files())
            # Few readers train, and the best setting would take half a minute more.
            quality = 9 if stem.startswith("trainer") else 11
            return bytes(brotli.compress(archive, quality=quality, lgwin=24))

        return Asset(stem, ".zip.br", cached(pack, self._recipe, stem.encode(), version))


def burble_files() -> Files:
    """Without the dictionary of sounds, which the page fetches when verse is asked for."""
    files = _package_files(Path(burble.__file__).parent)
    return {path: data for path, data in files.items() if path != TABLE}


def _third_party(modules: list[str]) -> set[str]:
    tops = {module.partition(".")[0] for module in modules}
    return {top for top in tops - sys.stdlib_module_names - NOT_FROM_HERE if top and find_spec(top)}


def _installed(packages: Sequence[str]) -> Files:
    """This machine's own copies, so that a text trains in the page as it does here."""
    files: dict[str, bytes] = {}
    for package in packages:
        if (spec := find_spec(package)) and spec.submodule_search_locations:
            files |= _package_files(Path(spec.submodule_search_locations[0]))
        elif spec and spec.origin and spec.origin.endswith(".py"):
            files[f"{package}.py"] = Path(spec.origin).read_bytes()
    return files


def _package_files(folder: Path) -> dict[str, bytes]:
    return {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in {".pyc", ".pyi", ".so", ".pyd", ".typed"}
    }


def fingerprint(files: Files) -> bytes:
    return digest(*(path.encode() for path in files), *files.values()).encode()
