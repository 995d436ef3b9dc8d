"""What a sentence must be. Every writer asks the same two questions of each constraint.

A start, and the part that `replace` keeps, are the `opening`: tokens that are already written.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Protocol

from burble.errors import ConstraintError, option
from burble.text import CLOSERS, TERMINALS, is_word, join, join_inside, verbatim

if TYPE_CHECKING:
    from burble.generate.request import Step
    from burble.generate.verse.meter import Verse

Tokens = tuple[str, ...]

LEAST_CHARS = 2  # of a word and its space


class Constraint(Protocol):
    @property
    def name(self) -> str:
        """As an error names it."""

    def lacking(self, tokens: Tokens) -> int:
        """The fewest words that must follow these tokens; 0 where it is met."""

    def allows(self, tokens: Tokens, more: int) -> bool:
        """Whether a sentence may begin with these tokens and have `more` words after them."""


@dataclass(frozen=True)
class Length:
    """People count the words around a dash in two ways, so the limits hold for both."""

    fewest: int | None
    most: int | None
    given: int = 0  # tokens of the opening, which counts by its words alone

    @property
    def name(self) -> str:
        limits = ("min_words", self.fewest), ("max_words", self.most)
        return " and ".join(f"{option(name)} {limit}" for name, limit in limits if limit)

    def lacking(self, tokens: Tokens) -> int:
        return max(self.fewest - min(_counts(tokens, self.given)), 0) if self.fewest else 0

    def allows(self, tokens: Tokens, more: int) -> bool:
        return not self.most or max(_counts(tokens, self.given)) + more <= self.most


@lru_cache(maxsize=1)  # each limit asks in turn
def _counts(tokens: Tokens, given: int) -> tuple[int, int]:
    spaced, opening = len(join(tokens).split()), tokens[:given]
    if tokens and tokens[0].startswith(verbatim.MARKS):
        return spaced, spaced
    added = spaced - len(join(opening).split())
    return sum(map(is_word, tokens)), sum(map(is_word, opening)) + added


@dataclass(frozen=True)
class Room:
    chars: int  # for the whole sentence, its last mark too
    needs_mark: bool = True
    name = option("max_chars")

    def lacking(self, tokens: Tokens) -> int:
        return 0

    def allows(self, tokens: Tokens, more: int) -> bool:
        is_ended = not self.needs_mark or not TERMINALS.isdisjoint(tokens[-3:])
        return len(join(tokens)) + more * LEAST_CHARS + (not is_ended) <= self.chars


@dataclass(frozen=True)
class Required:
    """Words that must stand together, anywhere or at the end."""

    tokens: Tokens
    is_ending: bool = False

    @property
    def name(self) -> str:
        return f'{option("end" if self.is_ending else "contain")} "{join_inside(self.tokens)}"'

    def lacking(self, tokens: Tokens) -> int:
        if self.tokens[0].startswith(verbatim.MARKS):  # letters or code, wherever they stand
            text, own = join(tokens).casefold(), join(self.tokens).casefold()
            return int(not text.endswith(own) if self.is_ending else own not in text)
        is_met = holds(tokens, self.tokens)
        if self.is_ending:
            ending = _bare(self.tokens)
            is_met = is_met and _bare(tokens)[-len(ending) :] == ending
        return 0 if is_met else max(sum(map(is_word, self.tokens)), 1)

    def allows(self, tokens: Tokens, more: int) -> bool:
        return True


@dataclass(frozen=True)
class Constraints:
    """The fields are there for a writer to steer by. `rules` alone say what is acceptable."""

    opening: Tokens = ()
    owed: Tokens = ()  # the quotes and brackets that the opening leaves to close, innermost last
    required: tuple[Required, ...] = ()  # an ending comes last
    last_mark: str = ""  # the one that the sentence must end with, if any
    min_words: int | None = None  # for the whole sentence, its opening included
    max_words: int | None = None
    room: int | None = None  # characters that may be added
    needs_mark: bool = True  # as a sentence does, and a post or a name does not
    verse: "Verse | None" = None

    @cached_property
    def given(self) -> int:
        """The words in the opening."""
        return sum(map(is_word, self.opening))

    @property
    def is_free(self) -> bool:
        """Whether no word is asked for."""
        return not self.opening and not self.required

    @cached_property
    def rules(self) -> tuple[Constraint, ...]:
        rules: list[Constraint] = [*self.required]
        if self.min_words or self.max_words:
            rules.insert(0, Length(self.min_words, self.max_words, len(self.opening)))
        if self.room is not None:
            rules.insert(0, Room(len(join(self.opening)) + self.room, self.needs_mark))
        return (*rules, self.verse) if self.verse else tuple(rules)

    def lacking(self, tokens: Tokens) -> int:
        return max((rule.lacking(tokens) for rule in self.rules), default=0)

    def allows(self, tokens: Tokens) -> bool:
        """Whether a sentence that begins so may yet meet every constraint."""
        more = self.lacking(tokens)
        return all(rule.allows(tokens, more) for rule in self.rules)

    def accepts(self, tokens: Tokens) -> bool:
        return not self.lacking(tokens) and all(rule.allows(tokens, 0) for rule in self.rules)

    def chars(self, steps: Sequence["Step"]) -> int:
        """The room that these take after the opening."""
        return len(join((*self.opening, *(step.token for step in steps)))) - len(join(self.opening))

    def has_room_for(self, steps: Sequence["Step"]) -> bool:
        return self.room is None or self.chars(steps) <= self.room

    def refusal(self, cause: str) -> ConstraintError:
        limits = [rule.name for rule in self.rules if rule not in self.required]
        asked = ["the start"] * bool(self.opening) + [goal.name for goal in self.required]
        names = " with ".join(filter(None, map(" and ".join, (limits, asked))))
        return ConstraintError(f"Cannot meet {names or 'the request'}: {cause}.")


def holds(tokens: Sequence[str], phrase: Tokens) -> bool:
    return f" {' '.join(phrase)} ".casefold() in f" {' '.join(tokens)} ".casefold()


def _bare(tokens: Tokens) -> list[str]:
    return [each.casefold() for each in tokens if each not in TERMINALS and each not in CLOSERS]
