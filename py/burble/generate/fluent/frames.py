"""The outermost holes of a sentence: one for a whole sentence, or those that its start leaves."""

from random import Random
from typing import NamedTuple

from burble.generate.fluent import grammar
from burble.generate.fluent.phrase import Item, Phrase
from burble.generate.fluent.tagging import tags_of
from burble.generate.fluent.tree import Node, Tree
from burble.generate.request import Request
from burble.generate.sampling import below
from burble.model import kinds
from burble.model.phrases import Hole, Word
from burble.text import closing, is_word
from burble.text.tokens import is_trimming

CLAUSE_WORDS = 10  # that a hole of a frame can be expected to take, with the phrases in it
STRETCH = 4  # words more, that the end of a start may take before another clause is joined
LONGEST_ALONE = 24  # words that one sentence of the tables can reach
FAILURES_A_READING = 15  # drafts in a row, before a start is understood in another way
JOINED = -45  # to the score, for each clause that is only there for length
_MARKS = {kinds.QUESTION: "?", kinds.EXCLAMATION: "!"}


class Frame(NamedTuple):
    phrase: Phrase
    mark: str  # "" leaves it to the sentence that is drawn
    score: int


class Framer:
    def __init__(self, request: Request, aim: int, rng: Random) -> None:
        self._request, self._limits, self._rng = request, request.constraints, rng
        self.aim, self._readings = aim, None
        opening = self._limits.opening
        first = next((at for at, token in enumerate(opening) if is_word(token)), None)
        if first is not None:
            tags = [tags_of(token, request.voices, at == first) for at, token in enumerate(opening)]
            self._readings = grammar.read(opening, tags)
            # A shorter sentence is better than one that is padded with a clause about other things.
            reach = self._limits.given + CLAUSE_WORDS + STRETCH
            self.aim = max(min(aim, reach), self._limits.min_words or 1)

    def frame(self, attempt: int, failures: int) -> Frame | None:
        """A frame for a draft, after so many `failures` in a row."""
        limits, tense = self._limits, self._tense()
        if self._readings is None and limits.last_mark == "?" and attempt % 2:
            items, mark = grammar.complete(grammar.ANY_QUESTION, tense, self._rng)
            expected = 2 * CLAUSE_WORDS
        elif self._readings is None:
            items, mark = self._whole(tense), limits.last_mark
            expected = LONGEST_ALONE if self.aim <= LONGEST_ALONE else CLAUSE_WORDS
        elif self._readings:
            reading = self._readings[min(failures // FAILURES_A_READING, len(self._readings) - 1)]
            items, mark = grammar.complete(reading, tense, self._rng)
            expected = limits.given + CLAUSE_WORDS * sum(isinstance(item, Hole) for item in items)
        else:
            return None
        # Required words need room, which a second clause gives to some of the drafts.
        short_by = self.aim - expected - STRETCH * bool(limits.opening)
        joined = max(-(-short_by // CLAUSE_WORDS), not items, failures > 3 and attempt % 2)
        if limits.max_words and limits.given + 3 > limits.max_words:
            joined = 0
        for _ in range(joined):
            joint = (("when", "if") if mark == "?" else ("and", "but"))[below(2, self._rng)]
            items += [Word(",", ",")] * (mark != "?") + [Word(joint, "CC")]
            items.append(Hole(f"{kinds.CLAUSE} {tense}", joint))
        # An emoji or a hashtag can end anything.
        for goal in limits.required[-1:]:
            if goal.is_ending and all(map(is_trimming, goal.tokens)):
                items += [Word(token, "PUNCT") for token in goal.tokens]
        phrase = Phrase(Hole("", ""), items)
        if any(self._request.blocks(token) for token in phrase.tokens if token):
            return None
        return Frame(phrase, limits.last_mark or mark, JOINED * joined)

    def _whole(self, tense: str) -> list[Item]:
        if self._request.is_post and not self._limits.verse:
            return [Hole(kinds.POST, "root")]
        wanted = {
            "": (*kinds.SENTENCES, *[kinds.POST] * (not self._limits.verse)),
            "?": (kinds.QUESTION,),
        }.get(self._limits.last_mark, (kinds.CLAUSE, kinds.STATEMENT, kinds.EXCLAMATION))
        if self._limits.verse and self._limits.verse.is_couplet:  # another clause is to follow
            wanted = (kinds.CLAUSE, kinds.STATEMENT)
        kind = "|".join(wanted) if self.aim <= LONGEST_ALONE else f"{kinds.CLAUSE} {tense}"
        return [Hole(kind, "root", self._subject())]

    def _tense(self) -> str:
        for tree in self._request.trees[-1:]:
            for node in tree.nodes()[:1]:
                if node.phrase.place.kind.startswith(kinds.CLAUSE):
                    return node.phrase.place.kind.split()[-1]
        return ("past", "present")[below(2, self._rng)]

    def _subject(self) -> str:
        """That of the paragraph's first sentence, or now and then of its last."""
        trees = self._request.trees
        nodes = trees[-below(2, self._rng)].nodes() if trees else []
        return nodes[0].phrase.place.governor if nodes else ""


def finished(frame: Node, mark: str, request: Request) -> Tree | None:
    """A filled frame with the marks that end it, or None if they are blocked."""
    limits, first = request.constraints, (*frame.children, frame)[0]
    last = ("", *frame.phrase.tokens)[-1]  # a start may be complete as it is
    is_open = not limits.needs_mark and mark != "?"
    is_ended = first.phrase.place.kind == kinds.POST or (last and is_trimming(last))
    if (is_open or is_ended) and not limits.last_mark:
        return Tree(frame, mark, limits.owed[::-1])
    terminal = mark or _MARKS.get(first.phrase.place.kind, ".")
    return None if request.blocks(terminal) else Tree(frame, mark, closing(terminal, limits.owed))
