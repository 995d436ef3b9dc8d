"""Count how many constituents of the sample share a head, a governor or all their words."""

from collections import Counter
from collections.abc import Sequence

from burble.model import kinds
from burble.training.phrases.constituents import Constituent
from burble.training.phrases.trees import Tree

# What a hole costs, in words of its phrase that could have been kept.
HOLE, PREDICATE = 3, 5
LONE_HEAD, LONE_GOVERNOR, STOCK_PHRASE = 9, 1, 8
SINGLE_WORD, HASHTAG = 16, 2  # another word seldom suits; any hashtag will do
PLENTY = 6  # other phrases with one head


class Frequencies:
    def __init__(self) -> None:
        self._counts: Counter[tuple[object, ...]] = Counter()

    def add(self, tree: Tree, constituents: Sequence[Constituent]) -> None:
        self._counts.update([key for each in constituents for key in _keys(tree, each)])

    def is_usual(self, tree: Tree, phrase: Constituent) -> bool:
        """A singular noun without an article is an idiom or a mistake, unless it is often so."""
        if phrase.kind != f"{kinds.NOUN} singular bare":
            return True
        head, articles = tree.ids[phrase.head], ("definite", "indefinite")
        with_article = sum(self._counts[f"{kinds.NOUN} singular {a}", head] for a in articles)
        return self._counts[phrase.kind, head] * 2 > with_article + 2

    def cost(self, tree: Tree, hole: Constituent) -> int:
        """A good hole has other phrases to fill it, none of which restores its words."""
        if hole.role == kinds.WORD:
            return HASHTAG if hole.kind.endswith("#") else SINGLE_WORD
        heads, governors, twins = map(self._counts.__getitem__, _keys(tree, hole))
        cost = LONE_GOVERNOR * (governors - twins < 2) + STOCK_PHRASE * (twins > 1)
        if not hole.kind.startswith(kinds.NOUN):
            return HOLE + cost + PREDICATE * (hole.role == "predicate")
        return HOLE + cost + LONE_HEAD * max(PLENTY - (heads - twins), 0) // PLENTY


def _keys(tree: Tree, each: Constituent) -> tuple[tuple[object, ...], ...]:
    ids = tree.ids
    by_governor = each.kind, each.role, tree.id_at(each.governor)
    return (each.kind, ids[each.head]), by_governor, tuple(ids[each.start : each.stop])
