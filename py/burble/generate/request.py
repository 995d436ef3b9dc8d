"""What a style is asked for, one sentence at a time, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from burble.generate.chance import draw
from burble.generate.echoes import Echoes
from burble.model.tables import Tables
from burble.model.vocabulary import START
from burble.text import TERMINALS, is_word

MOST_ADDED = 1000  # words, whatever `max_words` allows: a bound on the work

Tokens = tuple[str, ...]
Step = tuple[str, int]  # a token, and which of the voices wrote it


@dataclass(frozen=True, eq=False)
class Voice:
    """A model, as one call uses it."""

    tables: Tables
    share: int  # of a blend, as a weight
    banned: frozenset[int]  # blocked words, and the markers that are no words

    @cached_property
    def unready(self) -> frozenset[int]:
        """What is banned while the sentence is too short to end."""
        return self.banned.union(map(self.tables.vocabulary.id, TERMINALS))

    def history(self, tokens: Sequence[str]) -> list[int]:
        """The ids of a sentence's beginning, its start included."""
        return [START, *self.tables.vocabulary.encode(tokens)]


class Request(NamedTuple):
    voices: tuple[Voice, ...]
    opening: Tokens  # the user's part of the sentence
    owed: Tokens  # the quotes and brackets that the user has left to close, innermost last
    contain: tuple[Tokens, ...]
    end: Tokens
    min_words: int | None  # for the whole sentence, its opening included
    max_words: int | None
    room: int | None  # characters that may be added
    temperature: float
    earlier: tuple[Tokens, ...]  # the paragraph so far
    echoes: Echoes

    @property
    def given(self) -> int:
        """The words in the opening."""
        return sum(map(is_word, self.opening))

    def word_limit(self, usual: int) -> int:
        """Where a simple style stops: at `max_words`, or `usual` words after the opening."""
        given = self.given
        wanted = self.max_words or max(given + usual, self.min_words or 0)
        return min(wanted, given + MOST_ADDED)

    def pick_voice(self, rng: Random) -> int:
        return draw([voice.share for voice in self.voices], rng) if len(self.voices) > 1 else 0
