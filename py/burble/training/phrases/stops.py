"""Where a phrase may stop early, because only afterthoughts follow."""

from burble.model import kinds
from burble.text.words import PAUSES
from burble.training.phrases.constituents import LEAST_MARGIN, NOUNS, VERBS, Constituent
from burble.training.phrases.modifiers import GENERAL
from burble.training.phrases.soundness import is_sound
from burble.training.phrases.trees import Tree

_AFTERTHOUGHTS = {"punct", "appos", "acl:relcl", "advcl", "parataxis", "conj", "vocative", "acl"}
# Without a pause, an afterthought must follow a noun and open with one of these.
# fmt: off
_OPENERS = {
    "and", "but", "which", "who", "if", "when", "because", "while", "though", "although", "until",
    "unless", "during", "after", "before", "without", "throughout", "since",
}
# fmt: on
_PLACES = {"in", "at", "under", "through", "within", "for"}  # once the verb has a complement


def early_stops(tree: Tree, phrase: Constituent) -> list[int]:
    if phrase.margin <= LEAST_MARGIN:
        return []
    heads, words, tags = tree.heads, tree.words, tree.tags
    is_noun = phrase.kind.startswith(kinds.NOUN)
    return [
        stop
        for stop in range(phrase.head + 1, phrase.stop - 1)
        if words[stop] in PAUSES or (tags[stop - 1] in NOUNS and _opens(tree, stop, is_noun))
        if PAUSES.isdisjoint(words[max(stop - 3, 0) : stop])  # not the end of an aside
        and not _awaits_modifier(tree, stop)
        and all(heads[before] < stop for before in range(phrase.head + 1, stop))
        and all(
            _is_afterthought(tree, n, is_noun) for n in range(stop, phrase.stop) if heads[n] < stop
        )
        and is_sound(tree, phrase, stop)
    ]


def _awaits_modifier(tree: Tree, stop: int) -> bool:
    """ "In a condition" says nothing until we hear which."""
    is_bare = tree.words[stop - 2] in ("a", "an", "no") and tree.words[stop] not in PAUSES
    return is_bare and tree.ids[stop - 1] <= GENERAL


def _opens(tree: Tree, token: int, is_noun: bool) -> bool:
    """A noun phrase can also do without a participle, and any preposition but "of" or "to"."""
    is_modifier = tree.tags[token] in ("IN", "VBG", "VBN") and tree.words[token] not in ("of", "to")
    is_place = tree.words[token] in _PLACES and tree.relations[token - 1] in ("obj", "nmod", "obl")
    return tree.words[token] in _OPENERS or is_place or (is_noun and is_modifier)


def _is_afterthought(tree: Tree, token: int, is_noun: bool) -> bool:
    """Of conjuncts, only a clause or a verb is: a list that stopped early would lack its "and"."""
    relation = tree.relations[token]
    if relation in ("obl", "nmod"):
        return _opens(tree, tree.starts[token], is_noun)
    if relation != "conj":
        return relation in _AFTERTHOUGHTS
    return all(
        tree.tags[each] in VERBS or any(tree.relations[n] == "nsubj" for n in tree.children[each])
        for each in (tree.heads[token], token)
    )
