"""The likeliest words under a weighted sum of tables, exactly, without scoring the vocabulary.

This is Fagin's threshold algorithm: read every table from its heaviest word down. A word not met
yet can score no more than the sum of the weights that were last read.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import zip_longest

_AFTER_EVERY_LETTER = "\U0010ffff"


class Table:
    """Words with weights, to be read heaviest first."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self.weights = weights
        self._ranked: dict[str, list[str]] = {}

    def ranked(self, prefix: str, spellings: "Spellings") -> list[str]:
        """The words that begin with `prefix`, in any case. All of them are among `spellings`."""
        if prefix in self._ranked:
            return self._ranked[prefix]
        words: Iterable[str] = self.weights
        if prefix:
            matches = spellings.beginning(prefix)
            if len(matches) < len(self.weights):
                words = filter(self.weights.__contains__, matches)
            else:
                words = [word for word in words if word.casefold().startswith(prefix)]
        ranked = sorted(words, key=self.weights.__getitem__, reverse=True)
        if len(prefix) < 2:  # the long lists, which are few
            self._ranked[prefix] = ranked
        return ranked


class Spellings:
    """Words in dictionary order, where those with one beginning lie together."""

    def __init__(self, words: Iterable[str]) -> None:
        self._unsorted = words

    @cached_property
    def _words(self) -> list[str]:
        return sorted(self._unsorted, key=str.casefold)

    def beginning(self, prefix: str) -> list[str]:
        first = bisect_left(self._words, prefix, key=str.casefold)
        last = bisect_left(self._words, prefix + _AFTER_EVERY_LETTER, first, key=str.casefold)
        return self._words[first:last]


# A table's share of the sum, its weights, and the words to consider, heaviest first.
Term = tuple[float, Mapping[str, float], Sequence[str]]


def likeliest(terms: Sequence[Term]) -> Iterator[tuple[str, float]]:
    """Each word with its score, best first."""
    seen: set[str] = set()
    waiting: list[tuple[float, str]] = []
    for row in zip_longest(*(ranked for _, _, ranked in terms)):
        ceiling = 0.0
        for (share, weights, _), word in zip(terms, row, strict=True):
            if word is None:
                continue
            ceiling += share * weights[word]
            if word not in seen:
                seen.add(word)
                score = 0.0
                for other_share, other_weights, _ in terms:
                    score += other_share * other_weights.get(word, 0)
                heappush(waiting, (-score, word))
        while waiting and -waiting[0][0] >= ceiling:
            score, word = heappop(waiting)
            yield word, -score
    for score, word in sorted(waiting):
        yield word, -score
