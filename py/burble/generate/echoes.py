"""The pairs of words that a batch has lately used, so that it can find other ways to speak."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from itertools import pairwise

from burble.text import is_word

REMEMBERED = 200  # sentences


class Echoes:
    def __init__(self) -> None:
        # For each word, or "" for a sentence's start, how often each word came next.
        self.said: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._sentences: deque[Sequence[str]] = deque()

    def __len__(self) -> int:
        return len(self._sentences)

    def hear(self, sentence: Sequence[str]) -> None:
        self._sentences.append(sentence)
        self._count(sentence, 1)
        if len(self._sentences) > REMEMBERED:
            self._count(self._sentences.popleft(), -1)

    def _count(self, sentence: Sequence[str], change: int) -> None:
        for before, word in pairwise(["", *filter(is_word, sentence)]):
            self.said[before][word] += change
            if not self.said[before][word]:
                del self.said[before][word]
