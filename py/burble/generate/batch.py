"""Many results without repeats. Each has a seed of its own, so that it can be written again."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from burble.errors import ConstraintError, option
from burble.generate import filler
from burble.generate.compose import compose
from burble.generate.history import History, Memory
from burble.generate.options import FLUENT, HOTTEST, Options
from burble.generate.request import Voice
from burble.generate.sentence import Sentence

TRIES_FOR_NEW = 40  # then the voice is taken to have nothing new to say


def batch(
    voices: tuple[Voice, ...], options: Options, n: int, history: History | None
) -> Iterator[Sentence]:
    memory, seen, seeds = Memory() if history is None else history, set(), _seeds(options)
    tries = TRIES_FOR_NEW if options.style == FLUENT or history is not None else 1
    for _ in range(n):
        with memory.held():
            for repeats in range(tries):
                sentence = _write(voices, _warmed(next(seeds), repeats), memory)
                if sentence not in seen and sentence not in memory:
                    break
            else:
                if history is not None:
                    cause = "the voice has nothing new to say"
                    raise ConstraintError(f"Cannot meet {option('history')}: {cause}.")
                tries = max(tries // 2, 1)
            seen.add(sentence.text)
            if history is not None:
                history.add(sentence.text)
        yield sentence


def _write(voices: tuple[Voice, ...], options: Options, memory: Memory) -> Sentence:
    if options.words:
        return Sentence.of(list(filler.paragraphs(voices, options)), options, voices)
    return Sentence.of([compose(voices, options, memory)], options, voices)


def _seeds(options: Options) -> Iterator[Options]:
    """An edit is of one sentence, so a batch of edits varies the edit and keeps the seed."""
    yield options
    rng, name = Random(f"after {options.seed}"), "variant" if options.is_edited else "seed"
    while True:
        yield replace(options, **{name: rng.getrandbits(32)})  # type: ignore[arg-type]


def _warmed(options: Options, repeats: int) -> Options:
    """Warmer with each repeat, to reach the sentences that are less likely."""
    if repeats < 2 or options.is_edited:
        return options
    return replace(options, temperature=min(options.temperature + repeats // 2 / 4, HOTTEST))
