"""Walk a folder, on a disk or in an archive, past what is not its author's published writing."""

import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from pathlib import PurePath
from typing import Any

from burble.reading.decoding import text_of
from burble.reading.front_matter import LARGEST

DEEPEST = 100  # folders

Listing = tuple[list[str], list[str]]  # the folders in a folder, and the files

_TOOLS = re.compile(r"\..*|node_modules|__MACOSX|__pycache__|_includes|_layouts|_site")
_UNPUBLISHED = re.compile(r"_?(?:drafts?|private|unpublished|trash)", re.IGNORECASE)
_OWN_SITE = ".burble-site"  # begins the name of a file that `burble site` writes


class Folder:
    """A tree of files. Its paths are absolute, so a rule can look above the part that is read."""

    def __init__(
        self, listing: Callable[[PurePath], Listing], read: Callable[[PurePath, int], bytes]
    ) -> None:
        self.listing, self._read = cache(listing), read
        self.file_names = cache(lambda place: frozenset(self.listing(place)[1]))

    def text(self, path: PurePath, most: int = LARGEST) -> str:
        """The start of a file that tells about others, or "" if there is none."""
        is_there = path.name in self.file_names(path.parent)
        return text_of(self._read(path, most)).replace("\r\n", "\n") if is_there else ""

    def walk(self, root: PurePath) -> Iterator[tuple[PurePath, str]]:
        """Each file with "", and each file or folder that is passed over with the reason."""
        waiting = [root]
        while waiting:
            place = waiting.pop()
            folders, names = map(sorted, self.listing(place))
            reasons = _passed_over(place.name, folders + names)
            yield from ((place / name, reasons.get(name, "")) for name in names)
            inner = []
            for name in folders:
                if reason := reasons.get(name) or self._why_not_entered(place / name):
                    yield place / name, reason
                else:
                    inner.append(place / name)
            waiting += reversed(inner)

    def _why_not_entered(self, place: PurePath) -> str:
        if _UNPUBLISHED.fullmatch(place.name):
            return "is a folder of unpublished writing, which is read only if you name it"
        if len(place.parts) > DEEPEST:
            return f"is over {DEEPEST} folders deep"
        is_own = any(name.startswith(_OWN_SITE) for name in self.listing(place)[1])
        return "is a site that Burble built" * is_own


def _passed_over(folder: str, names: list[str]) -> dict[str, str]:
    reasons: dict[str, str] = {}
    for layout in _layouts():
        is_named = re.fullmatch(layout.get("folder", ".*"), folder, re.IGNORECASE)
        if is_named and all(_matching(sign, names) for sign in layout["signs"]):
            others = _matching(layout.get("skip") or f"(?!(?:{layout['keep']})$).*", names)
            reasons |= dict.fromkeys(others, f"is not among the writing of {layout['name']}")
    hidden = filter(_TOOLS.fullmatch, names)
    return reasons | dict.fromkeys(hidden, "is hidden, or belongs to a tool")


def _matching(pattern: str, names: list[str]) -> list[str]:
    return list(filter(re.compile(pattern, re.IGNORECASE).fullmatch, names))


@cache
def _layouts() -> list[dict[str, Any]]:
    return list(tomllib.loads((files(__package__) / "folders.toml").read_text("utf-8")).values())
