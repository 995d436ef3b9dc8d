"""What the command adds to `burble.reading`: URLs, standard input, 7z, dumps and progress."""

from burble.reading import ReadOptions
from burble_build.sources.opening import read_sources

__all__ = ["ReadOptions", "read_sources"]
