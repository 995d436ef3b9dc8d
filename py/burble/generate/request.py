"""What a style is asked for, one sentence at a time, and what it answers."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from burble.blocking import Blocklist
from burble.generate.constraints import Constraints, Tokens
from burble.generate.sampling import choose
from burble.model.tables import POST, Tables
from burble.model.vocabulary import START

if TYPE_CHECKING:
    from burble.generate.fluent.tree import Tree

MOST_ADDED = 1000  # words, whatever `max_words` allows: a bound on the work


class Step(NamedTuple):
    token: str
    voice: int = 0  # which of a blend's wrote it
    weights: Mapping[str, int] | None = None  # of all the candidates, if it was drawn by itself
    is_given: bool = False  # by the caller
    is_picked: bool = False  # in the place of another


class Written(NamedTuple):
    steps: Sequence[Step]
    tree: "Tree | None" = None  # where the steps were made of phrases


@dataclass(frozen=True, eq=False)
class Voice:
    """A model, as one call uses it."""

    tables: Tables
    share: int  # of a blend, as a weight
    blocklist: Blocklist
    banned: frozenset[int]  # the ids of blocked words

    @cached_property
    def blocked_words(self) -> frozenset[str]:
        return frozenset(map(self.tables.vocabulary.words.__getitem__, self.banned))

    def history(self, tokens: Sequence[str]) -> list[int]:
        """The ids of a sentence's beginning, its start included."""
        return [START, *self.tables.vocabulary.encode(tokens)]


class Request(NamedTuple):
    voices: tuple[Voice, ...]
    constraints: Constraints
    temperature: float = 1.0
    earlier: tuple[Tokens, ...] = ()  # the paragraph so far
    trees: tuple["Tree", ...] = ()  # of those of its sentences that have one
    used: Set[tuple[str, ...]] = frozenset()  # runs of three words, to steer away from

    @property
    def is_post(self) -> bool:
        return all(voice.tables.info.item == POST for voice in self.voices if voice.share)

    @property
    def stock(self) -> int:
        """How many phrases there are to write with."""
        return sum(len(voice.tables.phrases or ()) for voice in self.voices if voice.share)

    def word_limit(self, usual: int) -> int:
        """Where a simple style stops: at `max_words`, or `usual` words after the opening."""
        limits = self.constraints
        wanted = limits.max_words or max(limits.given + usual, limits.min_words or 0)
        return min(wanted, limits.given + MOST_ADDED)

    def blocks(self, token: str) -> bool:
        return any(token in voice.blocklist for voice in self.voices)

    def pick_voice(self, rng: Random) -> int:
        return choose([voice.share for voice in self.voices], rng) if len(self.voices) > 1 else 0
