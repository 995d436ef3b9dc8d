"""Which words were meant, where capitals do not say: "United " alone, or "the white house"."""

import math
from collections.abc import Sequence
from itertools import product

from burble.model.ngrams import Ngrams
from burble.model.vocabulary import START, UNKNOWN, Vocabulary
from burble.text import capitalize, is_word

_RECENT = 3  # tokens; earlier ones are taken as typed
_DOUBT = 0.2  # the odds that a capital was meant, by someone who has typed none


def meant(vocabulary: Vocabulary, ngrams: Ngrams, tokens: Sequence[str], prefix: str) -> list[int]:
    """The ids of a sentence's beginning, read in the way that the model finds likeliest."""
    # "Wall" keeps its capital before "S…", and loses it before "p…".
    ids = vocabulary.encode([*tokens, prefix] if prefix else tokens)[: len(tokens)]
    is_casual = "".join([*tokens, prefix]).islower()
    is_lone_word = not prefix and sum(map(is_word, tokens)) == 1
    if not (is_casual or is_lone_word):
        return ids
    settled = max(len(ids) - _RECENT, 0)
    choices = []
    for token, word in zip(tokens[settled:], ids[settled:], strict=True):
        name = vocabulary.id(capitalize(token))
        odds = _DOUBT if is_casual else 1.0
        choices.append([(word, 1.0)] + [(name, odds)] * (name not in (word, UNKNOWN)))

    def likelihood(reading: Sequence[tuple[int, float]]) -> float:
        context, factors = ngrams.context([START, *ids[:settled]]), []
        for word, odds in reading:
            factors.append(odds * ngrams.probability(context, word))
            context = ngrams.after(context, word)
        return math.prod(factors)

    return ids[:settled] + [word for word, _ in max(product(*choices), key=likelihood)]
