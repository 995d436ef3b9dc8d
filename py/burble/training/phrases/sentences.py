"""Find a tree's whole sentence, unless it is a heading, a fragment or a misreading."""

from burble.model import kinds
from burble.training.phrases.constituents import (
    AUXILIARY,
    FINITE,
    LEAST_MARGIN,
    MARKS,
    WH_WORDS,
    Constituent,
    without_marks,
)
from burble.training.phrases.trees import Tree


def whole_sentence(tree: Tree) -> Constituent | None:
    """Without its last marks, or the quotes around all of it."""
    tags, words, [root] = tree.tags, tree.words, tree.children[-1]
    stop = without_marks(tree, len(tags))
    start = next((at for at, tag in enumerate(tags) if tag not in MARKS), stop)
    if not start <= root < stop:
        return None
    start -= words[start - 1 : start] == ["“"] and "”" in words[start:stop]
    marks, children = words[stop:], tree.children[root]
    dependents = {tree.relations[child]: child for child in reversed(children)}
    verb = next((child for child in children if tree.relations[child] in AUXILIARY), root)
    subject = dependents.get("expl", dependents.get("nsubj", -1))
    if subject >= 0:
        is_complete = tags[verb] in FINITE or tags[subject] == "PRPV"
    else:  # a command
        is_complete = tags[root] == "VB" and (verb == root or words[verb] in ("do", "don't"))
    least = min(tree.margins[root], tree.tag_margins[verb], tree.margins[subject])
    if not is_complete or "mark" in dependents or least < LEAST_MARGIN:
        # What the author gave as a sentence is one, however it was parsed, if it has a main verb.
        openers = sum(tag in WH_WORDS or tag == "CS" for tag in tags)
        if not tree.is_whole or sum(tag in FINITE for tag in tags) <= openers:
            return None
        least = LEAST_MARGIN
    if "?" in marks:
        kind = kinds.QUESTION if tree.is_whole else ""
    elif any(tags[child] in WH_WORDS for child in children if child < root):
        kind = ""
    else:
        kind = kinds.EXCLAMATION if "!" in marks else kinds.STATEMENT
    goes_on = not tree.is_whole and (
        tags[start] in WH_WORDS or words[start] in ("that", "or", "nor")
    )
    if not kind or goes_on or not marks:
        return None
    return Constituent(start, stop, root, kind, "root", subject, least)
