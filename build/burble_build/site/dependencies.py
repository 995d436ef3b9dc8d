"""All the Python of the browser that is not Burble's: fetched and compiled once, and kept whole."""

from pathlib import Path

from burble_build.site import wheels
from burble_build.site.bytecode import Compiler
from burble_build.site.imports import import_statements
from burble_build.site.parts import CHECKOUT, Progress, install_packages, made_once, pin
from burble_build.site.zips import unzipped, zipped

LOCKS = CHECKOUT / "build/locks"

# Burble needs no event loop, and installs no packages to generate. Without these, and all that
# they import, the standard library is half the size and Python starts sooner.
NO_EVENT_LOOP = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
}
NO_PACKAGES = {
    "pyodide/_package_loader.py": b"from pathlib import Path\n"
    b"SITE_PACKAGES = DSO_DIR = Path('/lib')\n"
    b"def init_loaded_packages(): pass",
}


class Dependencies:
    def __init__(self, progress: Progress) -> None:
        def gather(folder: Path) -> None:
            progress("Compiling Python's library for the browser (only once)")
            _gather(folder)

        here = Path(__file__)
        code = [here.with_stem(stem) for stem in (here.stem, "bytecode", "imports", "wheels")]
        recipe = [*code, CHECKOUT / "web/run-python.js", LOCKS / "browser.txt"]
        recipe.append(LOCKS / "compiler.txt")
        self.folder = made_once("python", gather, pin("pyodide"), *map(Path.read_bytes, recipe))

    def compiler(self) -> Compiler:
        return Compiler(self.trainer_stdlib(), self._files("compiler"))

    def generator_stdlib(self) -> dict[str, bytes]:
        return self.trainer_stdlib() | self._files("no-packages")

    def trainer_stdlib(self) -> dict[str, bytes]:
        return self._files("stdlib")

    def packages(self) -> dict[str, bytes]:
        return self._files("packages")

    def import_statements(self) -> list[str]:
        return (self.folder / "imports.txt").read_text("utf-8").splitlines()

    def _files(self, stem: str) -> dict[str, bytes]:
        return unzipped((self.folder / f"{stem}.zip").read_bytes())


def _gather(folder: Path) -> None:
    install_packages(CHECKOUT / "web")
    stdlib = unzipped((CHECKOUT / "web/node_modules/pyodide/python_stdlib.zip").read_bytes())
    stdlib = {path: source for path, source in stdlib.items() if not path.startswith("asyncio/")}
    stdlib |= NO_EVENT_LOOP
    pyodide_build = wheels.code_in(wheels.fetch(LOCKS / "compiler.txt"))
    pinned = wheels.fetch(LOCKS / "browser.txt")
    packages = wheels.code_in(pinned)

    from_source = Compiler(stdlib, pyodide_build)
    compiler = Compiler(from_source.compiled(stdlib), from_source.compiled(pyodide_build))
    (folder / "stdlib.zip").write_bytes(zipped(compiler.stdlib))
    (folder / "compiler.zip").write_bytes(zipped(compiler.pyodide_build))
    (folder / "no-packages.zip").write_bytes(zipped(compiler.compiled(NO_PACKAGES)))
    (folder / "packages.zip").write_bytes(zipped(compiler.compiled(packages)))
    (folder / "trainer-licenses.txt").write_bytes(wheels.notices_in(pinned))
    # These meet a reader's files, which no run can foresee. NumPy's would bring in its test tools.
    readers = {path: code for path, code in packages.items() if not path.startswith("numpy/")}
    (folder / "imports.txt").write_text("\n".join(import_statements(readers)), "utf-8")
