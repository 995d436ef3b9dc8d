"""A text under way: the user's start, exactly as typed, and the tokens written after it."""

import re
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from burble.generate.request import Step, Tokens
from burble.text import PAIRS, TERMINALS, is_word, layout, split_sentences, tokenize

# A result is one line, and safe to print.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")
_STAND_IN = " Word"  # where the next word will go, so that the splitter decides what ends there
_CLOSERS = frozenset(PAIRS.values())


class Piece(NamedTuple):
    before: str  # the space before it
    text: str  # as shown
    word: str  # as a token
    voice: int
    given: bool
    history: Tokens  # its sentence up to it


@dataclass
class Draft:
    pieces: list[Piece]
    finished: list[Tokens]  # whole sentences
    opening: Tokens  # the sentence under way

    @classmethod
    def starting(cls, start: str) -> "Draft":
        typed = _UNPRINTABLE.sub(" ", start).strip()
        *whole, last = split_sentences(typed + _STAND_IN)
        finished = [tuple(tokenize(sentence)) for sentence in whole]
        opening = tuple(tokenize(last.removesuffix(_STAND_IN.strip()), finished=False))
        if typed.endswith(' "') and "”" not in cls([], finished, opening[:-1]).owed:
            opening = (*opening[:-1], "“")  # with nothing after it, it passed for a closing one
        return cls(_align(typed, [*finished, opening]), finished, opening)

    @property
    def owed(self) -> Tokens:
        return unclosed((*chain.from_iterable(self.finished), *self.opening))

    @property
    def text(self) -> str:
        return "".join([piece.before + piece.text for piece in self.pieces])

    def shown(self, steps: list[Step]) -> list[Piece]:
        """The steps as they would stand after the text so far."""
        tokens = (*self.opening, *(step.word for step in steps))
        curled = any(piece.given and piece.text in ("“", "‘") for piece in self.pieces)
        pieces = []
        for index, (space, text) in list(enumerate(layout(tokens)))[len(self.opening) :]:
            word, voice = steps[index - len(self.opening)]
            before = " " if self.pieces and not index else space
            text = word if curled and word in ("“", "”", "‘", "’") else text
            pieces.append(Piece(before, text, word, voice, False, tokens[:index]))
        return pieces

    def finish_sentence(self, steps: list[Step]) -> None:
        self.pieces += self.shown(steps)
        self.finished.append((*self.opening, *(step.word for step in steps)))
        self.opening = ()

    def with_choice(self, index: int, word: str) -> str:
        """The text before the token at `index`, and then `word`."""
        kept = Draft(self.pieces[:index], [], self.pieces[index].history)
        chosen = [Step(token, 0) for token in _tokens_of_choice(word)]
        return Draft(kept.pieces + kept.shown(chosen), [], ()).text


def unclosed(tokens: Tokens) -> Tokens:
    """The closing marks that `tokens` owe, innermost last."""
    owed: list[str] = []
    for token in tokens:
        if token in PAIRS:
            owed.append(PAIRS[token])
        elif owed and token == owed[-1]:
            owed.pop()
    return tuple(owed)


def holds(tokens: Tokens, phrase: Tokens) -> bool:
    return f" {' '.join(phrase)} ".casefold() in f" {' '.join(tokens)} ".casefold()


def _tokens_of_choice(word: str) -> list[str]:
    # A lone quote mark has no neighbours to tell its direction by.
    lone = word in PAIRS or word in _CLOSERS or word in TERMINALS
    return [word] if lone else tokenize(word, finished=False)


def _align(typed: str, sentences: list[Tokens]) -> list[Piece]:
    """Cut the typed text at its tokens, so that the pieces add up to it again."""
    pieces: list[Piece] = []
    rest = typed
    for tokens in sentences:
        for index, (_, shown) in enumerate(layout(tokens)):
            bare = rest.lstrip()
            length = 1 if bare.startswith("…") and not is_word(shown) else len(shown)
            before = rest[: len(rest) - len(bare)] if length else ""
            pieces.append(Piece(before, bare[:length], tokens[index], 0, True, tokens[:index]))
            rest = rest[len(before) + length :]
    if rest:
        last = pieces.pop() if pieces else Piece("", "", rest, 0, True, ())
        pieces.append(last._replace(text=last.text + rest))
    return pieces
