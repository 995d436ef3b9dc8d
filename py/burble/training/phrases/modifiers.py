"""Find the modifiers that a phrase can do without.

Leaving one out ends a run of the source's words as a hole does, but puts nothing strange there.
"""

from typing import NamedTuple

from burble.text.words import article_for
from burble.training.phrases.constituents import VERBS
from burble.training.phrases.trees import Tree

LEAST_MARGIN = 20  # of the parser's choices about it
GENERAL = 700  # the most frequent words, which say little without their adjective: "in terms"
# These pick out, count or deny, so the rest may not stand without them.
# fmt: off
_NEEDED = {
    "same", "only", "first", "second", "third", "last", "next", "other", "own", "such", "few",
    "many", "much", "little", "several", "former", "latter", "whole", "main", "hardly", "scarcely",
    "barely", "nearly", "merely", "equally", "likely", "early",
}
_LIGHT_ADVERBS = {
    "also", "very", "now", "then", "still", "just", "even", "already", "often", "always", "soon",
    "again", "quite", "thus", "therefore", "indeed", "sometimes", "perhaps", "later",
}
# fmt: on
_BINDING = {",", "CC", "RB", "RBR", "RBS", "JJR", "JJS"}  # tags that hold on to the next word
_PAIRING = {"between", "both", "either", "neither", "among", ","}


class Modifier(NamedTuple):
    start: int
    stop: int


def optional_modifiers(tree: Tree) -> list[Modifier]:
    """Each has a word on either side."""
    found = []
    for token, relation in enumerate(tree.relations):
        start, stop = tree.starts[token], tree.stops[token]
        if relation not in _TESTS or start == 0 or stop >= len(tree.words) - 1:
            continue
        is_sure = min(tree.margins[token], tree.tag_margins[token]) >= LEAST_MARGIN
        is_plain = tree.spelt[token].islower() and tree.words[token] not in _NEEDED
        article = tree.words[start - 1]
        closes_up = article not in ("a", "an") or article == article_for(tree.words[stop])
        if is_sure and is_plain and closes_up and _TESTS[relation](tree, token, start, stop):
            found.append(Modifier(start, stop))
    return found


def _is_spare_adjective(tree: Tree, token: int, start: int, stop: int) -> bool:
    tags, noun = tree.tags, tree.heads[token]
    if tags[token] != "JJ" or noun < token or tags[start - 1] in _BINDING:
        return False
    if tree.words[token][0].isdigit() or tags[stop] not in ("JJ", "NN", "NNS"):
        return False
    is_one_of_several = stop < noun or tags[start - 1] == "JJ"
    # It is the point of "is a hard life", "of a painful nature" and "the last phase of".
    is_complement = any(tree.relations[child] == "cop" for child in tree.children[noun])
    has_article = tags[noun] == "NNS" or tags[start - 1] in ("DT", "PRP$", "POS")
    is_complement |= tree.words[start - 1] in ("a", "an") and tree.relations[noun] != "obj"
    singles_out = tree.words[start - 1] == "the" and tree.words[noun + 1 : noun + 2] == ["of"]
    is_needed = is_complement or singles_out or tree.ids[noun] <= GENERAL
    return is_one_of_several or (has_article and not is_needed)


def _is_spare_adverb(tree: Tree, token: int, start: int, stop: int) -> bool:
    tags, word = tree.tags, tree.words[token]
    is_light = tags[token] == "RB" and (word.endswith("ly") or word in _LIGHT_ADVERBS)
    is_in_place = tags[start - 1] not in _BINDING and tags[stop] in (*VERBS, "JJ")
    return is_light and is_in_place and stop - start == 1


def _is_second_of_pair(tree: Tree, token: int, start: int, stop: int) -> bool:
    """As "and order" is in "peace and order". A subject would change its number."""
    tags, first = tree.tags, tree.heads[token]
    if (first, stop) != (start - 1, start + 2) or tags[start] != "CC" or tags[first] != tags[token]:
        return False
    is_spare = tags[first] in ("NNS", "JJ", "VB", "VBN") or (
        tags[first] == "NN" and tree.relations[first] != "nsubj"
    )
    return is_spare and _PAIRING.isdisjoint(tree.words[max(first - 4, 0) : first])


def _is_spare_that(tree: Tree, token: int, start: int, stop: int) -> bool:
    tags = tree.tags
    return tree.words[token] == "that" and tags[start - 1] in VERBS and tags[stop] == "PRP"


_TESTS = {
    "amod": _is_spare_adjective,
    "advmod": _is_spare_adverb,
    "conj": _is_second_of_pair,
    "mark": _is_spare_that,
}
