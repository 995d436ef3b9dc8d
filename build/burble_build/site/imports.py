"""Learn which files Python loads, by running it in Pyodide.

Two runs decide what a site carries. Each build runs every import statement in the code, wherever it
stands, so no import of ours can be missed. What the standard library and NumPy import late shows
only in use: `make modules` runs every feature, and records the result in build/locks.
"""

import ast
from collections.abc import Iterator, Sequence

from burble_build.site.node import run_in_pyodide
from burble_build.site.zips import Files

# It imports nothing that Python has not, or that would be recorded too.
RECORD = """
import sys

specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
with open("loaded.txt", "w") as record:
    for spec in specs:
        if spec and spec.has_location:
            print(spec.origin.split(".zip/")[-1].split("/lib/packages/")[-1], file=record)
"""
TRY_EACH = """
for statement in {!r}:
    try:
        exec(statement, {{}})
    except ImportError:
        pass  # it is optional, or for the command line alone
"""


def loaded_by(script: str, library: Sequence[Files], inputs: Files) -> set[str]:
    """The paths in `library` that have been imported once Pyodide has started and run `script`."""
    record = run_in_pyodide(script + RECORD, library, inputs, "loaded.txt")
    return set(record.decode().splitlines())


def importing(statements: Sequence[str]) -> str:
    """A script that runs them."""
    return TRY_EACH.format(list(statements))


def import_statements(files: Files) -> list[str]:
    """Every import of anything outside these files, one name a statement."""
    own = {path.partition("/")[0].removesuffix(".py") for path in files}
    found = {
        statement
        for path, source in files.items()
        if path.endswith(".py")
        for node in ast.walk(ast.parse(source, path))
        for module, statement in _imports(node)
        if module.partition(".")[0] not in own
    }
    return sorted(found)


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    match node:
        case ast.Import(names):
            yield from ((alias.name, f"import {alias.name}") for alias in names)
        case ast.ImportFrom(str(module), names, level=0):
            yield from ((module, f"from {module} import {alias.name}") for alias in names)
        case ast.Attribute(ast.Name("np"), name):  # NumPy imports `np.random` on first use
            yield "numpy", f"from numpy import {name}"
