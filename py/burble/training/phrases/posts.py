"""Posts are parsed in plain spelling, and kept whole as they were written, with holes in them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from burble.model import kinds
from burble.model.vocabulary import MARKERS
from burble.text import TERMINALS, is_word
from burble.text.lexicon import common_words
from burble.text.tokens import is_trimming
from burble.training.arrays import Ints
from burble.training.phrases.constituents import LEAST_MARGIN, Constituent
from burble.training.phrases.trees import Tree

PLENTY = 100_000  # tokens, in which there are phrases enough without single words
COMMONEST, SURE = 150, 30  # words that are too common to replace; a tag's margin
_NO_NAME_ENDINGS = ("ly", "ing", "ed", "ous", "ful", "able", "est", "ive", "ion", "ions", "ment")


def is_title_case(sample: Ints, vocabulary: Sequence[str]) -> bool:
    counts = np.bincount(sample, minlength=len(vocabulary))
    capital, small = (
        counts[[test(word[0]) for word in vocabulary]].sum() for test in (str.isupper, str.islower)
    )
    return bool(capital > small)


def plain_spellings(vocabulary: Sequence[str], is_titled: bool) -> list[str]:
    """Common words without capitals, and hashtags and emoji as marks."""
    common = common_words()

    def plain(word: str) -> str:
        if is_trimming(word):
            return "..."
        small = word.lower()
        stems = (small, small.removesuffix("s"), small.removesuffix("'s"))
        is_common = any(stem in common for stem in stems) and small.partition("'")[0] != "i"
        if is_common or (is_titled and small.endswith(_NO_NAME_ENDINGS)):
            return small
        return "I" + small[1:] if small.partition("'")[0] == "i" else word

    return [*MARKERS, *map(plain, vocabulary[len(MARKERS) :])]


def _single_words(tree: Tree, is_titled: bool, written: Sequence[str]) -> Iterator[Constituent]:
    for at, (before, word) in enumerate(pairwise(tree.words), 1):
        tag, spelling = tree.tags[at], written[tree.ids[at]]
        is_plain = tag in ("NN", "NNS", "JJ") and word.isalpha() and tree.ids[at] > COMMONEST
        is_plain &= tree.tag_margins[at] >= SURE and (is_titled or spelling.islower())
        if (is_plain and before not in ("a", "an")) or spelling.startswith("#"):
            kind = f"{kinds.WORD} {tag if is_plain else '#'}"
            yield Constituent(at, at + 1, at, kind, kinds.WORD, at - 1, SURE)


def in_post(
    tree: Tree,
    found: Sequence[Constituent],
    is_titled: bool,
    written: Sequence[str],
    is_scarce: bool,
) -> list[Constituent]:
    """The post itself, then the phrases inside it. One that opens a sentence may have a capital."""
    inner = [
        each._replace(role="and") if each.role == "root" else each
        for each in found
        if each.start and each.kind not in kinds.SENTENCES[1:]
        if is_titled or tree.words[each.start - 1] not in TERMINALS
    ]
    words = _single_words(tree, is_titled, written)
    inner += [each for each in words if is_scarce or each.kind.endswith("#")]
    inner.sort(key=lambda each: (each.start, -each.stop))
    head = next((at for at, word in enumerate(tree.words) if is_word(word)), 0)
    return [Constituent(0, len(tree.words), head, kinds.POST, "root", -1, LEAST_MARGIN), *inner]
