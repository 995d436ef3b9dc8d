"""Trimming the standard library keeps what an import needs, and little else."""

from burble_build.site.imports import named_modules, trimmed

LIBRARY = {
    "app/__init__.py": b"from . import core\nfrom .names import NAME",
    "app/names.py": b"NAME = 1",
    "app/unused.py": b"",
    "app/core.py": b"""
import eager.inner
try:
    import optional
except ImportError:
    import fallback
if sys.platform == "win32":
    import windows
else:
    import unix
class Thing:
    import in_class
    def method(self):
        import late
if __name__ == "__main__":
    import script
""",
    "eager/__init__.py": b"",
    "eager/inner.py": b"def newer() -> of some later syntax:\n    pass\nimport after_it",
} | {
    f"{name}.py": b""
    for name in (
        "optional",
        "fallback",
        "windows",
        "unix",
        "in_class",
        "late",
        "script",
        "after_it",
    )
}


def test_only_what_runs_on_import_is_followed():
    dropped = LIBRARY.keys() - trimmed(LIBRARY, ["app"]).keys()
    assert dropped == {"app/unused.py", "optional.py", "windows.py", "late.py", "script.py"}


def test_our_own_late_imports_and_codecs_count():
    source = b"def read(data):\n import difflib\n return np.fft, data.decode('Windows-1252')"
    assert {"difflib", "numpy.fft", "encodings.cp1252"} <= named_modules({"ours.py": source})
