"""Find the clause that a predicate heads, its verb phrase from each verb on, and its adjective."""

from collections.abc import Iterator

from burble.model import kinds
from burble.training.phrases.constituents import (
    AUXILIARY,
    FINITE,
    MARKS,
    VERBS,
    WH_WORDS,
    Constituent,
    agreement,
    agrees,
    margin,
    subject_of,
    tense,
    without_marks,
)
from burble.training.phrases.trees import Tree

# fmt: off
_CLAUSE_ROLES = {
    "and", "but", "that", "if", "when", "because", "though", "although", "while", "until", "till",
    "unless", "since", "before", "after", "whether", "where",
}
# fmt: on


def predicates(tree: Tree, head: int) -> Iterator[Constituent]:
    tags, relations, children = tree.tags, tree.relations, tree.children[head]
    verbs = [child for child in children if child < head and relations[child] in AUXILIARY]
    verbs += [head] * (tags[head] in VERBS)
    if not verbs:
        return
    joined = (
        tree.starts[c] for c in children if c > head and relations[c] in ("conj", "parataxis")
    )
    stop = without_marks(tree, next(joined, tree.stops[head]))
    dependents = {relations[child]: child for child in reversed(children)}
    subject = dependents.get("expl", dependents.get("nsubj", -1))
    if stop <= head or subject > verbs[0] or "csubj" in dependents or not _is_chain(tree, verbs):
        return
    if not _ends_here(tree, stop, verbs[0]) or _has_gap(tree, head, dependents):
        return
    is_finite = tags[verbs[0]] in FINITE and subject >= 0 and agrees(tree, subject, verbs[0])
    sure = min([tree.tag_margins[verb] for verb in verbs])

    def found(start: int, kind: str, role: str, governor: int) -> Constituent:
        least = min(
            sure, margin(tree, start, stop, head), tree.margins[subject if is_finite else head]
        )
        return Constituent(start, stop, head, kind, role, governor, least)

    if is_finite and (role := _clause_role(tree, head, tree.starts[subject])):
        yield found(tree.starts[subject], f"{kinds.CLAUSE} {tense(tree, verbs[0])}", role, subject)
    # "It is clear that …" and "There is …" can have no other subject.
    if "expl" in dependents or (subject >= 0 and tree.words[subject] == "it"):
        return
    shared = _shared_subject(tree, head, verbs[0]) if subject < 0 else -1
    said_of = max(shared, subject_of(tree, head))
    for previous, verb in zip([-1, *verbs], verbs, strict=False):
        start = verb
        while start and tags[start - 1] == "RB" and tree.words[start - 1].endswith("ly"):
            start -= 1
        form = _form(tree, previous, verb, head)
        if start == 0 or stop - start < 2:
            continue
        if previous >= 0 or is_finite or shared >= 0:
            yield found(start, f"{kinds.VERB} {form}", "predicate", said_of)
        elif tree.heads[start - 1] == head and _introduces(tags[start - 1], tags[verb]):
            yield found(start, f"{kinds.VERB} {form}", tree.words[start - 1], tree.heads[head])
    start = verbs[-1] + 1
    is_graded = set(tags[start:head]) <= {"RB"} and "not" not in tree.words[start:head]
    if tags[head] == "JJ" and is_graded:
        yield found(start, kinds.ADJECTIVE, "complement", said_of)


def _shared_subject(tree: Tree, head: int, verb: int) -> int:
    """That of the main clause, for a finite predicate that "and" joins to it, or else -1."""
    first, tags = tree.heads[head], tree.tags
    if tree.relations[head] != "conj" or tree.relations[first] != "root":
        return -1
    subject = subject_of(tree, first)
    is_joined = tags[verb] in FINITE and tags[verb - 1] == "CC" and tree.words[subject] != "it"
    return subject if is_joined and agrees(tree, subject, verb) else -1


def _form(tree: Tree, previous: int, verb: int, head: int) -> str:
    tag = tree.tags[verb]
    if tag in FINITE:
        return f"finite {tense(tree, verb)} {agreement(tree, verb)}"
    if tag == "VBN":
        return "passive" if tree.relations[previous] == "aux:pass" else "perfect"
    return f"{'base' if tag == 'VB' else 'gerund'} {'active' if verb == head else 'linking'}"


def _introduces(marker: str, verb: str) -> bool:
    return (marker, verb) in (("TO", "VB"), ("IN", "VBG"), ("CS", "VBG"))


def _clause_role(tree: Tree, head: int, start: int) -> str:
    if tree.tags[start] in WH_WORDS:
        return ""
    if tree.relations[head] == "root" and (not start or tree.tags[start - 1] in (*MARKS, "CC")):
        return "root"
    return tree.words[start - 1] if start and tree.words[start - 1] in _CLAUSE_ROLES else ""


def _is_chain(tree: Tree, verbs: list[int]) -> bool:
    """Only the first verb is finite, and only adverbs stand between them."""
    between = range(verbs[0] + 1, verbs[-1] + 1)
    return all(tree.tags[n] in (("VB", "VBG", "VBN") if n in verbs else ("RB",)) for n in between)


def _ends_here(tree: Tree, stop: int, first_verb: int) -> bool:
    """A mark must follow or, after "and", a clause or a verb of the same form."""
    tags = tree.tags
    at = stop + (tags[stop : stop + 1] == [","])
    if tags[at : at + 1] != ["CC"]:
        return stop == len(tags) or tags[stop] in MARKS
    if [tag for tag in tags[at + 1 : at + 4] if tag != "RB"][:1] == [tags[first_verb]]:
        return True
    return any(tree.relations[n] in ("nsubj", "expl") for n in tree.children[tree.heads[at]])


def _has_gap(tree: Tree, head: int, dependents: dict[str, int]) -> bool:
    """Whether its object may stand elsewhere: "the book that we meant to read"."""
    if any(dependents.get(name, head) < head for name in ("obj", "ccomp", "xcomp")):
        return True
    if "obj" in dependents and "xcomp" not in dependents:
        return False
    top = head
    while tree.relations[top] in ("xcomp", "conj") and tree.heads[top] < len(tree.heads):
        top = tree.heads[top]
    before = range(tree.starts[top], top)
    if asked := [n for n in before if tree.tags[n] in ("WDT", "WP")]:
        return tree.relations[asked[0]] != "nsubj"
    is_tough = top != head and tree.tags[top].startswith("JJ")  # "easy to read"
    is_compared = any(tree.words[n] in ("as", "than", "how") for n in before)
    return is_tough or is_compared or tree.relations[top].startswith("acl")
