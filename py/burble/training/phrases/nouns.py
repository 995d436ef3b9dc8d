"""Find the noun phrase that a noun heads."""

from burble.model import kinds
from burble.training.phrases.constituents import (
    FINITE,
    NO_ROLE,
    NOUNS,
    VERBS,
    Constituent,
    agrees,
    conjunction,
    margin,
    subject_of,
    without_marks,
)
from burble.training.phrases.trees import Tree

_BEFORE = {"det", "amod", "compound", "nummod", "nmod:poss"}
_AFTER = {"nmod", "acl", "acl:relcl", "appos", "conj", "flat", "compound", "nummod"}
_ARTICLES = {
    **dict.fromkeys(("the", "this", "that", "these", "those"), "definite"),
    **dict.fromkeys(("a", "an", "some", "another"), "indefinite"),
    **dict.fromkeys(("every", "each", "all"), "universal"),
}
_QUANTIFIERS = {"many", "several", "few", "various", "numerous"}
_GOES_ON = {*NOUNS, "CD", "JJ", "POS", "DT"}  # after a phrase, a sign that it was cut short


def noun_phrase(tree: Tree, head: int) -> Constituent | None:
    start, stop = _extent(tree, head)
    role, governor = _role(tree, head, start, stop)
    if not (article := _article(tree, head, start)):
        return None
    if not role:  # it makes no hole, but it can fill one if its article shows where it begins
        if tree.tags[start] not in ("DT", "PRP$") or stop - start < 3:
            return None
        role, governor = NO_ROLE, -1
    if stop < len(tree.tags) and (tree.tags[stop] in _GOES_ON or tree.words[stop] == "of"):
        return None
    # In "they have lungs and wastes are excreted", the second noun is the subject of a clause.
    if (
        role != "subject"
        and "CC" in tree.tags[head:stop]
        and not FINITE.isdisjoint(tree.tags[stop : stop + 1])
    ):
        return None
    joint = conjunction(tree, head) if stop > head + 1 else ""
    if joint not in ("", "and", "or"):
        return None
    number = "plural" if tree.tags[head].endswith("S") else "singular"
    kind = f"{kinds.NOUN} {joint or number} {article}"
    return Constituent(start, stop, head, kind, role, governor, margin(tree, start, stop, head))


def _extent(tree: Tree, head: int) -> tuple[int, int]:
    relations, children, start, stop = tree.relations, tree.children[head], head, head + 1
    for child in reversed(children):
        if child < head and tree.stops[child] == start and relations[child] in _BEFORE:
            start = tree.starts[child]
    for child in children:
        if child > head and relations[child] != "punct":
            if relations[child] not in _AFTER or not _stays_a_noun(tree, child):
                break
            stop = tree.stops[child]
    return start, without_marks(tree, stop)


def _stays_a_noun(tree: Tree, child: int) -> bool:
    """A conjunct must be a noun, with no verb or preposition of its own."""
    if tree.relations[child] != "conj":
        return True
    own = {tree.relations[each] for each in tree.children[child]}
    return tree.tags[child] in NOUNS and own.isdisjoint(("case", "cop", "nsubj"))


def _role(tree: Tree, head: int, start: int, stop: int) -> tuple[str, int]:
    """With the governor. The words next to the phrase must bear the parser out, or it is ""."""
    tags, relation, governor, before = tree.tags, tree.relations[head], tree.heads[head], start - 1
    if relation == "nsubj":
        verbs = (n for n in range(stop, min(stop + 3, len(tags))) if tags[n] not in ("RB", ","))
        verb = next(verbs, head)
        is_sound = tags[verb] in FINITE and agrees(tree, head, verb) and _opens_clause(tree, start)
        return "subject" * is_sound, governor
    if start and tree.heads[before] == head:
        if tree.relations[before] == "cop":
            return "complement", subject_of(tree, head)
        if relation in ("obl", "nmod") and tags[before] == "IN":
            return tree.words[before], governor
    verb = before - (tags[before] == "RP")
    return "object" * (relation == "obj" and verb == governor and tags[verb] in VERBS), governor


def _opens_clause(tree: Tree, start: int) -> bool:
    """Not the end of a longer name, such as "Captain Peleg"."""
    if start == 0 or tree.tags[start - 1] in (",", "PUNCT", "CC", "CS", "WRB", "RB"):
        return True
    return tree.relations[start - 1] == "obl" and tree.tags[start] == "DT"


def _article(tree: Tree, head: int, start: int) -> str:
    first = tree.tags[start]
    if first in ("PRP$", "POS"):
        return "definite"
    if first in ("DT", "PDT"):
        return _ARTICLES.get(tree.words[start], "")
    if "nummod" in tree.relations[start:head] or tree.words[start] in _QUANTIFIERS:
        return "counted"
    if first in NOUNS or first == "JJ":
        return "named" if tree.tags[head].startswith("NNP") else "bare"
    return ""
