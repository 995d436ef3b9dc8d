"""A text under way: the user's start, exactly as typed, and the tokens written after it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from burble.generate.constraints import Tokens
from burble.generate.request import Request, Step, Written
from burble.model.fields import UNPRINTABLE
from burble.text import PAIRS, is_word, layout, split_sentences, tokenize, verbatim

_STAND_IN = " Word"  # where the next word will go, so that the splitter decides what ends there
_QUOTES = ("“", "”", "‘", "’")


class Piece(NamedTuple):
    before: str  # the space before it
    text: str  # as shown
    word: str  # as a token
    voice: int
    given: bool
    history: Tokens  # its sentence up to it
    request: Request | None = None  # that it was drawn for, unless it was given or forced


class Made(NamedTuple):
    """How a sentence came to be."""

    earlier: "Draft"  # what it was added to
    request: Request | None
    written: Written


class Draft(NamedTuple):
    text: str
    finished: tuple[Tokens, ...]  # whole sentences
    opening: Tokens  # the sentence under way
    owed: Tokens  # the quotes and brackets left to close, innermost last
    is_curled: bool  # the user types curly quotes, so the text goes on with them
    made: tuple[Made, ...] = ()  # the sentences after the user's start
    has_capital: bool = True  # a post keeps its own case
    breaks: tuple[int, ...] = ()  # the tokens that open a new line of verse

    @classmethod
    def starting(cls, start: str) -> "Draft":
        typed = UNPRINTABLE.sub(" ", start).strip()  # a result is one line, and safe to print
        *whole, last = split_sentences(typed + _STAND_IN)
        finished = tuple(tuple(tokenize(sentence)) for sentence in whole)
        opening = tuple(tokenize(last.removesuffix(_STAND_IN.strip()), finished=False))
        earlier = [token for sentence in finished for token in sentence]
        if typed.endswith(' "') and "”" not in unclosed([*earlier, *opening[:-1]]):
            opening = (*opening[:-1], "“")  # with nothing after it, it passed for a closing one
        owed = unclosed([*earlier, *opening])
        return cls(typed, finished, opening, owed, "“" in typed or "‘" in typed)

    def finished_by(self, written: Written, request: Request | None = None) -> "Draft":
        tokens = self.opening + tuple([step.token for step in written.steps])
        text = self.text + "".join(map("".join, self._shown(tokens)))
        made = (*self.made, Made(self, request, written))
        return Draft(text, (*self.finished, tokens), (), (), self.is_curled, made, self.has_capital)

    def in_lines(self, breaks: Sequence[int]) -> "Draft":
        """With a new line at each of these tokens of its last sentence."""
        earlier = sum(map(len, self.finished[:-1]))
        lined = self._replace(breaks=tuple(earlier + at for at in breaks))
        return lined._replace(text="".join(piece.before + piece.text for piece in lined.pieces()))

    def with_tokens(self, tokens: Sequence[str]) -> "Draft":
        return self.finished_by(Written([Step(token) for token in tokens]))

    def pieces(self) -> list[Piece]:
        """The text cut at its tokens."""
        if not self.made:
            return list(_align(self.text, (*self.finished, self.opening)))
        earlier, request, (steps, _) = self.made[-1]
        tokens, given = self.finished[-1], len(earlier.opening)
        pieces = earlier.pieces() + [
            Piece(
                *shown,
                *step[:2],
                False,
                tokens[: given + index],
                None if step.is_forced else request,
            )
            for index, (shown, step) in enumerate(zip(earlier._shown(tokens), steps, strict=True))
        ]
        for at in self.breaks:
            pieces[at] = pieces[at]._replace(before="\n")
        return pieces

    def up_to(self, index: int) -> "Draft":
        """The text before the token at `index`, as if the user had typed it."""
        pieces = self.pieces()
        begun = sum(not piece.history for piece in pieces[: index + 1])
        text = "".join(piece.before + piece.text for piece in pieces[:index])
        owed = unclosed([piece.word for piece in pieces[:index]])
        finished = self.finished[: begun - 1]
        return Draft(
            text, finished, pieces[index].history, owed, self.is_curled, (), self.has_capital
        )

    def _shown(self, tokens: Tokens) -> list[tuple[str, str]]:
        """The space and the text of each token that the sentence under way gains."""
        given = len(self.opening)
        shown = layout(tokens, self.has_capital)[given:]
        if self.is_curled:
            pairs = zip(shown, tokens[given:], strict=True)
            shown = [(space, token if token in _QUOTES else text) for (space, text), token in pairs]
        if shown and self.text and not given:
            is_code = any(
                each[0].startswith(verbatim.MARKS) for each in (tokens, self.finished[-1])
            )
            shown[0] = "\n" if is_code else " ", shown[0][1]
        return shown


def unclosed(tokens: Sequence[str]) -> Tokens:
    """The closing marks that `tokens` owe, innermost last."""
    owed: list[str] = []
    for token in tokens:
        if token in PAIRS:
            owed.append(PAIRS[token])
        elif owed and token == owed[-1]:
            owed.pop()
    return tuple(owed)


def closing(mark: str, owed: Tokens) -> Tokens:
    """A sentence's last marks. Its terminal goes inside a quote, but outside a bracket."""
    closers = owed[::-1]
    return (mark, *closers) if closers[:1] in (("”",), ("’",)) else (*closers, mark)


def _align(typed: str, sentences: Sequence[Tokens]) -> Iterator[Piece]:
    """Cut the typed text at its tokens, so that the pieces add up to it again."""
    left = sum(map(len, sentences))
    for tokens in sentences:
        for index, (_, shown) in enumerate(layout(tokens)):
            bare, left = typed.lstrip(), left - 1
            length = 1 if bare.startswith("…") and not is_word(shown) else len(shown)
            text = bare[:length] if left else bare
            before = typed[: len(typed) - len(bare)] if text else ""
            yield Piece(before, text, tokens[index], 0, True, tokens[:index])
            typed = typed[len(before) + len(text) :]
