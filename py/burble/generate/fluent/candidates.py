"""Look up the phrases that may fill a hole, backing off a step at a time.

1. Phrases with the head that stood there.
2. The same with another article.
3. Phrases that the same governor took in the same role, or with a head of the same class.
4. Phrases with another head that this governor took, or with one of the same family.
5. Any phrase of the kind in the same role.
6. Any phrase of the kind.

A clause has one step in place of the first four: clauses with the same subject. A sentence may
also be two predicates joined, and the holes of that one never back off.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from burble.generate.fluent import articles, joining
from burble.generate.fluent.phrase import Phrase, Phrases
from burble.model import kinds
from burble.model.classes import FAMILY
from burble.model.phrases import Hole

LOOKED_AT, KEPT = 24, 6  # phrases of each list
PHRASES_A_LOOK = 800
SIEVED = 120
PREDICATES_A_LOOK, PREDICATES_A_CANDIDATE = 300, 400
MOST_JOINED = 5  # in one draw, or nearly every sentence of a large voice would have one shape
ROOT_ROLES = ("root", "and", "but")  # a clause in these can stand alone
# What a list's phrases match. A head that is TAKEN is one that the governor took.
HEAD, GOVERNOR, CLASS, TAKEN, ROLE, JOINED = "head", "governor", "class", "taken", "role", "joined"


class Candidate(NamedTuple):
    phrase: Phrase
    among: int  # how many samples its list would give
    is_attested: bool = False  # the governor took its head


class Sample(NamedTuple):
    """Some phrases of one list, not yet decoded."""

    indexes: Sequence[int]
    among: int
    match: str  # what they share with the phrase that stood there
    is_near: bool = False  # they are from the same section of the corpus


def steps(
    phrases: Phrases,
    hole: Hole,
    section: int,
    promise: Callable[[int], int],
    rng: Random,
    sieve: Callable[[int], bool] | None = None,
) -> Iterator[list[Sample]]:
    """`section` is where in the corpus the sentence comes from, or -1.

    Of a long list, a sample is ranked by the `promise` of each phrase. With a `sieve`, a
    wider sample is taken, and only what passes is kept.
    """
    table = phrases.table
    is_clause = hole.kind.startswith(kinds.CLAUSE)
    roles = tuple(dict.fromkeys((hole.role, *ROOT_ROLES))) if is_clause else (hole.role,)
    fewest = KEPT // 2 if hole.role == "root" else KEPT

    def best(
        match: str, *lists: Sequence[int], a_look: int = PHRASES_A_LOOK, kept: int = KEPT
    ) -> list[Sample]:
        if not (total := sum(map(len, lists))):
            return []
        # Only a long list can be choosy: in a short one the same few phrases would always win.
        looked_at = min(fewest + total // a_look, LOOKED_AT)
        is_sieved = sieve and match != JOINED
        found = sample(lists, SIEVED if is_sieved else looked_at, rng)
        found = list(filter(sieve, found)) if is_sieved else found
        if len(found) > kept:
            found = sorted(found, key=promise, reverse=True)[:kept]
        anywhere = Sample(found, total // looked_at, match)
        if total <= KEPT or section < 0 or is_sieved:
            return [anywhere]
        near = [table.in_section(each, section) for each in lists]
        among = sum(map(len, near)) // KEPT
        return [Sample(sample(near, KEPT // 2, rng), among, match, is_near=True), anywhere]

    def governed(kind: str = hole.kind) -> list[range]:
        return phrases.with_governor(kind, roles, hole.governor) if hole.governor else []

    def in_family() -> list[int]:
        return phrases.in_family(hole.kind, hole.word_class // FAMILY) if hole.word_class else []

    in_role = table.in_roles(hole.kind, roles)
    if hole.role == joining.SUBJECT:
        yield best(ROLE, phrases.with_head(hole.kind, hole.head))
    elif hole.role == joining.PREDICATE:
        said = phrases.predicates(hole.kind).get(hole.governor, [])
        yield best(ROLE, said, a_look=PREDICATES_A_LOOK)
    elif hole.role == kinds.WORD:
        yield best(GOVERNOR, *governed()) + best(CLASS, in_family())
        yield best(ROLE, *in_role)
    elif hole.kind == kinds.POST:  # each as often as any other, so their habits keep their shares
        yield [Sample(sample(in_role, 1, rng), sum(map(len, in_role)), ROLE)]
    elif hole.role == "root":
        yield best(GOVERNOR, *governed())
        # The fewer predicates there are, the fewer are offered, lest the same ones recur.
        firsts = phrases.first_predicates(hole.kind)
        kept = min(round(len(firsts) / PREDICATES_A_CANDIDATE), MOST_JOINED)
        yield best(JOINED, firsts, a_look=PREDICATES_A_LOOK, kept=kept) + best(ROLE, *in_role)
    else:
        if is_clause:
            yield best(GOVERNOR, *governed())
        else:
            yield best(HEAD, phrases.with_head(hole.kind, hole.head))
            yield best(HEAD, phrases.with_head(articles.other_kinds(hole.kind), hole.head))
            alike = phrases.in_class(hole.kind, hole.word_class) if hole.word_class else []
            yield best(GOVERNOR, *governed()) + best(CLASS, alike)
            taken = map(table.head, sample(governed(hole.kind.partition(" ")[0]), KEPT, rng))
            heads = [phrases.with_head(hole.kind, head) for head in dict.fromkeys(taken)]
            yield best(TAKEN, *heads) + best(ROLE, in_family())
        yield best(ROLE, *in_role)
        yield best(ROLE, *map(table.of_kind, table.kinds(hole.kind)))


def decoded(phrases: Phrases, hole: Hole, index: int, found: Sample) -> list[Candidate]:
    """What a phrase of a sample offers: itself, nothing, or the clauses that it can begin."""
    phrase, among = phrases.get(index), found.among or 1
    if found.match == JOINED:
        return [Candidate(clause, among) for clause in joining.joined(phrase, phrases)]
    if hole.role in (joining.PREDICATE, kinds.WORD) and phrase.place.head == hole.head:
        return []
    if hole.role == joining.PREDICATE and not joining.stands_alone(phrase):
        return []
    return [Candidate(phrase, among, found.match == TAKEN)]


def leading_to(phrases: Phrases, word: str, rng: Random) -> tuple[list[Phrase], list[Phrase]]:
    """Some phrases that hold a word, and some with a hole for the head of one of those."""
    holding = list(map(phrases.get, sample([phrases.table.holding(word)], LOOKED_AT, rng)))
    heads = dict.fromkeys(phrase.place.head for phrase in holding[:KEPT])
    above = [sample([phrases.table.with_hole_for(head)], KEPT * 2, rng) for head in heads]
    return holding, [phrases.get(index) for found in above for index in found]


def sample(lists: Sequence[Sequence[int]], size: int, rng: Random) -> list[int]:
    """All of them, or `size` draws."""
    total = sum(map(len, lists))
    if total <= size:
        return [index for each in lists for index in each]
    places = [rng.getrandbits(32) * total >> 32 for _ in range(size)]
    if len(lists) == 1:
        return [*dict.fromkeys(map(lists[0].__getitem__, places))]
    bounds = list(accumulate(map(len, lists), initial=0))
    found = [lists[n := bisect_right(bounds, place) - 1][place - bounds[n]] for place in places]
    return [*dict.fromkeys(found)]
