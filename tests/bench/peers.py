"""Install a peer from PyPI into the cache, apart from the project's own environment."""

import subprocess
import sys
import tempfile
from pathlib import Path

from burble_build.sources.cache import cache_folder


def installed(*requirements: str) -> Path:
    """A folder to put on the import path, holding these pinned packages and no others."""
    name = "-".join(requirements).replace("==", "-")
    target = cache_folder("peers") / sys.implementation.cache_tag / name
    if not target.is_dir():
        target.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, name)
            install = ["install", "--quiet", "--no-deps", "--target", draft, *requirements]
            subprocess.run([sys.executable, "-m", "pip", *install], check=True)
            draft.rename(target)
    return target
