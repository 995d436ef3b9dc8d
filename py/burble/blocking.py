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
    from collections.abc import Callable

    from burble.model.tables import Tables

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
_CLITIC = re.compile(r"(?<=\w)'(?:s|d|ll|re|ve)?\Z")


class Blocklist:
    """`token in blocklist` holds in any case, plural or possessive, and inside a compound."""

    def __init__(self, extra: Iterable[str] = (), default: bool = True) -> None:
        words = [_single_word(entry) for entry in ([extra] if isinstance(extra, str) else extra)]
        self._harmless = frozenset() if words else _HARMLESS
        if default:
            words += _SLURS.split()
        self._forms = frozenset(form for word in words for form in _forms(word))
        self._most_parts = max((form.count("-") + 1 for form in self._forms), default=0)

    def __contains__(self, token: str) -> bool:
        word = _fold(token)
        if word in self._forms:
            return True
        if word.isalpha() or word in self._harmless:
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


_banned: WeakKeyDictionary[Tables, Callable[[tuple[str, ...], bool], frozenset[int]]]
_banned = WeakKeyDictionary()


def banned_ids(tables: Tables, block: Iterable[str], default_blocks: bool) -> frozenset[int]:
    """The ids that one call may not choose: its own blocks and those set at training."""
    if tables not in _banned:
        words, info = tables.vocabulary.words, tables.info  # not `tables`, which must stay weak

        @lru_cache(maxsize=16)
        def find(block: tuple[str, ...], default: bool) -> frozenset[int]:
            return Blocklist((*info.blocked, *block), default and info.default_blocks).ids(words)

        _banned[tables] = find
    return _banned[tables]((block,) if isinstance(block, str) else tuple(block), default_blocks)


def _fold(token: str) -> str:
    return token.casefold().replace("’", "'")


def _single_word(entry: str) -> str:
    if len(entry.split()) != 1:
        raise OptionError(f"Cannot block {entry!r}: block takes one word at a time, not a phrase.")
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
