"""A constituent: a stretch of a tree that another of its kind could replace.

A *kind* holds all that grammar asks of the replacement: a noun phrase's number and article, a verb
phrase's form, a clause's tense. A preposition, "to" or a conjunction stays outside, as the phrase's
*role*. The *governor* is the word that it hangs on or, for a predicate or a clause, the subject.
"""

from typing import NamedTuple

from burble.training.phrases.trees import Tree

NOUNS = {"NN", "NNS", "NNP", "NNPS"}
FINITE = {"VBD", "VBP", "VBZ", "MD"}
VERBS = {*FINITE, "VB", "VBG", "VBN"}
WH_WORDS = {"WDT", "WP", "WP$", "WRB"}
MARKS = {".", ",", "PUNCT"}
AUXILIARY = {"aux", "aux:pass", "cop"}  # relations
NO_ROLE = "other"  # of a phrase that fills holes, but makes none
LEAST_MARGIN = 10  # of a constituent that is used

_PAST_MODALS = {"would", "could", "might", "wouldn't", "couldn't"}


class Constituent(NamedTuple):
    start: int
    stop: int
    head: int
    kind: str
    role: str
    governor: int  # a token, or -1
    margin: int  # of the least sure choice that makes it a phrase


def margin(tree: Tree, start: int, stop: int, head: int) -> int:
    tags = tree.tag_margins
    return min(tree.margins[head], tags[head], tags[start], *tags[stop - 1 : stop + 1])


def without_marks(tree: Tree, stop: int) -> int:
    while stop > 1 and tree.tags[stop - 1] in MARKS:
        stop -= 1
    return stop


def subject_of(tree: Tree, head: int) -> int:
    """The word that a predicate is said of, or -1. "Who" gives way to its noun."""
    for child in tree.children[head]:
        if tree.relations[child] == "nsubj":
            is_relative = tree.tags[child] in WH_WORDS and tree.relations[head] == "acl:relcl"
            return tree.heads[head] if is_relative else child
    return -1


def tense(tree: Tree, verb: int) -> str:
    return "past" if tree.tags[verb] == "VBD" or tree.words[verb] in _PAST_MODALS else "present"


def agreement(tree: Tree, verb: int) -> str:
    """Which subjects a finite verb takes."""
    word = tree.words[verb].removesuffix("n't")
    if "thou" in map(str.lower, tree.spelt[max(verb - 2, 0) : verb]):
        return "thou"
    if word in ("am", "was", "are", "were"):
        return word
    return {"VBZ": "singular", "VBP": "plural"}.get(tree.tags[verb], "any")


def agrees(tree: Tree, subject: int, verb: int) -> bool:
    number, tag, word = agreement(tree, verb), tree.tags[subject], tree.words[subject]
    if word in ("me", "him", "us", "them", "her") or tag in VERBS or tag in ("JJ", "IN", "RB"):
        return False
    is_plural = tag in ("NNS", "NNPS") or word in ("we", "they", "you")
    if is_plural or conjunction(tree, subject) == "and":
        return number not in ("singular", "was")
    is_singular = tag in NOUNS or word in ("he", "she", "it")
    return not is_singular or number not in ("plural", "are", "were")


def conjunction(tree: Tree, head: int) -> str:
    """The word that joins others to this one, if any."""
    for child in reversed(tree.children[head]):
        if tree.relations[child] == "conj":
            joints = (n for n in tree.children[child] if tree.relations[n] == "cc")
            return next((tree.words[joint] for joint in joints), ",")
    return ""
