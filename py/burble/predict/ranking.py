"""The likeliest words under a weighted sum of tables, exactly, without scoring the vocabulary.

This is Fagin's threshold algorithm: read every table from its heaviest word down. A word not met
yet can score no more than the sum of the weights that were last read.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import zip_longest
from typing import NamedTuple


class Table(NamedTuple):
    ranked: Sequence[str]  # its words, the heaviest first
    weight: Callable[[str], int]  # 0 for any other word

    def among(self, words: set[str]) -> Iterable[str]:
        """`ranked`, but only these. Few are quicker to weigh, and many are soon met in a scan."""
        if len(words) ** 2 < len(self.ranked):
            return sorted(filter(self.weight, sorted(words)), key=self.weight, reverse=True)
        return filter(words.__contains__, self.ranked)


def likeliest(
    terms: Sequence[tuple[float, Table]], among: set[str] | None = None
) -> Iterator[tuple[str, float]]:
    """Each word with the sum of share times weight, best first."""
    columns = [table.ranked if among is None else table.among(among) for _, table in terms]
    weighers = [(share, table.weight) for share, table in terms]
    seen: set[str] = set()
    waiting: list[tuple[float, str]] = []
    for row in zip_longest(*columns):
        ceiling = 0.0
        for (share, weight), word in zip(weighers, row, strict=True):
            if word is None:
                continue
            ceiling += share * weight(word)
            if word not in seen:
                seen.add(word)
                score = 0.0  # not `sum`, whose rounding differs between Pythons
                for other_share, other_weight in weighers:
                    score += other_share * other_weight(word)
                heappush(waiting, (-score, word))
        while waiting and -waiting[0][0] >= ceiling:
            score, word = heappop(waiting)
            yield word, -score
    for score, word in sorted(waiting):
        yield word, -score
