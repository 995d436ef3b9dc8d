"""Lead the cached pages of release 1 to the current site.

Those pages do not know of renew.js. But they fetch one script late, when a reader first clicks,
and a small script left at that address can ask for them.
"""

from collections.abc import Container, Iterable
from fnmatch import fnmatchcase

LATE_SCRIPT = "app/*/session-*.js"
SIGNPOST = b"""const site = await import(`../../renew.js?${Date.now()}`);
await site.renew(import.meta.url);
if (document.querySelector("script[src$='/page-main.js']")) await site.reloadIfStale();
throw new Error("This site has been updated.");
"""


def signposts(earlier: Iterable[str], current: Container[str]) -> dict[str, bytes]:
    """The files to leave among the `earlier` site's, beside the `current` one's."""
    if "renew.js" not in current:
        return {}
    return {name: SIGNPOST for name in earlier if fnmatchcase(name, LATE_SCRIPT)}
