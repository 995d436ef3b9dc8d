"""Which kinds of word fit where in a sentence, as counted in the corpus.

Each word has a class, of which there are many, and a role, of which there are few. An automaton
over roles follows the clauses. Chains of preferences then say how much likelier a class or a role
is than usual, given more and more of the sentence so far.
"""

from enum import IntEnum
from itertools import accumulate
from typing import Any

from burble.model import columns
from burble.model.fields import field, number, numbers, require
from burble.model.vocabulary import START


class Role(IntEnum):
    OTHER = 0  # mostly adjectives
    EDGE = 1  # the sentence's start or end
    NOUN = 2
    PLURAL = 3
    NUMBER = 4
    VERB = 5  # finite wherever it follows a subject: "came", "requires"
    NOUN_OR_VERB = 6  # "need"
    PARTICIPLE = 7  # or a past tense: "increased"
    GERUND = 8
    MODAL = 9
    IS = 10  # "is", "are", "was"
    HAS = 11
    BE = 12  # "be", "been", "being"
    ADVERB = 13
    DETERMINER = 14
    PREPOSITION = 15
    OF = 16
    TO = 17
    SUBJECT = 18
    SUBJECT_AND_VERB = 19  # "we're"
    PRONOUN = 20  # a subject or an object
    OBJECT = 21
    SUBORDINATOR = 22
    MAYBE_SUBORDINATOR = 23  # also a preposition: "after"
    RELATIVE = 24
    THAT = 25
    AND = 26
    BUT = 27
    COMMA = 28
    SEMICOLON = 29
    BRACKET = 30  # or quote
    PERIOD = 31
    QUESTION_MARK = 32


# The roles that give a sentence its shape, with the noun phrases left out.
LANDMARKS = frozenset(
    {Role.VERB, Role.MODAL, Role.IS, Role.HAS, Role.TO, Role.SUBJECT, Role.SUBJECT_AND_VERB}
    | {Role(role) for role in range(Role.SUBORDINATOR, Role.BRACKET + 1)}
)

# A history is one tuple. Its parts begin at these places, each with the latest entry first.
CLASSES, ROLES, SHAPE, OPENING, COARSE, FINE, STATE = 0, 4, 11, 15, 17, 18, 19
History = tuple[int, ...]

# For each chain, the places of a history that its levels come to know, one more a level.
CLASS_CHAINS = (tuple(range(CLASSES, ROLES)), (CLASSES, COARSE, FINE))
ROLE_CHAINS = (
    tuple(range(ROLES, SHAPE)),
    (ROLES, COARSE, FINE, *range(SHAPE, OPENING)),
    (OPENING, OPENING + 1),
)
FEATURE_BITS = 8
NEUTRAL = 40  # the stored shift that means no preference
STEPS_PER_BIT = 4

_MOST_STATES = 20_000


class Preferences:
    """One level of a chain: for some contexts, the kinds whose odds differ from a level up."""

    def __init__(self, section: Any, kinds: int) -> None:
        keys = list(accumulate(numbers(section, "contexts")))
        sizes = columns.values(columns.read_column(section, "sizes", len(keys), kinds + 1))
        self._bounds = list(accumulate(sizes, initial=0))
        self._kinds = columns.read_column(section, "kinds", self._bounds[-1], kinds)
        self._shifts = columns.read_column(section, "shifts", self._bounds[-1], 2 * NEUTRAL + 1)
        # A context's key is the place of its parent, a level up, and then one feature.
        self.places = dict(zip(keys, range(len(keys)), strict=True))

    def shifted(self, row: list[int], place: int, weight: int) -> list[int]:
        cells = slice(self._bounds[place], self._bounds[place + 1])
        row = row.copy()
        for kind, shift in zip(self._kinds[cells], self._shifts[cells], strict=True):
            row[ord(kind) - columns.ZERO] += (ord(shift) - columns.ZERO - NEUTRAL) * weight
        return row


class Grammar:
    def __init__(self, section: Any, vocabulary_size: int) -> None:
        self.class_count = number(section, "class_count", 1, 1 << FEATURE_BITS)
        states = number(section, "state_count", 1, _MOST_STATES)

        def read(key: str, length: int, limit: int) -> list[int]:
            return columns.values(columns.read_column(section, key, length, limit))

        self.classes = read("classes", vocabulary_size, self.class_count)
        self.roles = read("roles", vocabulary_size, len(Role))
        self._role_count = len(Role)
        self._transitions = read("transitions", states * len(Role), states)
        self.waiting = read("waiting", states, 1 << FEATURE_BITS)  # clauses that lack their verb
        self._coarse = read("coarse", states, 1 << FEATURE_BITS)
        self._fine = read("fine", states, 1 << FEATURE_BITS)

        levels = field(section, "preferences", list)
        shapes = [(chain, self.class_count) for chain in CLASS_CHAINS]
        shapes += [(chain, len(Role)) for chain in ROLE_CHAINS]
        require(len(levels) == sum(len(chain) for chain, _ in shapes), "the grammar lacks a level")
        unread = iter(levels)
        self.chains = [
            [(place, Preferences(next(unread), kinds)) for place in chain]
            for chain, kinds in shapes
        ]
        self.first: History = (
            *[self.classes[START]] * (ROLES - CLASSES),
            *[int(Role.EDGE)] * (OPENING - ROLES),
            *(self.classes[START], int(Role.EDGE), self._coarse[0], self._fine[0], 0),
        )

    def after(self, history: History, word: int, position: int) -> History:
        """The history once `word` has come, as the token at `position`, counted from 0."""
        kind, role = self.classes[word], self.roles[word]
        state = self._transitions[history[STATE] * self._role_count + role]
        return (
            kind,
            *history[CLASSES : ROLES - 1],
            role,
            *history[ROLES : SHAPE - 1],
            *(
                (role, *history[SHAPE : OPENING - 1])
                if role in LANDMARKS
                else history[SHAPE:OPENING]
            ),
            kind if position == 0 else history[OPENING],
            role if position == 1 else history[OPENING + 1],
            self._coarse[state],
            self._fine[state],
            state,
        )
