"""Run a script in Pyodide under Node: the very Python that the page will run."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from burble_build.site.parts import CHECKOUT, install_packages, run
from burble_build.site.zips import Files, zipped

RUNNER = CHECKOUT / "web/run-python.js"


def run_in_pyodide(script: str, library: Sequence[Files], inputs: Files, output: str) -> bytes:
    """The file `output` that `script` writes, in a folder that holds `inputs`.

    `library` is the standard library, code to import from a zip, and any packages to unpack.
    """
    install_packages(RUNNER.parent)
    zips = {f"library-{number}.zip": zipped(files) for number, files in enumerate(library)}
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in {**inputs, **zips, "script.py": script.encode()}.items():
            Path(scratch, name).write_bytes(content)
        run(["node", str(RUNNER), "script.py", *zips], Path(scratch))
        return Path(scratch, output).read_bytes()
