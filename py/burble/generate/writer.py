"""From options to sentences: seeds, batches without repeats, and rewriting from a token."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from burble.blocking import banned_ids, blocklist_for
from burble.errors import ConstraintError, OptionError
from burble.generate import filler
from burble.generate.compose import Composer
from burble.generate.draft import Draft, closing
from burble.generate.history import History, Memory
from burble.generate.options import HOTTEST, Options
from burble.generate.request import Voice
from burble.generate.sentence import Sentence
from burble.model.tables import CODE, NAME, Tables
from burble.model.vocabulary import END, START, UNKNOWN
from burble.text import TERMINALS, tokenize, verbatim

TRIES_FOR_NEW = 40  # then the model is taken to have nothing new to say

HistoryFile = str | os.PathLike[str] | None


class Writer:
    """What a model and a blend of models have in common."""

    def __init__(self, shares: Sequence[tuple[Tables, int]]) -> None:
        self._shares = shares

    def generate(self, history: HistoryFile = None, **options: Any) -> Sentence:
        """One sentence, or one paragraph. The keywords are the fields of `Options`."""
        return next(self.batch(1, history, **options))

    def batch(self, n: int, history: HistoryFile = None, **options: Any) -> Iterator[Sentence]:
        """`n` sentences, of which the first is what `generate` gives for the same seed."""
        return self.write(Options.from_dict(options), n, history)

    def write(
        self, options: Options, n: int = 1, history: HistoryFile = None
    ) -> Iterator[Sentence]:
        """Nothing that the file `history` holds is written, and all that is written is added."""
        if type(n) is not int or n < 0:
            raise OptionError("n must be a whole number of 0 or more.")
        voices, options = self._voices(options), _seeded(options)
        if history is not None and (options.words or options.replace or options.swap):
            raise OptionError("history cannot go with words, replace or swap.")
        if options.words:
            return _fillers(voices, options, n)
        return _batch(voices, options, n, None if history is None else History(history))

    def paragraphs(self, words: int, **options: Any) -> Iterator[Sentence]:
        """Those of `generate(words=words)`, each as soon as it is written."""
        given = _seeded(Options.from_dict({**options, "words": words}))
        voices = self._voices(given)
        drafts = filler.paragraphs(voices, given, Memory())
        return (Sentence.of([draft], given, voices) for draft in drafts)

    def _voices(self, options: Options) -> tuple[Voice, ...]:
        markers, blocks = {START, END, UNKNOWN}, (options.block, options.default_blocks)
        return tuple(
            Voice(
                tables,
                share,
                blocklist_for(tables.info, *blocks),
                banned_ids(tables, *blocks) | markers,
            )
            for tables, share in self._shares
        )


def _seeded(options: Options) -> Options:
    return replace(options, seed=int.from_bytes(os.urandom(4))) if options.seed is None else options


def _fillers(voices: tuple[Voice, ...], options: Options, n: int) -> Iterator[Sentence]:
    for number in range(n):
        own = replace(options, seed=(options.seed or 0) + number)
        yield Sentence.of(list(filler.paragraphs(voices, own, Memory())), own, voices)


def _batch(
    voices: tuple[Voice, ...], options: Options, n: int, history: History | None
) -> Iterator[Sentence]:
    memory = Memory() if history is None else history
    if options.replace:
        index, word = options.replace
        kept = _kept(Composer(voices, options, memory).compose(options.temperature), index)
        is_last = len(kept.finished) + 1 >= options.sentences
        if n and word in TERMINALS and is_last and not (options.contain or options.end):
            yield Sentence.of([kept.with_tokens(closing(word, kept.owed))], options, voices)
            n -= 1
        # A lone quote mark has no neighbours for the tokeniser to tell its direction by.
        chosen = [word] if len(word) == 1 else tokenize(word, finished=False)
        if voices[0].tables.info.item in (NAME, CODE):  # a candidate, with its mark of spacing
            chosen = [word if word.startswith(verbatim.MARKS) else verbatim.TIGHT + word]
        start = kept.with_tokens(chosen).text
        options = replace(options, start=start, replace=None, swap=())

    with memory.held():
        composer, seen = Composer(voices, options, memory), set()
    tries = TRIES_FOR_NEW if options.style == "fluent" or history is not None else 1
    for _ in range(n):
        with memory.held():
            for repeats in range(tries):
                # Warmer with each repeat, to reach the sentences that are less likely.
                draft = composer.compose(min(options.temperature + repeats // 2 / 4, HOTTEST))
                if draft.text not in seen and draft.text not in memory:
                    break
            else:
                if history is not None:
                    raise ConstraintError("Cannot meet history: the model has nothing new to say.")
                tries = max(tries // 2, 1)
            seen.add(draft.text)
            if history is not None:
                history.add(draft.text)
        yield Sentence.of([draft], options, voices)


def _kept(draft: Draft, index: int) -> Draft:
    last = len(draft.pieces()) - 1
    if index > last:
        raise OptionError(f"Cannot replace token {index}: the tokens run from 0 to {last}.")
    return draft.up_to(index)
