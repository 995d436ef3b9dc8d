"""Words that Burble never chooses: slurs by default, and any that the user adds.

Only whole words match, so "Japan", "raccoon" and "spices" pass. Swearing is left to the user.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from burble.errors import OptionError

if TYPE_CHECKING:
    from burble.model.tables import Info, Tables

# A word with an innocent sense is listed only where a reader today would hear the slur first,
# since a generator uses words out of their context.
_SLURS = """
    abbo beaner chinaman chink chinky coolie coon dago darkey darkie darky dyke fag faggot faggoty
    faggy golliwog gook gyppo half-breed half-caste halfbreed heeb hymie injun jap
    jigaboo kike lesbo mongoloid mulatto negress nigga niggah niggaz nigger niggering nigguh niglet
    octoroon paki piccaninny pickaninny pikey polack poofter quadroon raghead redskin retard
    retarded sambo sandnigger she-male sheeny shemale spaz spic spick squaw towelhead tranny
    wetback whitey wog wop yid zipperhead
"""
_HARMLESS = frozenset({"spic-and-span", "spick-and-span", "doo-wop"})
_JOINTS = re.compile(r"[-‐‑–—/_]+")
_PIECES = re.compile(r"[^\W_]+|\S")
_LIST = re.compile(r"[^\W\d][,;]")
_CLITIC = re.compile(r"(?<=\w)'(?:s|d|m|ll|re|ve)?\Z")


class Blocklist:
    """`token in blocklist` holds in any case, plural or possessive, and inside a compound."""

    def __init__(self, extra: Iterable[str] = (), default: bool = True) -> None:
        words = [_single_word(entry) for entry in ([extra] if isinstance(extra, str) else extra)]
        self._harmless = frozenset() if words else _HARMLESS
        if default:
            words += _SLURS.split()
        self._forms = frozenset(form for word in words for form in _forms(word))
        self._first_pieces = frozenset(_PIECES.findall(form)[0] for form in self._forms)
        self._most_parts = max((form.count("-") + 1 for form in self._forms), default=0)

    def __contains__(self, token: str) -> bool:
        word = _fold(token)
        if word in self._forms:
            return True
        if self._first_pieces.isdisjoint(_PIECES.findall(word)) or word in self._harmless:
            return False
        parts = [_CLITIC.sub("", part) for part in _JOINTS.split(word)]
        return any(
            "-".join(parts[first : first + length]) in self._forms
            for length in range(1, self._most_parts + 1)
            for first in range(len(parts) - length + 1)
        )

    def ids(self, words: Sequence[str]) -> frozenset[int]:
        """The places of the blocked words in a vocabulary. Plain words cost one set look-up."""
        forms = self._forms
        return frozenset(
            index
            for index, word in enumerate(words)
            if (word.casefold() in forms if word.isalpha() else word in self)
        )


def blocklist_for(info: Info, block: Iterable[str], default_blocks: bool) -> Blocklist:
    """What one call may not choose: its own blocks, and the default list if the model has it."""
    extra = [block] if isinstance(block, str) or not isinstance(block, Iterable) else block
    words = tuple(map(_single_word, extra))
    return _cached_blocklist(words, default_blocks and info.default_blocks)


def banned_ids(tables: Tables, block: Iterable[str], default_blocks: bool) -> frozenset[int]:
    blocklist = blocklist_for(tables.info, block, default_blocks)
    found = _banned.setdefault(tables, WeakKeyDictionary())
    if blocklist not in found:
        found[blocklist] = blocklist.ids(tables.vocabulary.words)
    return found[blocklist]


_cached_blocklist = lru_cache(maxsize=16)(Blocklist)
_banned: WeakKeyDictionary[Tables, WeakKeyDictionary[Blocklist, frozenset[int]]]
_banned = WeakKeyDictionary()


def _fold(token: str) -> str:
    return token.casefold().replace("’", "'")


def _single_word(entry: str) -> str:
    if not isinstance(entry, str) or len(entry.split()) != 1 or _LIST.search(entry):
        raise OptionError(f"Cannot block {entry!r}: give one word at a time, not a phrase or list.")
    return _fold(entry.strip())


def _forms(word: str) -> list[str]:
    """A word and its regular plurals. Short words get none: "is" is no plural of "I"."""
    if len(word) < 3:
        return [word]
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return [word, word + "es"]
    forms = [word, word + "s"]
    for singular, plural in (("o", "oes"), ("y", "ies"), ("man", "men")):
        if word.endswith(singular):
            forms.append(word.removesuffix(singular) + plural)
    return forms
