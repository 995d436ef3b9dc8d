"""Parse a sample of the corpus, and hand out each tree as plain lists."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from burble.model.phrases import NO_WORD
from burble.model.vocabulary import START
from burble.parsing import parse
from burble.parsing.labeller import RELATIONS
from burble.parsing.linear import Weights
from burble.parsing.text import Text
from burble.text import count_words
from burble.text.archaisms import modern
from burble.text.tags import TAGS
from burble.training.arrays import Ints
from burble.training.phrases.preparing import prepare
from burble.training.phrases.ties import Tie, find_ties


@dataclass(slots=True)
class Tree:
    """Lists by token. A token's subtree runs from `starts` to before `stops`."""

    place: int  # in the sample
    is_whole: bool  # the author began and ended a sentence here
    is_embeddable: bool  # its first word has no capital, or has one inside sentences too
    ids: list[int]
    words: list[str]  # without capitals, in today's spelling
    spelt: list[str]
    tags: list[str]
    heads: list[int]  # the root's is one past the last token
    relations: list[str]
    margins: list[int]  # of the parser's least sure choice about each token
    tag_margins: list[int]
    arc_margins: list[int]  # of the choices about what hangs on it, too
    counted: list[int]  # the words before each token, and at the end all of them
    children: list[list[int]]  # one more than the tokens: the last holds the root
    starts: list[int]
    stops: list[int]
    ties: list[Tie]

    def id_at(self, token: int) -> int:
        return self.ids[token] if 0 <= token < len(self.ids) else NO_WORD


def parse_sample(
    sample: Ints,
    vocabulary: Sequence[str],
    classes: Ints,
    weights: Mapping[str, Weights],
    are_posts: bool = False,
) -> Iterator[Tree]:
    """`sample` is whole sentences as ids, each from `START` to `END`."""
    ids, is_whole = prepare(sample, vocabulary, are_posts)
    if not len(ids):
        return
    text = Text.of(ids, vocabulary, classes)
    found = parse(text, weights)
    starts = np.maximum.accumulate((ids == START) * np.arange(len(ids)))
    arrays = {
        "ids": ids,
        "words": np.array([modern(word.lower()) for word in vocabulary], object)[ids],
        "spelt": np.array(vocabulary, object)[ids],
        "tags": np.array(TAGS, object)[found.tags],
        "heads": found.heads - starts - 1,
        "relations": np.array(RELATIONS, object)[found.relations],
        "margins": np.minimum(found.edge_margins, found.relation_margins),
        "tag_margins": found.tag_margins,
        "arc_margins": found.arc_margins,
    }
    sizes = np.array(list(map(count_words, vocabulary)))[ids].tolist()
    inside = np.bincount(ids[np.roll(ids, 1) != START], minlength=len(vocabulary)) > 0
    is_embeddable = (inside | np.array([not word[0].isupper() for word in vocabulary]))[ids]
    for first, stop, whole in zip(text.firsts.tolist(), text.roots.tolist(), is_whole, strict=True):
        own = {name: array[first:stop].tolist() for name, array in arrays.items()}
        own["counted"] = list(accumulate(sizes[first:stop], initial=0))
        own["children"], own["starts"], own["stops"] = _structure(own["heads"])
        own["ties"] = find_ties(own["words"], own["spelt"], own["tags"], own["relations"])
        yield Tree(first, whole, is_embeddable[first], **own)


def _structure(heads: list[int]) -> tuple[list[list[int]], list[int], list[int]]:
    size = len(heads)
    children: list[list[int]] = [[] for _ in range(size + 1)]
    starts, stops = list(range(size + 1)), list(range(1, size + 2))
    for token, head in enumerate(heads):
        children[head].append(token)
        if starts[token] < starts[head]:
            starts[head] = starts[token]
    for token in range(size - 1, -1, -1):
        if stops[token] > stops[heads[token]]:
            stops[heads[token]] = stops[token]
    return children, starts, stops
