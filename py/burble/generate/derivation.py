"""How a fluent sentence was made: the phrases that were drawn, and what each was drawn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from burble.generate.draft import Draft, Piece
from burble.generate.fluent.tree import Node


class Rival(NamedTuple):
    text: str  # "___" is a hole for another phrase
    probability: float


@dataclass(frozen=True)
class DrawnPhrase:
    text: str  # as shown, with the phrases inside it
    tokens: tuple[int, ...]  # the same, as indexes into the sentence's tokens
    pattern: str  # as the tables have it, with "___" for each of those phrases
    head: str
    kind: str
    role: str
    governor: str  # the word that it was to hang on; of a predicate or a clause, the subject
    shares: tuple[str, ...]  # with what stood there in the corpus: "head", "governor" or neither
    parent: int | None  # the phrase whose hole it fills
    voice: int
    probability: float  # in its draw
    rivals: tuple[Rival, ...]  # all the others in that draw, the likeliest first


def derive(draft: Draft) -> Iterator[DrawnPhrase]:
    pieces, count = draft.pieces(), 0
    for earlier, _, (_, tree) in draft.made:
        if tree is None:
            continue
        owners = [id(owner) for _, owner in tree.frame.owned_tokens()]
        nodes, first = tree.nodes(), len(earlier.pieces())
        parents = {id(child): count + n for n, node in enumerate(nodes) for child in node.children}
        for node in nodes:
            inside = set(map(id, node.walk()))
            tokens = tuple(first + at for at, owner in enumerate(owners) if owner in inside)
            yield _describe(node, tokens, pieces, parents.get(id(node)))
        count += len(nodes)


def _describe(
    node: Node, tokens: tuple[int, ...], pieces: list[Piece], parent: int | None
) -> DrawnPhrase:
    own, hole = node.phrase.place, node.hole
    total = sum(weight for _, weight in node.rivals)
    ranked = sorted(node.rivals, key=lambda rival: -rival[1])
    shares = {"head": own.head == hole.head, "governor": own.has_governor_of(hole)}
    return DrawnPhrase(
        text="".join(pieces[at].before + pieces[at].text for at in tokens).strip(),
        tokens=tokens,
        pattern=str(node.phrase),
        head=own.head,
        kind=own.kind,
        role=hole.role,
        governor=hole.governor,
        shares=tuple(name for name, is_shared in shares.items() if is_shared),
        parent=parent,
        voice=node.voice,
        probability=next(weight for phrase, weight in ranked if phrase is node.phrase) / total,
        rivals=tuple(Rival(str(p), weight / total) for p, weight in ranked if p is not node.phrase),
    )
