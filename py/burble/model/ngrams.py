"""Walk the n-grams of a model file, decoding each context when it is first reached."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from burble.model import columns
from burble.model.context import ONE, Context
from burble.model.fields import Damage
from burble.model.levels import Level
from burble.model.predecessors import Predecessors
from burble.model.vocabulary import START

__all__ = ["ONE", "Context", "Ngrams"]

# The cache is measured in successors, of some 25 bytes each.
_CONTEXT_COST = 20
_SWEEP_AFTER = 400_000
_LARGE = 300  # contexts with this many successors are few, slow to decode and always in demand
_MOST_SPARED = 1_500_000


class Ngrams:
    def __init__(self, levels: Sequence[Level], rest: int, name: str) -> None:
        self._levels = levels
        self.sizes = [level.size for level in levels]
        self._rest = rest
        self._name = name
        self._longest = len(levels) - 1
        # Node 0 is the root, and the n-grams follow, order by order.
        self._first_nodes = list(accumulate(self.sizes, initial=1))
        self._cache: dict[int, Context] = {}
        self._unswept = 0

    @cached_property
    def root(self) -> Context:
        """The empty context. It lists every id, so an index is an id; `START` has no weight."""
        level = self._levels[0]
        root = Context(0, 1, None, list(range(level.size)), level, level.bins, self._rest)
        root.total -= root.counts[START]
        root.counts[START] = 0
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
            length = context.length
            if length < self._longest:
                words = context.words
                index = bisect_left(words, word)
                if index < len(words) and words[index] == word:
                    node = context.first + index
                    if longer := self._cache.get(node):
                        return longer
                    if self._levels[length].is_branch[node - self._first_nodes[length]]:
                        return self._decode(context, index)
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
        return self._predecessors.of(word)

    @cached_property
    def _predecessors(self) -> Predecessors:
        try:
            return Predecessors(*self._levels[:2])
        except Damage as damage:
            raise damage.of(self._name) from None

    def _decode(self, context: Context, index: int) -> Context:
        """`context` with its successor at `index` added, which must be a branch."""
        length, node = context.length, context.first + index
        below, level = self._levels[length], self._levels[length + 1]
        shorter = self.after(context.shorter, context.words[index]) if context.shorter else context
        if shorter.length != length:
            raise Damage("an n-gram lacks its shorter form").of(self._name)

        # Successors are stored by their places among those of the shorter context.
        row = node - self._first_nodes[length]
        start, stop = level.successors(below, row)
        places, candidates = columns.places(level.gaps[start:stop]), shorter.words
        if places[-1] >= len(candidates) or candidates[places[0]] == START:
            raise Damage("a word id is out of range").of(self._name)
        words = [candidates[place] for place in places]

        first, own = self._first_nodes[length + 1] + start, ord(below.bins[row])
        longer = Context(
            node, first, shorter, words, level, level.bins[start:stop], below.rests[own]
        )
        if longer.total < below.counts[own]:
            longer.total = below.counts[own]
        self._unswept += stop - start + _CONTEXT_COST
        if self._unswept > _SWEEP_AFTER:
            self._sweep()
        self._cache[node] = longer
        return longer

    def _sweep(self) -> None:
        large = [context for context in self._cache.values() if len(context.words) >= _LARGE]
        if sum(len(context.words) for context in large) > _MOST_SPARED:
            large = []
        self._cache, self._unswept = {context.node: context for context in large}, 0
