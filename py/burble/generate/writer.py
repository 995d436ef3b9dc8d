"""From options to sentences: batches, paragraphs and rewriting, for every style alike."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from burble.blocking import banned_ids
from burble.errors import ConstraintError, OptionError
from burble.generate import classic, fluent, greedy
from burble.generate.draft import Draft, holds
from burble.generate.echoes import Echoes
from burble.generate.options import HOTTEST, Options
from burble.generate.request import Request, Step, Voice
from burble.generate.sentence import Sentence
from burble.model.tables import Tables
from burble.model.vocabulary import END, START, UNKNOWN
from burble.text import TERMINALS, is_word, tokenize

TRIES_FOR_NEW = 40  # then the model is taken to have nothing new to say

_STYLES: dict[str, Callable[[Request, Random], list[Step]]] = {
    "fluent": fluent.write,
    "classic": classic.write,
    "greedy": greedy.write,
}


class Writer:
    """What a model and a blend of models have in common."""

    def __init__(self, shares: Sequence[tuple[Tables, int]]) -> None:
        self._shares = shares

    def generate(self, **options: Any) -> Sentence:
        """One sentence, or one paragraph. The keywords are the fields of `Options`."""
        return next(self.batch(1, **options))

    def batch(self, n: int, **options: Any) -> Iterator[Sentence]:
        """`n` sentences, of which the first is what `generate` gives for the same seed."""
        return self.write(Options.from_dict(options), n)

    def write(self, options: Options, n: int = 1) -> Iterator[Sentence]:
        if type(n) is not int or n < 0:
            raise OptionError("n must be a whole number of 0 or more.")
        markers = {START, END, UNKNOWN}
        voices = tuple(
            Voice(
                tables, share, banned_ids(tables, options.block, options.default_blocks) | markers
            )
            for tables, share in self._shares
        )
        return _batch(voices, options, n)


def _batch(voices: tuple[Voice, ...], options: Options, n: int) -> Iterator[Sentence]:
    if options.seed is None:
        options = replace(options, seed=int.from_bytes(os.urandom(4)))
    if options.replace:
        start = _replaced(voices, options, *options.replace)
        if n and options.replace[1] in TERMINALS and (ended := _ended(start, options)):
            yield Sentence.of(ended, options, voices)
            n -= 1
        options = replace(options, start=start, replace=None)
    rng, echoes = Random(options.seed), Echoes()
    tries = TRIES_FOR_NEW if options.style == "fluent" else 1
    seen: set[str] = set()
    for _ in range(n):
        for repeats in range(tries):
            # Warmer with each repeat, to reach the sentences that are less likely.
            warmth = min(options.temperature + repeats // 2 / 4, HOTTEST)
            draft = _compose(voices, replace(options, temperature=warmth), rng, echoes)
            if draft.text not in seen:
                break
        else:
            tries = max(tries // 2, 1)
        seen.add(draft.text)
        yield Sentence.of(draft, options, voices)


def _replaced(voices: tuple[Voice, ...], options: Options, index: int, word: str) -> str:
    """The text of these options up to a token, and another word there."""
    draft = _compose(voices, options, Random(options.seed), Echoes())
    if index >= len(draft.pieces):
        last = len(draft.pieces) - 1
        raise OptionError(f"Cannot replace token {index}: the tokens run from 0 to {last}.")
    return draft.with_choice(index, word)


def _ended(start: str, options: Options) -> Draft | None:
    """A text that the user chose to end with a period, unless more is asked of it."""
    draft = Draft.starting(start)
    if draft.opening or options.contain or options.end or len(draft.finished) < options.sentences:
        return None
    draft.opening = draft.finished.pop()
    draft.finish_sentence([Step(mark, 0) for mark in reversed(draft.owed)])
    return draft


def _compose(voices: tuple[Voice, ...], options: Options, rng: Random, echoes: Echoes) -> Draft:
    draft = Draft.starting(options.start)
    count = max(options.sentences - len(draft.finished), 1)
    phrases = (tuple(tokenize(phrase, finished=False)) for phrase in options.contain)
    contain = tuple(p for p in phrases if not any(holds(said, p) for said in draft.finished))
    _check_start(draft, options)
    for left in range(count, 0, -1):
        room = None if options.max_chars is None else (options.max_chars - len(draft.text)) // left
        request = Request(
            voices=voices,
            opening=draft.opening,
            owed=draft.owed,
            contain=contain if left == count else (),
            end=tuple(tokenize(options.end, finished=False)) if left == 1 else (),
            min_words=options.min_words,
            max_words=options.max_words,
            room=None if room is None else room - bool(draft.pieces and not draft.opening),
            temperature=options.temperature,
            earlier=tuple(draft.finished),
            echoes=echoes,
        )
        steps = _STYLES[options.style](request, rng)
        draft.finish_sentence(steps if room is None else _cut_to(room, steps, draft, options))
        echoes.hear(draft.finished[-1])
    return draft


def _check_start(draft: Draft, options: Options) -> None:
    words = sum(map(is_word, draft.opening))
    if options.max_words and words > options.max_words:
        raise ConstraintError(
            f"Cannot meet max_words {options.max_words}: the start alone has {words} words."
        )
    if options.max_chars and len(draft.text) >= options.max_chars:
        raise ConstraintError(
            f"Cannot meet max_chars {options.max_chars}: "
            f"the start alone has {len(draft.text)} characters."
        )


def _cut_to(room: int, steps: list[Step], draft: Draft, options: Options) -> list[Step]:
    """The simple styles cannot plan, so they stop where the room runs out. Fluent always fits."""
    period = [Step(".", 0)] if options.style == "classic" else []
    kept = steps
    for length in reversed(range(len(steps) + 1)):
        if sum(len(piece.before + piece.text) for piece in draft.shown(kept)) <= room:
            break
        kept = steps[:length]
        while kept and not is_word(kept[-1].word):
            kept.pop()
        kept += period
    words = sum(map(is_word, (*draft.opening, *(step.word for step in kept))))
    if words < (options.min_words or 1):
        wanted = f"min_words {options.min_words}" if options.min_words else "one word"
        raise ConstraintError(f"Cannot meet max_chars {options.max_chars}: {wanted} takes more.")
    return kept
