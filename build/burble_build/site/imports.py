"""Find, by reading source code, which modules the browser needs of Pyodide's standard library.

Files are given as a mapping from a path inside a zip, such as "json/decoder.py", to its bytes.
"""

import ast
import encodings
from collections.abc import Iterable, Iterator, Mapping
from encodings.aliases import aliases

Files = Mapping[str, bytes]

# Imported from C or JavaScript, or late, from all over the library.
UNSEEN = (
    "site",
    "warnings",
    "traceback",
    "pyodide.ffi",
    "encodings.utf_8",
    "encodings.cp437",  # for the names in a zip file
    "asyncio",
    "_pyodide.jsbind",
    "_pyodide.docstring",
    "_pyodide._future_helper",
    "pyodide.code",
    "pyodide._package_loader",
)
# Inside the interpreter of Python 3.14, which never reads their files.
FROZEN = {
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os"),
    *("posixpath", "site", "stat", "zipimport", "importlib.machinery", "importlib.util"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
}
_NEVER_TRUE = {"__name__ == '__main__'", "TYPE_CHECKING", "sys.platform == 'win32'", "False"}


def named_modules(files: Files) -> set[str]:
    """Every module that these files import anywhere, or whose codec they name.

    `np.random` and the like count too, as NumPy imports those on first use.
    """
    names = set()
    for path, source in files.items():
        if path.endswith(".py"):
            for node in ast.walk(_parse(source)):
                names.update(_imported(node, path))
                match node:
                    case ast.Constant(str(text)) if len(text) < 20 and text.isascii():
                        codec = encodings.normalize_encoding(text.lower())
                        names.add(f"encodings.{aliases.get(codec, codec)}")
                    case ast.Attribute(ast.Name("np"), attribute):
                        names.add(f"numpy.{attribute}")
    return names


def needed_modules(files: Files) -> set[str]:
    """Those that the files import as soon as they are imported themselves."""
    sources = [path for path in files if path.endswith(".py")]
    return {name for path in sources for name in _imported_at_once(files, path)}


def trimmed(stdlib: Files, roots: Iterable[str]) -> dict[str, bytes]:
    """The files of `stdlib` that Pyodide needs to start and to import `roots`."""
    kept, seen, waiting = {}, set(), [*UNSEEN, *roots]
    while waiting:
        name = waiting.pop()
        if name in seen:
            continue
        seen.add(name)
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if path := path_of(name, stdlib):
            waiting.extend(_imported_at_once(stdlib, path))
            if name not in FROZEN:
                kept[path] = stdlib[path]
    return kept


def path_of(module: str, files: Files) -> str | None:
    stem = module.replace(".", "/")
    return next((path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in files), None)


def _imported_at_once(files: Files, path: str) -> Iterator[str]:
    """What importing this file imports, leaving out what it can do without."""
    waiting = [_parse(files[path])]
    while waiting:
        node = waiting.pop()
        yield from _imported(node, path)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.expr():
                pass
            case ast.If(test) if ast.unparse(test) in _NEVER_TRUE:
                waiting.extend(node.orelse)
            case ast.Try(handlers=[ast.ExceptHandler(ast.Name("ImportError"))]):
                waiting.extend(node.handlers)
            case _:
                waiting.extend(ast.iter_child_nodes(node))


def _parse(source: bytes) -> ast.AST:
    """The module, less any top-level statement that is written for a newer Python than this."""
    lines = source.splitlines()
    while True:
        try:
            return ast.parse(b"\n".join(lines))
        except SyntaxError as error:
            first = last = min((error.lineno or 1), len(lines)) - 1
            while first > 0 and not lines[first][:1].isalpha():
                first -= 1
            while last + 1 < len(lines) and not lines[last + 1][:1].isalpha():
                last += 1
            del lines[first : last + 1]


def _imported(node: ast.AST, path: str) -> list[str]:
    match node:
        case ast.Import(names):
            return [alias.name for alias in names]
        case ast.ImportFrom(module, names, level):
            parent = path.split("/")[:-level] if level else []
            package = ".".join([*parent, module] if module else parent)
            return [package, *(f"{package}.{alias.name}" for alias in names)]
    return []
