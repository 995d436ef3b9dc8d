"""Seeded text in a made-up language with lifelike statistics, and ways to inspect a model."""

import random
from functools import cache
from itertools import accumulate, product

import numpy as np

from burble.model.file import read_tables
from burble.model.vocabulary import END, MARKERS, START
from burble.text import tokenize
from burble.training import Machine, Settings, train

_SYLLABLES = [first + second for first in "bdklmnrst" for second in "aeiou"]
WORDS = ["".join(parts) for length in (1, 2, 3) for parts in product(_SYLLABLES, repeat=length)]


@cache
def invent(sentences: int, words: int = 2000, seed: int = 0) -> str:
    """A sentence a line. Words are Zipfian, and each has a few favourite successors."""
    chance = random.Random(seed)
    zipf = list(accumulate(1 / rank for rank in range(1, words + 1)))
    lines = []
    for _ in range(sentences):
        ranks = chance.choices(range(words), cum_weights=zipf, k=chance.randint(3, 16))
        for place in range(1, len(ranks)):
            if chance.random() < 0.6:
                ranks[place] = (ranks[place - 1] * 7 + ranks[place] % 3) % (words // 10 + 1)
        lines.append(" ".join(WORDS[rank] for rank in ranks).capitalize() + " .\n")
    return "".join(lines)


def tables_of(text: str, **settings):
    """Trained without a compressor, as in the browser."""
    return read_tables(train([text], Settings(**settings), Machine()).json, "test")


def every_context(ngrams):
    """Each context that has successors, with its history."""
    waiting = [((), ngrams.root)]
    while waiting:
        history, context = waiting.pop()
        yield history, context
        for word in context.words:
            longer = ngrams.after(context, word)
            if longer.length > context.length:
                waiting.append(((*history, word), longer))


def probability(tables, history: str, word: str) -> float:
    """Of `word` after `history`, where ^ is the start of a sentence and $ its end."""
    ids = [
        {"^": START, "$": END}.get(token, tables.vocabulary.id(token))
        for token in [*history.split(), word]
    ]
    return tables.ngrams.probability(tables.ngrams.context(ids[:-1]), ids[-1])


def numbered(*sentences: str):
    """Sentences as an array of ids, each from `START` to `END`, and the word of each id."""
    ids = {marker: index for index, marker in enumerate(MARKERS)}
    each = (
        [START, *(ids.setdefault(t, len(ids)) for t in tokenize(text)), END] for text in sentences
    )
    return np.concatenate(list(each)), list(ids)
