"""Words that Burble never chooses: slurs by default, and any that the user adds.

Only whole words match, so "Japan", "raccoon" and "spices" pass. A word that the user adds is also
found where names are run together, as in "#TeamKowalski". Swearing is left to the user.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from burble.errors import OptionError
from burble.text.verbatim import MARKS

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
_LIST = re.compile(r"[^\W\d][,;]")

# Shorter words turn up by chance: "you" in "YouTube", "smith" in "#blacksmith".
_SHORTEST_BETWEEN_CAPITALS, _SHORTEST_INSIDE_TAG = 5, 7
_FEW_FORMS = 100
_TAG_SIGNS = ("#", "@")

# Letters with a stroke, which Unicode does not take apart, and marks with several spellings.
_RESPELLED = {
    **dict(zip("łŁøØđĐħĦı", "lLoOdDhHi", strict=True)),
    **dict(zip("ßẞæÆœŒ", ["ss", "SS", "ae", "AE", "oe", "OE"], strict=True)),
    "™": "™",  # or it would lengthen the name before it
    **dict.fromkeys("’ʼ´", "'"),
}
_ACCENT_OR_SELECTOR = re.compile(r"[\u0300-\u036f\ufe00-\ufe0f]")
_JOINT = re.compile(r"[‐–—/_]")
# A quick first cut: a token can hold a word only if it has the word's first stretch.
_STRETCHES = re.compile(r"[a-z]+|[0-9]+|[ -~]|[^\W\d_a-z]+|\S")
_CLITIC = r"'(?:s|d|m|ll|re|ve)\b"
# `\w` lacks the vowel signs of South Asian scripts and the voicing marks of Japanese.
_PIECES = re.compile(
    rf"(?:[^\W\d_]++|[\u0900-\u0eff\u3099\u309a])++(?:'t\b)?|\d++(?:[.,:]\d++)*+|{_CLITIC}|."
)
_PARTS = re.compile(rf"(?:(?!{_CLITIC})[^-])+|{_CLITIC}|.")


class Blocklist:
    """`token in blocklist` holds in any case or Unicode form, plural, and inside a compound."""

    def __init__(self, extra: Iterable[str] = (), default: bool = True) -> None:
        entries = [extra] if isinstance(extra, str) else extra
        self._entries = {entry: _forms(_single_word(entry)) for entry in entries}
        self._added = frozenset(form for forms in self._entries.values() for form in forms)
        self._forms = self._added.union(*map(_forms, _SLURS.split() if default else ()))
        self._beginnings = frozenset(_STRETCHES.findall(form)[0] for form in self._forms)
        self._added_beginnings = {_STRETCHES.findall(form)[0] for form in self._added}
        self._longest = max(map(len, self._forms), default=0)

    def __contains__(self, token: str) -> bool:
        return bool(self._found_in(token))

    def ids(self, words: Sequence[str]) -> frozenset[int]:
        """The places of the blocked words in a vocabulary. Plain words cost one set look-up."""
        forms, found_in = self._forms, self._found_in
        return frozenset(
            index
            for index, word in enumerate(words)
            if (
                word.lower() in forms
                if word.isalpha() and word.isascii() and (word.istitle() or word.islower())
                else found_in(word)
            )
        )

    def unmatched(self, words: Sequence[str]) -> list[str]:
        """The added words, as they were given, that block none of `words`."""
        found = {form for index in self.ids(words) for form in self._found_in(words[index])}
        return [entry for entry, forms in self._entries.items() if found.isdisjoint(forms)]

    def _found_in(self, token: str) -> list[str]:
        plain = token if token.isascii() else _plain(token)
        word, found = plain.casefold(), []
        stretches = (word,) if word.isalpha() and word.isascii() else _STRETCHES.findall(word)
        if not self._beginnings.isdisjoint(stretches):
            word = _with_hyphens(word)
            forms = self._added if word in _HARMLESS else self._forms
            # One letter or a mark is no word of its own in "U.S.", but is one in "X-ray".
            found += [run for run in self._runs(_PARTS.findall(word)) if run in forms]
            found += [run for run in self._runs(_PIECES.findall(word)) if run in forms and run[1:]]
        # Only a tag or a capital inside it runs words together.
        if self._added and (
            word[:1] in _TAG_SIGNS or not (plain.istitle() or plain[1:] == word[1:])
        ):
            found += self._run_together_in(plain, word)
        return found

    def _run_together_in(self, plain: str, word: str) -> list[str]:
        # Searching for a few words is quicker than cutting the token up.
        if len(self._added) <= _FEW_FORMS and not any(
            map(word.__contains__, self._added_beginnings)
        ):
            return []
        pieces = _cut_at_capitals(_with_hyphens(plain))
        if word[0] not in _TAG_SIGNS:
            return self._added_among(pieces, _SHORTEST_BETWEEN_CAPITALS)
        return self._added_among(pieces, 2) + self._added_among(
            "".join(pieces), _SHORTEST_INSIDE_TAG
        )

    def _added_among(self, pieces: Sequence[str], shortest: int) -> list[str]:
        return [run for run in self._runs(pieces) if run in self._added and len(run) >= shortest]

    def _runs(self, pieces: Sequence[str]) -> Iterator[str]:
        """Each stretch of neighbouring pieces that is short enough to be a blocked word."""
        for first in range(len(pieces)):
            run = ""
            for piece in pieces[first : first + self._longest]:
                run += piece
                if len(run) > self._longest:
                    break
                yield run


def blocklist_for(info: Info, block: Iterable[str], default_blocks: bool) -> Blocklist:
    """What one call may not choose: its own blocks, and the default list if the model has it."""
    extra = [block] if isinstance(block, str) or not isinstance(block, Iterable) else block
    words = tuple(map(_single_word, extra))
    return _cached_blocklist(words, default_blocks and info.default_blocks)


def banned_ids(tables: Tables, block: Iterable[str], default_blocks: bool) -> frozenset[int]:
    blocklist = blocklist_for(tables.info, block, default_blocks)
    found = _banned.setdefault(tables, WeakKeyDictionary())
    if blocklist not in found:
        words = tables.vocabulary.words
        pieces = enumerate(words) if tables.info.has_code else ()  # which prose must not hold
        found[blocklist] = blocklist.ids(words) | {n for n, w in pieces if w.startswith(MARKS)}
    return found[blocklist]


_cached_blocklist = lru_cache(maxsize=16)(Blocklist)
_banned: WeakKeyDictionary[Tables, WeakKeyDictionary[Blocklist, frozenset[int]]]
_banned = WeakKeyDictionary()


def _plain(token: str) -> str:
    """`token` in ordinary letters, without accents or invisible characters. Its case stays."""
    return "".join(map(_plain_character, token))


def _with_hyphens(token: str) -> str:
    """One joint stands for all, so that "well_made" is "well-made". A dash alone stays itself."""
    return _JOINT.sub("-", token) if len(token) > 1 else token


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if unicodedata.category(character) == "Cf":
        return ""
    bare = _ACCENT_OR_SELECTOR.sub("", unicodedata.normalize("NFKD", character))
    return _RESPELLED.get(character) or _RESPELLED.get(bare, bare)


def _cut_at_capitals(token: str) -> list[str]:
    """The folded pieces of "TeamKowalski" or "JKowalski". "McDonald" is one name."""
    words, start = [], 0
    for place in range(1, len(token)):
        if (
            token[place].isupper()
            and (token[place - 1].islower() or token[place + 1 : place + 2].islower())
            and not token.endswith(("Mc", "Mac"), 0, place)
        ):
            words.append(token[start:place])
            start = place
    return [piece for word in (*words, token[start:]) for piece in _PIECES.findall(word.casefold())]


def _single_word(entry: str) -> str:
    words = _plain(entry).casefold().split() if isinstance(entry, str) else []
    if len(words) != 1 or _LIST.search(words[0]):
        raise OptionError(f"Cannot block {entry!r}: give one word at a time, not a phrase or list.")
    return _with_hyphens(words[0])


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
