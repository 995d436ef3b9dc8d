"""Which phrases may be cut out of a sentence: those that nothing around them may depend on."""

from burble.model import kinds
from burble.text.words import PAUSES
from burble.training.phrases.constituents import FINITE, NO_ROLE, Constituent
from burble.training.phrases.trees import Tree

_NEVER = (kinds.ADJECTIVE, f"{kinds.VERB} perfect")  # they are kept only to finish a start
_AFTERTHOUGHT_OPENERS = {"CC", "CS", "IN", "VBG", "WDT", "WP", "WRB", "RB", "TO"}


def can_be_hole(tree: Tree, phrase: Constituent) -> bool:
    tags, start, stop = tree.tags, phrase.start, phrase.stop
    if phrase.role == kinds.WORD:
        return True
    if phrase.kind in _NEVER or phrase.role == NO_ROLE:
        return False
    # "Salamanders and frogs have teeth" is one clause, not a noun and a clause.
    if (
        phrase.role in ("and", "but")
        and FINITE.isdisjoint(tags[:start])
        and "VB" not in tags[:start]
    ):
        return False
    # In "dried fruit", the participle is an adjective, and the noun is not its object.
    if (
        phrase.kind.endswith(" bare")
        and tags[start - 1] in ("VBG", "VBN", "VBD")
        and tags[start - 2] in (",", "JJ")
    ):
        return False
    if stop <= tree.children[-1][0]:  # the main verb is yet to come, and must keep its subject
        return (
            tags[stop] not in FINITE
            or phrase.role == "subject"
            or "nsubj" in tree.relations[:start]
        )
    following = [*tags[stop : stop + 2], ".", "."]
    if tree.words[stop : stop + 1] and tree.words[stop] in PAUSES:
        return following[1] in _AFTERTHOUGHT_OPENERS  # a noun would be another name for this one
    return phrase.role == "subject" or following[0] not in ("VBN", "VBD", "RB", "PRP")


def after_hole(tree: Tree, hole: Constituent) -> int:
    """A noun with a comma or a dash in it takes the one that closes it too."""
    mark = tree.words[hole.stop] if hole.stop < len(tree.words) else ""
    is_open = mark in PAUSES and mark in tree.words[hole.start : hole.stop]
    return hole.stop + (is_open and hole.kind.startswith(kinds.NOUN))
