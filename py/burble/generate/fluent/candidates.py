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

LOOKED_AT, KEPT = 30, 3  # phrases of each list
PHRASES_A_LOOK = 250
SIEVED, KEPT_SIEVED = 120, 6
PREDICATES_A_LOOK, PREDICATES_A_CANDIDATE = 250, 290
MOST_JOINED = 6  # in one draw, or nearly every sentence of a large voice would have one shape
HOLDERS = 6  # of a required word
ROOT_ROLES = ("root", "and", "but")  # a clause in these can stand alone


class Candidate(NamedTuple):
    phrase: Phrase
    among: int  # how many samples its list would give
    is_attested: bool = False  # the governor took its head


def steps(
    phrases: Phrases,
    hole: Hole,
    section: int,
    promise: Callable[[int], int],
    rng: Random,
    sieve: Callable[[int], bool] | None = None,
) -> Iterator[list[Candidate]]:
    """`section` is where in the corpus the sentence comes from, or -1.

    Of a long list, a sample is ranked by the `promise` of each phrase. With a `sieve`, a
    wider sample is taken, and only what passes is kept.
    """
    table = phrases.table
    is_clause = hole.kind.startswith(kinds.CLAUSE)
    roles = tuple(dict.fromkeys((hole.role, *ROOT_ROLES))) if is_clause else (hole.role,)
    fewest = KEPT // 2 if hole.role == "root" else KEPT

    def best(
        *lists: Sequence[int],
        is_attested: bool = False,
        a_look: int = PHRASES_A_LOOK,
        kept: int = KEPT_SIEVED if sieve else KEPT,
        sieve: Callable[[int], bool] | None = sieve,
    ) -> list[Candidate]:
        if not (total := sum(map(len, lists))):
            return []
        # Only a long list can be choosy: in a short one the same few phrases would always win.
        looked_at = min(fewest + total // a_look, LOOKED_AT)
        found = sample(lists, SIEVED if sieve else looked_at, rng)
        found = list(filter(sieve, found)) if sieve else found
        if len(found) > kept:
            found = sorted(found, key=promise, reverse=True)[:kept]
        groups = [(found, total // looked_at)]
        if total > KEPT and section >= 0 and not sieve:
            near = [table.in_section(each, section) for each in lists]
            groups.insert(0, (sample(near, KEPT // 2, rng), sum(map(len, near)) // KEPT))
        get = phrases.get
        return [Candidate(get(n), among or 1, is_attested) for some, among in groups for n in some]

    def governed(kind: str = hole.kind) -> list[range]:
        return phrases.with_governor(kind, roles, hole.governor) if hole.governor else []

    def in_family() -> list[int]:
        return phrases.in_family(hole.kind, hole.word_class // FAMILY) if hole.word_class else []

    def with_other_head(found: list[Candidate]) -> list[Candidate]:
        return [each for each in found if each.phrase.place.head != hole.head]

    in_role = table.in_roles(hole.kind, roles)
    if hole.role == joining.SUBJECT:
        yield best(phrases.with_head(hole.kind, hole.head))
    elif hole.role == joining.PREDICATE:
        said = best(phrases.predicates(hole.kind).get(hole.governor, []), a_look=PREDICATES_A_LOOK)
        yield [second for second in with_other_head(said) if joining.stands_alone(second.phrase)]
    elif hole.role == kinds.WORD:
        yield with_other_head(best(*governed()) + best(in_family()))
        yield with_other_head(best(*in_role))
    elif hole.kind == kinds.POST:  # each as often as any other, so their habits keep their shares
        yield [Candidate(phrases.get(n), sum(map(len, in_role))) for n in sample(in_role, 1, rng)]
    elif hole.role == "root":
        yield best(*governed())
        # The fewer predicates there are, the fewer are tried, lest the same ones recur.
        firsts = phrases.first_predicates(hole.kind)
        kept = min(round(len(firsts) / PREDICATES_A_CANDIDATE), MOST_JOINED)
        yield [
            Candidate(clause, first.among)
            for first in best(firsts, a_look=PREDICATES_A_LOOK, kept=kept, sieve=None)
            for clause in joining.joined(first.phrase, phrases)
        ] + best(*in_role)
    else:
        if is_clause:
            yield best(*governed())
        else:
            yield best(phrases.with_head(hole.kind, hole.head))
            yield best(phrases.with_head(articles.other_kinds(hole.kind), hole.head))
            alike = phrases.in_class(hole.kind, hole.word_class) if hole.word_class else []
            yield best(*governed()) + best(alike)
            taken = map(table.head, sample(governed(hole.kind.partition(" ")[0]), KEPT, rng))
            heads = [phrases.with_head(hole.kind, head) for head in dict.fromkeys(taken)]
            yield best(*heads, is_attested=True) + best(in_family())
        yield best(*in_role)
        yield best(*map(table.of_kind, table.kinds(hole.kind)))


def leading_to(phrases: Phrases, word: str, rng: Random) -> tuple[list[Phrase], list[Phrase]]:
    """Some phrases that hold a word, and some with a hole for the head of one of those."""
    holding = list(map(phrases.get, sample([phrases.table.holding(word)], LOOKED_AT, rng)))
    heads = dict.fromkeys(phrase.place.head for phrase in holding[:HOLDERS])
    above = [sample([phrases.table.with_hole_for(head)], HOLDERS * 2, rng) for head in heads]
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
