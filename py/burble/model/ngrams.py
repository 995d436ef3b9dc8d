"""Next-word probabilities from the levels of a model file, decoded a context at a time.

    P(word | context) = (weight + backoff * P(word | shorter context)) / ONE

All stored arithmetic is on integers, so that every Python and browser gets the same weights.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from burble.model import columns
from burble.model.fields import Damage, require
from burble.model.levels import Level
from burble.model.vocabulary import END, START

ONE = 1 << 48

_CACHE_LIMIT = 400_000  # successors held decoded; about 25 MB
_CONTEXT_COST = 8  # a context itself takes as much memory as this many successors


class Context:
    """Some words of history, and what followed them in the corpus."""

    __slots__ = (
        "backoff",
        "counts",
        "first",
        "length",
        "node",
        "shorter",
        "total",
        "weights",
        "words",
    )

    words: list[int]  # the successors' ids, ascending; the root lists every id, `START` too
    counts: list[int]  # their plain frequencies
    weights: list[int]  # their own shares of `ONE`
    backoff: int  # the rest of `ONE`, which `shorter` shares out
    shorter: "Context | None"  # this context without its first word
    length: int  # in words
    total: int  # the context's plain frequency, pruned successors included
    node: int  # unique in its model
    first: int  # the node of the n-gram that this context makes with `words[0]`


class Ngrams:
    def __init__(self, levels: Sequence[Level], vocabulary_size: int, name: str) -> None:
        require(levels[0].size == vocabulary_size, "the unigrams and the vocabulary disagree")
        self._levels = levels
        self._name = name
        self._longest = len(levels) - 1
        # Node 0 is the root, and the n-grams follow, order by order.
        self._first_nodes = [0, *accumulate((level.size for level in levels), initial=1)]
        self._cache: dict[int, Context] = {}
        self._cached_successors = 0

    @cached_property
    def root(self) -> Context:
        """The empty context. It leaves nothing to back off to, and never offers `START`."""
        level = self._levels[0]
        shades = columns.values(level.shades)
        masses = [level.masses[shade] for shade in shades]
        masses[START] = 0
        words = len(masses) - 1
        rest = level.successors(0)[2]  # shared evenly, so that no word is impossible
        whole = (sum(masses) + rest) * words
        weights = {mass: (mass * words + rest) * ONE // whole for mass in level.masses}

        root = Context()
        root.words = list(range(len(masses)))
        root.counts = [level.counts[shade] for shade in shades]
        self._sentences, root.counts[START] = root.counts[START], 0
        root.weights = [0, *map(weights.__getitem__, masses[END:])]
        root.weights[END] += ONE - sum(root.weights)
        root.backoff, root.shorter, root.length, root.node, root.first = 0, None, 0, 0, 1
        root.total = sum(root.counts)
        return root

    def context(self, history: Sequence[int]) -> Context:
        """The longest end of `history` that has successors."""
        context = self.root
        for word in history[-self._longest :]:
            context = self.after(context, word)
        return context

    def after(self, context: Context, word: int) -> Context:
        """The context that follows `context` and then `word`."""
        while True:
            if context.length < self._longest:
                words = context.words
                index = bisect_left(words, word)
                if index < len(words) and words[index] == word:
                    longer = self._cache.get(context.first + index) or self._extend(context, index)
                    if longer is not None:
                        return longer
            if context.shorter is None:
                return context
            context = context.shorter

    def probability(self, context: Context, word: int) -> float:
        probability, share = 0.0, 1.0
        link: Context | None = context
        while link is not None:
            index = bisect_left(link.words, word)
            if index < len(link.words) and link.words[index] == word:
                probability += share * link.weights[index] / ONE
            share *= link.backoff / ONE
            link = link.shorter
        return probability

    def predecessors(self, word: int) -> list[tuple[int, int]]:
        """Each word that `word` has followed, ascending, with the count of that bigram."""
        befores, shades = self._reversed_bigrams
        counts = self._levels[1].counts
        return [
            (before, counts[shade])
            for before, shade in zip(
                befores[word], columns.values("".join(shades[word])), strict=True
            )
        ]

    @cached_property
    def _reversed_bigrams(self) -> tuple[list[list[int]], list[list[str]]]:
        level = self._levels[1]
        befores: list[list[int]] = [[] for _ in self.root.words]
        shades: list[list[str]] = [[] for _ in self.root.words]
        for before in filter(level.has_successors, self.root.words):
            start, stop, _ = level.successors(before)
            words = self._decode_words(level.gaps[start:stop], self.root)
            for word, shade in zip(words, level.shades[start:stop], strict=True):
                befores[word].append(before)
                shades[word].append(shade)
        return befores, shades

    def _extend(self, context: Context, index: int) -> Context | None:
        """`context` with its successor at `index` added, if that has successors in turn."""
        length, node = context.length + 1, context.first + index
        level, row = self._levels[length], node - self._first_nodes[length]
        if not level.has_successors(row):
            return None
        word = context.words[index]
        shorter = self.after(context.shorter, word) if context.shorter else context
        if shorter.length != context.length:
            raise Damage("an n-gram lacks its shorter form").of(self._name)
        start, stop, rest = level.successors(row)
        shades = columns.values(level.shades[start:stop])
        masses = [level.masses[shade] for shade in shades]
        whole = sum(masses) + rest

        longer = Context()
        longer.words = self._decode_words(level.gaps[start:stop], shorter)
        longer.counts = [level.counts[shade] for shade in shades]
        longer.weights = [mass * ONE // whole for mass in masses]
        longer.backoff = ONE - sum(longer.weights)
        longer.total = max(context.counts[index] or self._sentences, sum(longer.counts))
        longer.shorter, longer.length, longer.node = shorter, length, node
        longer.first = self._first_nodes[length + 1] + start
        self._remember(longer)
        return longer

    def _decode_words(self, gaps: str, shorter: Context) -> list[int]:
        """Successors are stored as the gaps between their places among those of `shorter`."""
        candidates = shorter.words
        places = enumerate(accumulate(columns.values(gaps)))
        try:
            words = [candidates[taken + skipped] for taken, skipped in places]
        except IndexError:
            raise Damage("a word id is out of range").of(self._name) from None
        if words[0] == START:
            raise Damage("a sentence starts inside another").of(self._name)
        return words

    def _remember(self, context: Context) -> None:
        if self._cached_successors > _CACHE_LIMIT:
            self._cache.clear()
            self._cached_successors = 0
        self._cache[context.node] = context
        self._cached_successors += len(context.words) + _CONTEXT_COST
