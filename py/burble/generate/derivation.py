"""How a fluent sentence was made: the phrases that were drawn, and what each was drawn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from burble.generate.constraints import holds
from burble.generate.draft import Draft, Part
from burble.generate.fluent.phrase import Phrase
from burble.generate.fluent.swapping import is_attested, others_of_governor
from burble.generate.fluent.tree import Node
from burble.text import join_inside


class Rival(NamedTuple):
    text: str  # "___" is a hole for another phrase
    probability: float
    attested: bool  # in the corpus it hung on the same word, in the same role
    fits: bool  # False if it is known to break a constraint


@dataclass(frozen=True)
class DrawnPhrase:
    text: str  # as shown, with the phrases inside it
    tokens: tuple[int, ...]  # the same, as indexes into the sentence's tokens
    pattern: str  # as the tables have it, with "___" for each of those phrases
    head: str
    kind: str
    role: str
    governor: str  # the word that it was to hang on; of a predicate or a clause, the subject
    anchor: int | None  # that word's index, if the sentence has it
    shares: tuple[str, ...]  # with what stood there in the corpus: "head", "governor" or neither
    required: tuple[str, ...]  # the words of `contain` and `end` that it holds
    picked: bool  # by `swap`, rather than drawn
    parent: int | None  # the phrase whose hole it fills
    voice: int
    probability: float  # in its draw
    rivals: tuple[Rival, ...]  # all the others in that draw, the likeliest first
    others: tuple[str, ...]  # a few more phrases that hung on the governor in the corpus


def derive(draft: Draft) -> Iterator[DrawnPhrase]:
    count = 0
    for part in draft.parts:
        nodes = part.written.tree.nodes() if part.written.tree else []
        parents = {id(child): count + n for n, node in enumerate(nodes) for child in node.children}
        yield from (_describe(node, parents.get(id(node)), part, draft) for node in nodes)
        count += len(nodes)


def _describe(node: Node, parent: int | None, part: Part, draft: Draft) -> DrawnPhrase:
    earlier, request, (steps, tree) = part
    assert tree
    own, hole, limits = node.phrase.place, node.hole, request.constraints
    said, first = [*limits.opening, *(s.token for s in steps)], len(earlier.pieces)
    first -= len(limits.opening)
    inside = set(map(id, node.walk()))
    owners = enumerate(tree.frame.owned_tokens(), len(limits.opening))
    start, *_ = places = [at for at, (_, owner) in owners if id(owner) in inside]
    stop = places[-1] + 1

    def fits(phrase: Phrase) -> bool:
        is_open = not limits.rules or bool(phrase.holes)
        return is_open or limits.accepts((*said[:start], *phrase.tokens, *said[stop:]))

    outside = [*range(start - 1, -1, -1), *range(stop, len(said))]
    outside.sort(key=lambda at: min(abs(at - start), abs(at + 1 - stop)))
    governor = hole.governor.lower() * (hole.role != "root")
    total = sum(weight for _, weight in node.rivals)
    ranked = sorted(node.rivals, key=lambda rival: -rival[1])
    shares = {"head": own.head == hole.head, "governor": is_attested(node.phrase, hole)}
    goals = (goal.tokens for goal in limits.required if holds(node.phrase.tokens, goal.tokens))
    pieces = draft.pieces[first + start : first + stop]
    return DrawnPhrase(
        text="".join(piece.before + piece.text for piece in pieces).strip(),
        tokens=tuple(range(first + start, first + stop)),
        pattern=str(node.phrase),
        head=own.head,
        kind=own.kind,
        role=hole.role,
        governor=hole.governor,
        anchor=next((first + at for at in outside if said[at].lower() == governor), None),
        shares=tuple(name for name, is_shared in shares.items() if is_shared),
        required=tuple(map(join_inside, goals)),
        picked=node.is_picked,
        parent=parent,
        voice=node.voice,
        probability=sum(n for phrase, n in ranked if phrase is node.phrase) / total,
        rivals=tuple(
            Rival(str(phrase), weight / total, is_attested(phrase, hole), fits(phrase))
            for phrase, weight in ranked
            if phrase is not node.phrase
        ),
        others=tuple(map(str, filter(fits, others_of_governor(node, request)))),
    )
