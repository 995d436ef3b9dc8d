"""The words of a model and their ids, and which capital letters merely open a sentence."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from burble.model import columns
from burble.model.fields import require, text
from burble.text import is_word

START, END, UNKNOWN = 0, 1, 2
# Names for display only: a word that is spelt like one of these has an id of its own.
MARKERS = ("<s>", "</s>", "<unk>")
MOST_WORDS = 1_000_000
LONGEST_WORD = 200

# A word's `folding` says when it loses its capital at the start of a sentence.
BEFORE_SMALL, BEFORE_CAPITAL = 1, 2


def uncapitalize(word: str) -> str:
    return word[:1].lower() + word[1:]


class Vocabulary:
    """Ids are `START`, `END`, `UNKNOWN`, then the words by falling frequency.

    Past the first two thousand, that order is rough: words of like frequency are alphabetical.
    """

    def __init__(self, words: list[str], folding: str, pretokenized: bool) -> None:
        self.words = [*MARKERS, *words]
        self._ids = dict(zip(words, range(len(MARKERS), len(self.words)), strict=True))
        self._folding = folding
        self._pretokenized = pretokenized
        require(len(self._ids) == len(words), "the vocabulary lists a word twice")

    def __len__(self) -> int:
        return len(self.words)

    def id(self, token: str) -> int:
        return self._ids.get(token, UNKNOWN)

    def find(self, token: str) -> int:
        """The id of `token`, else of the commonest word that differs from it only in case."""
        if exact := self._ids.get(token):
            return exact
        small = token.casefold()
        return min(
            filter(None, (self._ids.get(small), self._cased_ids.get(small))), default=UNKNOWN
        )

    def encode(self, tokens: Sequence[str]) -> list[int]:
        """The ids of a sentence or its beginning, its first word in the case that training gave it.

        A pretokenized model changed no token in training, so it changes none here.
        """
        if self._pretokenized:
            return [self.id(token) for token in tokens]
        ids = [self.find(token) for token in tokens]
        first = next((index for index, token in enumerate(tokens) if is_word(token)), None)
        if first is not None:
            following = tokens[first + 1] if first + 1 < len(tokens) else ""
            case = BEFORE_CAPITAL if following[:1].isupper() else BEFORE_SMALL
            if columns.value(self._folding[ids[first]]) & case:
                ids[first] = self._ids.get(uncapitalize(self.words[ids[first]]), ids[first])
        return ids

    @cached_property
    def _cased_ids(self) -> dict[str, int]:
        """The words that have capitals, by their spelling without."""
        words = reversed(self._ids.items())
        return {small: index for word, index in words if (small := word.casefold()) != word}


def read_vocabulary(section: Any, pretokenized: bool) -> Vocabulary:
    words = text(section, "words", MOST_WORDS * (LONGEST_WORD + 1)).split(" ", MOST_WORDS)
    require(len(words) <= MOST_WORDS, f"the vocabulary has over {MOST_WORDS:,} words")
    require(all(words), "the vocabulary holds an empty word")
    require(max(map(len, words)) <= LONGEST_WORD, f"a word has over {LONGEST_WORD} characters")
    size = len(MARKERS) + len(words)
    folding = columns.read_column(section, "folding", size, (BEFORE_SMALL | BEFORE_CAPITAL) + 1)
    return Vocabulary(words, folding, pretokenized)
