"""What the writer has typed already. People repeat their own names, terms and phrases.

This is a cache language model: counts from the earlier sentences, mixed into the model's.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from burble.predict.ranking import Spellings, Table

SPAN = 8000  # characters remembered

# For contexts of 2, 1 and 0 words: the most that their counts can weigh, and the count at which
# they weigh half of that.
_TRUST = ((2, 0.2, 1), (1, 0.15, 1), (0, 0.08, 100))


class Memory:
    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        """Each sentence opens with "", which stands for its start."""
        self._tokens = [token for sentence in sentences for token in sentence]
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place, token in enumerate(self._tokens[:-1]):
            self._places[token].append(place)
        counts = Counter(filter(None, self._tokens))
        self._all = Table(counts), counts.total()
        self.spellings = Spellings(counts)

    def tables(self, history: Sequence[str]) -> Iterator[tuple[float, Table, int]]:
        """Longest context first: the part of what is left that it claims, its counts, their sum."""
        for length, most, half in _TRUST:
            if length <= len(history):
                table, total = self._followers(history[-length:]) if length else self._all
                if total:
                    yield most * total / (total + half), table, total

    def _followers(self, context: Sequence[str]) -> tuple[Table, int]:
        tokens, places = self._tokens, self._places.get(context[-1], [])
        if len(context) == 2:
            places = [place for place in places if place and tokens[place - 1] == context[0]]
        counts = Counter(tokens[place + 1] for place in places if tokens[place + 1])
        return Table(counts), counts.total()
