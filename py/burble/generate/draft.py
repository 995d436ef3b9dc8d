"""A text under way: the user's start, exactly as typed, and the tokens set after it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from burble.generate.constraints import Constraints, Tokens
from burble.generate.request import Request, Step, Written
from burble.model.fields import UNPRINTABLE
from burble.model.tables import CODE, NAME, POST
from burble.text import is_word, layout, split_sentences, tokenize, unclosed, verbatim

_STAND_IN = " Word"  # where the next word will go, so that the splitter decides what ends there
_QUOTES = ("“", "”", "‘", "’")


class Piece(NamedTuple):
    """A token as it is shown."""

    before: str  # the space before it
    text: str
    step: Step
    history: Tokens  # its sentence up to it
    limits: Constraints | None = None  # that it was written under


class Part(NamedTuple):
    """What one call of a writer added."""

    earlier: "Draft"
    request: Request
    written: Written


class Draft(NamedTuple):
    pieces: tuple[Piece, ...] = ()
    finished: tuple[Tokens, ...] = ()  # whole sentences
    opening: Tokens = ()  # the sentence under way
    parts: tuple[Part, ...] = ()
    is_curled: bool = False  # the user types curly quotes, so the text goes on with them
    has_capital: bool = True  # a post keeps its own case

    @classmethod
    def starting(cls, start: str, item: str) -> "Draft":
        typed = UNPRINTABLE.sub(" ", start).strip()  # a result is one line, and safe to print
        finished: tuple[Tokens, ...] = ()
        opening: Tokens = ()
        if item in (NAME, CODE):
            opening = tokens_of(typed, item)
        elif typed:
            *whole, last = split_sentences(typed + _STAND_IN)
            finished = tuple(tuple(tokenize(sentence)) for sentence in whole)
            opening = tokens_of(last.removesuffix(_STAND_IN.strip()), item)
            if typed.endswith(' "') and "”" not in unclosed([*sum(finished, ()), *opening[:-1]]):
                opening = (*opening[:-1], "“")  # with nothing after it, it passed for a closing one
        pieces = tuple(_align(typed, (*finished, opening)))
        return cls(pieces, finished, opening, (), "“" in typed or "‘" in typed, item != POST)

    @property
    def text(self) -> str:
        return "".join([piece.before + piece.text for piece in self.pieces])

    @property
    def owed(self) -> Tokens:
        """The quotes and brackets left to close, innermost last. A writer answers for its own."""
        since = len(self.pieces) - len(self.opening) if self.parts else 0
        return unclosed([piece.step.token for piece in self.pieces[since:]])

    def extended(self, steps: Sequence[Step], limits: Constraints | None = None) -> "Draft":
        """With more tokens in the sentence under way."""
        given, tokens = len(self.opening), (*self.opening, *[step.token for step in steps])
        shown = layout(tokens, self.has_capital)[given:]
        if shown and self.pieces and not given:
            is_code = any(t[0].startswith(verbatim.MARKS) for t in (tokens, self.finished[-1]))
            shown[0] = "\n" if is_code else " ", shown[0][1]
        pieces = [
            Piece(space, self._quoted(step.token, text), step, tokens[:at], limits)
            for at, ((space, text), step) in enumerate(zip(shown, steps, strict=True), given)
        ]
        return self._replace(pieces=(*self.pieces, *pieces), opening=tokens)

    def ended(self) -> "Draft":
        return self._replace(finished=(*self.finished, self.opening), opening=())

    def finished_by(self, written: Written, request: Request) -> "Draft":
        draft = self.extended(written.steps, request.constraints).ended()
        return draft._replace(parts=(*self.parts, Part(self, request, written)))

    def up_to(self, index: int) -> "Draft":
        """The text before the token at `index`."""
        whole = sum(not piece.history for piece in self.pieces[: index + 1]) - 1
        return self._replace(
            pieces=self.pieces[:index],
            finished=self.finished[:whole],
            opening=self.pieces[index].history,
            parts=tuple(part for part in self.parts if len(part.earlier.finished) < whole),
        )

    def in_lines(self, breaks: Sequence[int]) -> "Draft":
        """With a new line at each of these tokens of its last sentence."""
        first, pieces = len(self.pieces) - len(self.finished[-1]), list(self.pieces)
        for at in breaks:
            pieces[first + at] = pieces[first + at]._replace(before="\n")
        return self._replace(pieces=tuple(pieces))

    def _quoted(self, token: str, text: str) -> str:
        return token if self.is_curled and token in _QUOTES else text


def tokens_of(text: str, item: str) -> Tokens:
    """Those of a part of a sentence, a name or a line of code."""
    if item in (NAME, CODE):
        return tuple(verbatim.letters(text) if item == NAME else verbatim.code_tokens(text))
    return tuple(tokenize(text, finished=False)) if text else ()


def _align(typed: str, sentences: Sequence[Tokens]) -> Iterator[Piece]:
    """Cut the typed text at its tokens, so that the pieces add up to it again."""
    left = sum(map(len, sentences))
    for tokens in sentences:
        for index, (_, shown) in enumerate(layout(tokens)):
            bare, left = typed.lstrip(), left - 1
            length = 1 if bare.startswith("…") and not is_word(shown) else len(shown)
            text = bare[:length] if left else bare
            before = typed[: len(typed) - len(bare)] if text else ""
            yield Piece(before, text, Step(tokens[index], is_given=True), tokens[:index])
            typed = typed[len(before) + len(text) :]
