"""Parse a sample of the corpus, and hand out each tree as plain lists.

Asides in brackets are left out, and a sentence is parsed a part at a time between its semicolons
and colons: the parser errs less on short text, and each part may be a sentence of its own.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from burble.model.phrases import NO_WORD
from burble.model.vocabulary import END, START
from burble.parsing import parse
from burble.parsing.labeller import RELATIONS
from burble.parsing.linear import Weights
from burble.parsing.text import Text
from burble.text import count_words
from burble.text.archaisms import modern
from burble.text.tags import TAGS
from burble.training.arrays import Ints, Mask
from burble.training.phrases.ties import Tie, find_ties

LONGEST = 70  # tokens in a part; longer ones are seldom parsed rightly
_VERSE = 0.04  # of "the" and "and" inside sentences have a capital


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
    sample: Ints, vocabulary: Sequence[str], classes: Ints, weights: Mapping[str, Weights]
) -> Iterator[Tree]:
    """`sample` is whole sentences as ids, each from `START` to `END`."""
    ids, is_whole = _parts(_without_asides(sample, vocabulary), vocabulary)
    ids = _mend_case(ids, vocabulary)
    if not len(ids):
        return
    text = Text.of(ids, vocabulary, classes)
    found = parse(text, weights)
    words = np.array([modern(word.lower()) for word in vocabulary], object)[ids].tolist()
    spelt = np.array(vocabulary, object)[ids].tolist()
    sizes = np.array(list(map(count_words, vocabulary)))[ids].tolist()
    tags = np.array(TAGS, object)[found.tags].tolist()
    relations = np.array(RELATIONS, object)[found.relations].tolist()
    heads = (found.heads - np.maximum.accumulate((ids == START) * np.arange(len(ids))) - 1).tolist()
    margins = (
        np.minimum(found.edge_margins, found.relation_margins),
        found.tag_margins,
        found.arc_margins,
    )
    columns = (
        ids.tolist(),
        words,
        spelt,
        tags,
        heads,
        relations,
        *(each.tolist() for each in margins),
    )
    inside = np.bincount(ids[np.roll(ids, 1) != START], minlength=len(vocabulary)) > 0
    is_embeddable = (inside | np.array([not word[0].isupper() for word in vocabulary]))[ids]
    for first, stop, whole in zip(text.firsts.tolist(), text.roots.tolist(), is_whole, strict=True):
        own = [column[first:stop] for column in columns]
        counted = list(accumulate(sizes[first:stop], initial=0))
        ties = find_ties(own[1], own[2], own[3], own[5])
        yield Tree(first, whole, is_embeddable[first], *own, counted, *_structure(own[4]), ties)  # type: ignore[call-arg]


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


def _among(tokens: Ints, vocabulary: Sequence[str], words: str) -> Mask:
    wanted = words.split()
    return np.array([word in wanted for word in vocabulary])[tokens]


def _mend_case(tokens: Ints, vocabulary: Sequence[str]) -> Ints:
    """Common words lose the capitals of a quotation's start, of shouting, and of verse."""
    capitals, small = (_among(tokens, vocabulary, words).sum() for words in ("The And", "the and"))
    is_opening = np.roll(_among(tokens, vocabulary, "“ ‘ — -- ! ?") | (tokens == START), 1)
    is_shouted = np.array([len(word) > 2 and word.isupper() for word in vocabulary])[tokens]
    is_verse = capitals > _VERSE * small
    ids = {word: index for index, word in enumerate(vocabulary)}
    counts = np.bincount(tokens, minlength=len(vocabulary))
    smaller = np.array([ids.get(word.lower(), ids[word]) for word in vocabulary])
    is_common = (counts[smaller] * 2 > counts)[tokens]
    mended: Ints = np.where(
        is_common & (is_verse | is_opening | is_shouted), smaller[tokens], tokens
    )
    return mended


def _without_asides(tokens: Ints, vocabulary: Sequence[str]) -> Ints:
    opens, closes = _among(tokens, vocabulary, "( [ {"), _among(tokens, vocabulary, ") ] }")
    depths = np.cumsum(opens.astype(np.int32) - closes)
    depths -= depths[np.maximum.accumulate((tokens == START) * np.arange(len(tokens)))]
    return tokens[((depths == 0) & ~closes) | (tokens == END)]


def _parts(tokens: Ints, vocabulary: Sequence[str]) -> tuple[Ints, list[bool]]:
    """The parts, each from `START` to `END`, and whether each is a whole sentence."""
    is_cut = _among(tokens, vocabulary, "; :")
    origins = np.repeat(np.arange(len(tokens)), 1 + 2 * is_cut)
    parts, cuts = tokens[origins], np.flatnonzero(is_cut[origins])
    parts[cuts[1::3]], parts[cuts[2::3]] = END, START
    starts, ends = np.flatnonzero(parts == START), np.flatnonzero(parts == END)
    is_whole = ~is_cut[origins[starts]] & ~is_cut[origins[ends]]
    lengths = ends - starts - 1
    kept = (lengths > 2) & (lengths <= LONGEST)
    return parts[np.repeat(kept, lengths + 2)], is_whole[kept].tolist()
