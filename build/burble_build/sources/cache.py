"""Where downloads are kept between runs."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder(purpose: str) -> Path:
    """A folder under `BURBLE_CACHE`, or else under the user's cache folder."""
    root = os.environ.get("BURBLE_CACHE") or user_cache_path("burble", appauthor=False)
    folder = Path(root) / purpose
    folder.mkdir(parents=True, exist_ok=True)
    return folder
