"""List the constituents of a tree that can be trusted."""

from burble.training.phrases.constituents import AUXILIARY, LEAST_MARGIN, NOUNS, Constituent
from burble.training.phrases.nouns import noun_phrase
from burble.training.phrases.predicates import predicates
from burble.training.phrases.sentences import whole_sentence
from burble.training.phrases.soundness import is_sound
from burble.training.phrases.trees import Tree


def find_constituents(tree: Tree) -> list[Constituent]:
    """By start, and the longer first."""
    found: list[Constituent] = []
    relations = tree.relations
    # A predicate is a verb, or has one as an auxiliary.
    helped = {head for head, name in zip(tree.heads, relations, strict=True) if name in AUXILIARY}
    for head, tag in enumerate(tree.tags):
        if tag in NOUNS and relations[head] != "compound" and (phrase := noun_phrase(tree, head)):
            found.append(phrase)
        if head in helped or (tag[0] == "V" and relations[head] not in AUXILIARY):
            found += predicates(tree, head)
    found = [each for each in found if _is_trusted(tree, each)]
    sentence = whole_sentence(tree)
    # A clause that is the whole sentence serves as both.
    if (
        sentence
        and _is_trusted(tree, sentence)
        and not any(each[:2] == sentence[:2] for each in found)
    ):
        found.insert(0, sentence)
    return sorted(found, key=lambda each: (each.start, -each.stop))


def _is_trusted(tree: Tree, phrase: Constituent) -> bool:
    return phrase.margin >= LEAST_MARGIN and is_sound(tree, phrase, phrase.stop)
