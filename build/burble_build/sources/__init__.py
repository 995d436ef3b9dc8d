"""Files, folders, archives and URLs to clean sentences.

`opening` gives streams, `archives` unpacks them, `formats` cuts each into tasks, and `pipeline`
has workers turn those into sentences.
"""

from burble_build.sources.options import ReadOptions
from burble_build.sources.pipeline import read_sources

__all__ = ["ReadOptions", "read_sources"]
