"""A context: some words of history, and the words that followed them in the corpus.

    P(word | context) = (weight + backoff * P(word | shorter)) / ONE

The arithmetic is on integers, so that every Python and every browser gets the same weights.
"""

from bisect import bisect_left
from heapq import nlargest
from operator import itemgetter

from burble.model.levels import Level
from burble.model.vocabulary import END

ONE = 1 << 48


class Context:
    __slots__ = (
        "_backoff",
        "_bins",
        "_commonest",
        "_level",
        "_rest",
        "_weights",
        "counts",
        "first",
        "length",
        "node",
        "shorter",
        "total",
        "words",
    )

    def __init__(
        self,
        node: int,
        first: int,
        shorter: "Context | None",
        words: list[int],
        level: Level,
        bins: str,
        rest: int,
    ) -> None:
        self.node = node  # unique in its model
        self.first = first  # the node of the n-gram that this context makes with `words[0]`
        self.shorter = shorter  # this context without its first word
        self.length: int = shorter.length + 1 if shorter else 0
        self.words = words  # the successors' ids, ascending
        counts = level.counts
        self.counts = [counts[ord(each)] for each in bins]  # their plain frequencies
        self.total = sum(self.counts)  # the context's own, pruned successors included
        self._level, self._bins, self._rest = level, bins, rest
        self._weights: list[int] | None = None
        self._commonest: list[tuple[int, int]] | None = None
        self._backoff = 0

    def count(self, word: int) -> int:
        """How often `word` followed, or 0 if the tables do not say."""
        index = bisect_left(self.words, word)
        return self.counts[index] if index < len(self.words) and self.words[index] == word else 0

    @property
    def commonest(self) -> list[tuple[int, int]]:
        """The hundred successors that followed most often, with their counts."""
        if self._commonest is None:
            seen = filter(itemgetter(1), zip(self.words, self.counts, strict=True))
            self._commonest = nlargest(100, seen, key=itemgetter(1))
        return self._commonest

    @property
    def weights(self) -> list[int]:
        """Each successor's own, discounted share of `ONE`."""
        return self._weights or self._weigh()

    @property
    def backoff(self) -> int:
        """The rest of `ONE`, which `shorter` shares out."""
        if self._weights is None:
            self._weigh()
        return self._backoff

    def masses(self) -> tuple[list[int], str, int]:
        """As the file has them: a palette, each successor's place in it, and the rest."""
        return self._level.masses, self._bins, self._rest

    def _weigh(self) -> list[int]:
        palette = self._level.masses
        masses = [palette[ord(each)] for each in self._bins]
        if self.shorter is None:
            weights = _weigh_unigrams(masses[END:], self._rest)
        else:
            whole = sum(masses) + self._rest
            weight = {mass: mass * ONE // whole for mass in set(masses)}
            weights = [weight[mass] for mass in masses]
        self._backoff, self._weights = ONE - sum(weights), weights
        return weights


def _weigh_unigrams(masses: list[int], rest: int) -> list[int]:
    """There is nothing shorter, so the rest is shared evenly. `START` gets no part of it."""
    whole = (sum(masses) + rest) * len(masses)
    weight = {mass: (mass * len(masses) + rest) * ONE // whole for mass in set(masses)}
    weights = [0, *map(weight.__getitem__, masses)]
    weights[END] += ONE - sum(weights)
    return weights
