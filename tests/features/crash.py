"""Runs in Pyodide after the features: Python must also be able to report a warning or a bug."""

import sys
import warnings

warnings.warn("Only a drill.", stacklevel=1)
for bug in ("import missing", "sys.pth", "undefined", "[0][1]", "len(1, size=2)"):
    try:
        exec(bug)
    except Exception:
        sys.excepthook(*sys.exc_info())
