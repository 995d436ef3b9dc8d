"""What guides the fluent style beyond word n-grams, all of it counted in the corpus.

Grammar says which classes of word fit where, triggers say which words keep company, and the copy
filter knows runs of words that the corpus already has. `docs/format.md` has the layout.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any

from burble.model import columns
from burble.model.fields import field, number, numbers, require

STEP = 16  # a stored preference counts quarters of a bit, and a score sixty-fourths
NEUTRAL = 40  # the stored value that means no preference
FEATURE_BITS = 8

# A chain's contexts grow by one feature a level. Features 0 to 3 are the classes of the last four
# words, latest first; then come the coarse and the fine view of the clause state.
COARSE, FINE = 4, 5
CHAINS = ((0, 1, 2, 3), (0, COARSE, FINE, 1))

COPIED_RUN = 8  # words
FILTER_BITS = 6  # to a character
HASH_BASE, HASH_PRIME = 1_000_003, 2**31 - 1

_MOST_STATES = 20_000


class Preferences:
    """For some contexts, the classes that are likelier or less likely than a level up."""

    def __init__(self, section: Any, class_count: int) -> None:
        keys = list(accumulate(numbers(section, "contexts")))
        sizes = columns.values(columns.read_column(section, "sizes", len(keys), class_count + 1))
        self._bounds = list(accumulate(sizes, initial=0))
        self._classes = columns.read_column(section, "classes", self._bounds[-1], class_count)
        self._shifts = columns.read_column(section, "shifts", self._bounds[-1], 2 * NEUTRAL + 1)
        self.places = dict(zip(keys, range(len(keys)), strict=True))

    def shifted(self, row: list[int], place: int, weight: int) -> list[int]:
        cells = slice(self._bounds[place], self._bounds[place + 1])
        row = row.copy()
        for kind, shift in zip(self._classes[cells], self._shifts[cells], strict=True):
            row[ord(kind) - columns.ZERO] += (ord(shift) - columns.ZERO - NEUTRAL) * weight
        return row


class Grammar:
    """A class and a role for each word, an automaton over roles, and preferences among classes."""

    def __init__(self, section: Any, vocabulary_size: int) -> None:
        self.class_count = number(section, "class_count", 1, 1 << FEATURE_BITS)
        self.role_count = number(section, "role_count", 1, 1 << FEATURE_BITS)
        states = number(section, "state_count", 1, _MOST_STATES)

        def read(key: str, length: int, limit: int) -> list[int]:
            return columns.values(columns.read_column(section, key, length, limit))

        self.classes = read("classes", vocabulary_size, self.class_count)
        self.roles = read("roles", vocabulary_size, self.role_count)
        self.transitions = read("transitions", states * self.role_count, states)
        self.waiting = read("waiting", states, 1 << FEATURE_BITS)  # clauses without a verb
        self.coarse = read("coarse", states, 1 << FEATURE_BITS)
        self.fine = read("fine", states, 1 << FEATURE_BITS)
        levels = field(section, "preferences", list)
        require(len(levels) == sum(map(len, CHAINS)), "the grammar lacks a level")
        read_levels = (Preferences(level, self.class_count) for level in levels)
        self.chains = [[next(read_levels) for _ in chain] for chain in CHAINS]


class Triggers:
    """For each word, those that follow it within a sentence far more often than by chance."""

    def __init__(self, section: Any, vocabulary_size: int) -> None:
        self.commonest = number(section, "commonest")  # ids below this are function words
        sizes = columns.values(columns.read_column(section, "sizes", vocabulary_size))
        bounds = list(accumulate(sizes, initial=0))
        gaps = columns.read_column(section, "gaps", bounds[-1])

        @lru_cache(maxsize=4096)
        def following(word: int) -> frozenset[int]:
            return frozenset(accumulate(columns.values(gaps[bounds[word] : bounds[word + 1]])))

        self.following = following


class CopyFilter:
    """A bit for the hash of each run of words that the tables could easily retell. Some hashes
    collide, so a few new runs are taken for copies."""

    def __init__(self, section: Any) -> None:
        length = number(section, "length", least=1)
        self._bits = columns.read_column(section, "bits", length, 1 << FILTER_BITS)

    def __contains__(self, run: Sequence[int]) -> bool:
        code = 0
        for word in run:
            code = (code * HASH_BASE + word) % HASH_PRIME
        place, bit = divmod(code * code % HASH_PRIME % (len(self._bits) * FILTER_BITS), FILTER_BITS)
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
