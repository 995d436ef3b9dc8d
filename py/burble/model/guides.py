"""What guides the fluent style beyond word n-grams, all of it counted in the corpus.

Grammar says which classes of word fit where, triggers say which words keep company, and the copy
filter knows runs of words that the corpus already has. `docs/format.md` has the layout.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any

from burble.model import columns
from burble.model.fields import number, require
from burble.model.grammar import Grammar
from burble.text import is_word

SAMPLE_TOKENS = 3_000_000  # the guides of a larger corpus are learnt from a sample
COPIED_RUN = 8  # words
FILTER_BITS = 6  # to a character
HASH_BASE, HASH_PRIME = 1_000_003, 2**31 - 1


class Triggers:
    """For each word, those that follow it within a sentence far more often than by chance."""

    def __init__(self, section: Any, vocabulary_size: int) -> None:
        self.commonest = number(section, "commonest")  # ids below this are function words
        sizes = columns.values(columns.read_column(section, "sizes", vocabulary_size))
        bounds = array("q", accumulate(sizes, initial=0))
        gaps = columns.read_column(section, "gaps", bounds[-1])

        @lru_cache(maxsize=1024)
        def following(word: int) -> frozenset[int]:
            return frozenset(accumulate(columns.values(gaps[bounds[word] : bounds[word + 1]])))

        self.following = following


def words_in(token: str) -> int:
    """How many words of a run a token stands for: none for a mark, two for "blue-collar"."""
    return 1 if token.isalnum() else is_word(token) * min(token.count("-") + 1, COPIED_RUN // 2)


class CopyFilter:
    """A bit for the hash of each run of words that the tables could easily retell. Some hashes
    collide, so a few new runs are taken for copies."""

    def __init__(self, section: Any) -> None:
        length = number(section, "length", least=1)
        self._bits = columns.read_column(section, "bits", length, 1 << FILTER_BITS)
        self.size = length * FILTER_BITS

    def __contains__(self, run: Sequence[int]) -> bool:
        code = 0
        for word in run:
            code = (code * HASH_BASE + word) % HASH_PRIME
        place, bit = divmod(code * code % HASH_PRIME % self.size, FILTER_BITS)
        return bool(ord(self._bits[place]) - columns.ZERO >> bit & 1)


@dataclass(frozen=True)
class Guides:
    """A model without guides, or with too small a budget for one of them, still writes."""

    grammar: Grammar | None = None
    triggers: Triggers | None = None
    copies: CopyFilter | None = None


def read_guides(section: Any, vocabulary_size: int) -> Guides:
    if section is None:
        return Guides()
    require(isinstance(section, dict), '"guides" is not an object')
    grammar, triggers, copies = map(section.get, ("grammar", "triggers", "copies"))
    return Guides(
        None if grammar is None else Grammar(grammar, vocabulary_size),
        None if triggers is None else Triggers(triggers, vocabulary_size),
        None if copies is None else CopyFilter(copies),
    )
