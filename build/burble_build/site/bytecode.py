"""Compile Python files with pyodide-build.

It compiles for the Python that runs it. So it runs in Pyodide, and the host's version is no matter.
"""

from typing import NamedTuple

from burble_build.site.node import run_in_pyodide
from burble_build.site.zips import Files, unzipped, zipped

# The function behind `pyodide py-compile`, whose command line needs many more packages.
SCRIPT = """
from pathlib import Path
from pyodide_build._py_compile import _py_compile_archive

_py_compile_archive(Path("files.zip"), keep=False, verbose=False, compression_level=0)
"""


class Compiler(NamedTuple):
    stdlib: Files
    pyodide_build: Files

    def compiled(self, files: Files) -> dict[str, bytes]:
        """The same files, with a .pyc in the place of each .py."""
        return unzipped(run_in_pyodide(SCRIPT, self, {"files.zip": zipped(files)}, "files.zip"))
