"""A sentence as the phrases that were drawn for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from burble.generate.fluent import copying
from burble.generate.fluent.phrase import Phrase
from burble.generate.request import Step
from burble.model.phrases import Hole

Rivals = Sequence[tuple[Phrase, int]]


@dataclass(slots=True)
class Node:
    phrase: Phrase
    hole: Hole  # that it was drawn for
    voice: int
    score: int
    is_copy: bool = False  # it may make a quotation with the words around it
    # All that it was drawn from, itself included, with their weights.
    rivals: Rivals = ()
    children: list["Node"] = field(default_factory=list)  # one for each of its holes
    is_picked: bool = False  # by the caller
    overlap: copying.Overlap = field(init=False)

    def __post_init__(self) -> None:
        self.overlap = copying.overlap(self.phrase, self.hole)

    def fewest_words(self) -> int:
        return copying.fewest_words(self.phrase, self.overlap, [c.overlap for c in self.children])

    def run_before(self, number: int) -> int:
        """The words in a row, up to one of its holes, that may all be from its own source."""
        *before_gap, run = self.phrase.runs[number]
        if before_gap:
            return run
        if number == 0:
            return self.overlap.before + run
        shared = self.children[number - 1].overlap
        earlier = self.run_before(number - 1) + shared.first if shared.is_whole else shared.last
        return earlier + run

    def walk(self) -> list["Node"]:
        nodes = [self]
        for child in self.children:
            nodes += child.walk()
        return nodes

    def tokens(self) -> list[str]:
        """Its own and its descendants', in order."""
        tokens = list(self.phrase.tokens)
        for at, child in zip(self.phrase.hole_places[::-1], self.children[::-1], strict=True):
            tokens[at : at + 1] = child.tokens()
        return tokens

    def owned_tokens(self) -> Iterator[tuple[str, "Node"]]:
        """Its tokens and its descendants', in order, each with the node that has it."""
        children = iter(self.children)
        for token in self.phrase.tokens:
            if token:
                yield token, self
            else:
                yield from next(children).owned_tokens()


@dataclass
class Tree:
    frame: Node  # not from the tables: the holes after the opening, and the words that join them
    mark: str  # that the frame asks for, if any
    marks: Sequence[str]  # that end the sentence

    def nodes(self) -> list[Node]:
        """The phrases that were drawn, each before those in its holes."""
        return self.frame.walk()[1:]

    def tokens(self) -> list[str]:
        return [*self.frame.tokens(), *self.marks]

    def steps(self) -> list[Step]:
        steps = [Step(token, node.voice) for token, node in self.frame.owned_tokens()]
        return steps + [Step(mark, steps[-1].voice if steps else 0) for mark in self.marks]
