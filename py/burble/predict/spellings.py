"""Words by their spelling, which is their letters without regard to case."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

from burble.model.vocabulary import UNKNOWN, Vocabulary

_AFTER_EVERY_LETTER = "\U0010ffff"


class Spellings:
    """Spellings in dictionary order. Those with one beginning lie together, so this is a trie."""

    def __init__(self, spellings: Iterable[str]) -> None:
        self._sorted = sorted(spellings)

    def __contains__(self, spelling: str) -> bool:
        return bisect_left(self._sorted, spelling) < bisect_right(self._sorted, spelling)

    def beginning(self, prefix: str) -> list[str]:
        first = bisect_left(self._sorted, prefix)
        return self._sorted[first : bisect_left(self._sorted, prefix + _AFTER_EVERY_LETTER, first)]

    def any_begins(self, prefix: str) -> bool:
        words = self._sorted
        place = bisect_left(words, prefix)
        return place < len(words) and words[place].startswith(prefix)

    def letters_after(self, prefix: str) -> Iterator[str]:
        words = self._sorted
        place = bisect_right(words, prefix)
        while place < len(words) and words[place].startswith(prefix):
            letter = words[place][len(prefix)]
            yield letter
            place = bisect_left(words, prefix + letter + _AFTER_EVERY_LETTER, place + 1)


class Variants:
    """A vocabulary's words that share a spelling: "state", "State" and "STATE"."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._find = vocabulary.find
        # By id. A word without capitals is its own spelling, and takes no more memory.
        self.spelling = [
            word if (small := word.casefold()) == word else small for word in vocabulary.words
        ]
        ids = sorted(range(UNKNOWN + 1, len(vocabulary)), key=self.spelling.__getitem__)
        self._next = array("i", range(len(vocabulary)))  # each spelling's ids form a ring
        for one, other in pairwise(ids):
            if self.spelling[one] == self.spelling[other]:
                self._next[one], self._next[other] = other, self._next[one]

    def of(self, spelling: str) -> list[int]:
        """The ids with this spelling, or none."""
        first = word = self._find(spelling)
        ids = [] if first == UNKNOWN else [first]
        while (word := self._next[word]) != first:
            ids.append(word)
        return ids
