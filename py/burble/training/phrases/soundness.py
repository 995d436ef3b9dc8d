"""Checks on a phrase's very words, which catch what the parser got wrong with confidence."""

from burble.model import kinds
from burble.text import lexicon
from burble.training.phrases.constituents import (
    AUXILIARY,
    FINITE,
    NOUNS,
    VERBS,
    WH_WORDS,
    Constituent,
)
from burble.training.phrases.ties import is_untied
from burble.training.phrases.trees import Tree

_LAST_TAGS = {*NOUNS, *VERBS, "CD", "PRP", "JJ", "JJR", "RB", "RBR", "RP"} - {"MD"}
_SUBJECTS = {"i", "we", "he", "she", "they"}


def is_sound(tree: Tree, phrase: Constituent, stop: int) -> bool:
    """Whether it is a whole phrase if it ends at `stop`."""
    kind, start, last = phrase.kind, phrase.start, tree.tags[stop - 1]
    if tree.ties and not is_untied(tree.ties, start, stop):
        return False
    if kind in kinds.SENTENCES and stop == phrase.stop:  # the author ended it here
        return True
    if last not in _LAST_TAGS or tree.relations[stop - 1] in AUXILIARY:
        return False
    if last in ("VB", "VBD", "VBP", "VBZ") and tree.tags[stop : stop + 1] != ["."]:
        return False  # what the verb takes may be yet to come
    if start == 0 and not tree.is_embeddable and kind not in kinds.SENTENCES:
        return False
    if kind.startswith(kinds.NOUN):
        if stop - start > 2 and not _is_one_noun(tree, start, stop):
            return False
    elif (tags := lexicon.listed_tags(tree.words[phrase.head])) and tree.tags[
        phrase.head
    ] not in tags:
        return False
    return stop - start < 2 or _has_its_verbs(tree, phrase, stop)


def _is_one_noun(tree: Tree, start: int, stop: int) -> bool:
    """It holds no second article straight after a noun, and leaves no adjective hanging."""
    tags = tree.tags
    runs_on = any(tags[n] == "DT" and tags[n - 1] in NOUNS for n in range(start + 1, stop))
    return not runs_on and (tags[stop - 1] != "JJ" or tags[stop - 2] in VERBS)


def _has_its_verbs(tree: Tree, phrase: Constituent, stop: int) -> bool:
    """Each word that opens a clause has a finite verb, and each finite verb such a word."""
    tags, is_noun = tree.tags, phrase.kind.startswith(kinds.NOUN)
    owed, spare = int(phrase.kind.startswith((*kinds.SENTENCES, kinds.FINITE))), 0
    for at in range(phrase.start, stop):
        tag = tags[at]
        if tag in FINITE or tag == "PRPV":
            if not owed + spare:
                return False
            owed, spare = max(owed - 1, 0), spare - (not owed)
        elif (tag in WH_WORDS or tag == "CS") and tags[at + 1 : at + 2] not in (["TO"], ["VBG"]):
            owed += 1
        elif (tag == "CC" and not is_noun) or (at > phrase.head and tree.words[at] in _SUBJECTS):
            spare += 1
    return not owed
