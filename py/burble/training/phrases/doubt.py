"""How likely it is that the parser has cut a phrase wrongly, as a small number."""

from burble.model import kinds
from burble.model.phrases import MOST_DOUBT
from burble.training.phrases.constituents import LEAST_MARGIN
from burble.training.phrases.cutting import Cut
from burble.training.phrases.trees import Tree

SURE, STEP = 56, 14  # margins
MISREAD = 2  # steps for a sentence whose main clause the parser missed


def doubt_of(tree: Tree, cut: Cut) -> int:
    """A whole sentence is sound however it was parsed, so there only the holes count."""
    phrase = cut.constituent
    margins = [min(hole.margin, tree.arc_margins[hole.head]) for hole in cut.holes]
    loose = MISREAD * (phrase.margin == LEAST_MARGIN and phrase.kind != kinds.POST)
    if not (tree.is_whole and phrase.start == 0 and cut.stop >= len(tree.words) - 2):
        edges = [phrase.start, *(edge for hole in cut.holes for edge in hole[:2]), cut.stop]
        own = [n for run in map(range, edges[::2], edges[1::2]) for n in run]
        inner = [tree.arc_margins[n] for n in own if n < cut.stop - 1]
        margins.append(min([phrase.margin, *inner, *[tree.margins[n] for n in own]]))
        loose += sum([_is_loose(tree, n) for n in own if n > phrase.head])
    return min(loose + sum([max(SURE - margin, 0) for margin in margins]) // STEP, MOST_DOUBT)


def _is_loose(tree: Tree, token: int) -> bool:
    """A participle after a noun, or any preposition there but "of", may belong to the verb."""
    if tree.tags[token] == "IN":
        return (
            tree.words[token] != "of"
            and tree.relations[tree.heads[token] % len(tree.heads)] == "nmod"
        )
    return tree.relations[token] == "acl"
