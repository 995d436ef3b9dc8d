"""From options to sentences: seeds, batches without repeats, and rewriting from a token."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from burble.blocking import banned_ids, blocklist_for
from burble.errors import OptionError
from burble.generate.compose import Composer
from burble.generate.draft import Draft, closing
from burble.generate.options import HOTTEST, Options
from burble.generate.request import Voice
from burble.generate.sentence import Sentence
from burble.model.tables import Tables
from burble.model.vocabulary import END, START, UNKNOWN
from burble.text import TERMINALS, tokenize

TRIES_FOR_NEW = 40  # then the model is taken to have nothing new to say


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
        markers, blocks = {START, END, UNKNOWN}, (options.block, options.default_blocks)
        voices = tuple(
            Voice(
                tables,
                share,
                blocklist_for(tables.info, *blocks),
                banned_ids(tables, *blocks) | markers,
            )
            for tables, share in self._shares
        )
        return _batch(voices, options, n)


def _batch(voices: tuple[Voice, ...], options: Options, n: int) -> Iterator[Sentence]:
    if options.seed is None:
        options = replace(options, seed=int.from_bytes(os.urandom(4)))
    if options.replace:
        index, word = options.replace
        kept = _kept(Composer(voices, options).compose(options.temperature), index)
        is_last = len(kept.finished) + 1 >= options.sentences
        if n and word in TERMINALS and is_last and not (options.contain or options.end):
            yield Sentence.of(kept.with_tokens(closing(word, kept.owed)), options, voices)
            n -= 1
        # A lone quote mark has no neighbours for the tokeniser to tell its direction by.
        chosen = [word] if len(word) == 1 else tokenize(word, finished=False)
        start = kept.with_tokens(chosen).text
        options = replace(options, start=start, replace=None, swap=())

    composer, seen = Composer(voices, options), set()
    tries = TRIES_FOR_NEW if options.style == "fluent" else 1
    for _ in range(n):
        for repeats in range(tries):
            # Warmer with each repeat, to reach the sentences that are less likely.
            draft = composer.compose(min(options.temperature + repeats // 2 / 4, HOTTEST))
            if draft.text not in seen:
                break
        else:
            tries = max(tries // 2, 1)
        seen.add(draft.text)
        yield Sentence.of(draft, options, voices)


def _kept(draft: Draft, index: int) -> Draft:
    last = len(draft.pieces()) - 1
    if index > last:
        raise OptionError(f"Cannot replace token {index}: the tokens run from 0 to {last}.")
    return draft.up_to(index)
