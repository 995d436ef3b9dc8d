"""The textbook generator: pool what followed the last token and the last two, and draw one.

Punctuation marks are tokens like any other, and a period ends the sentence.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from random import Random

from burble.generate.chance import draw, tempered
from burble.generate.request import Request, Step, Voice
from burble.model.ngrams import Context
from burble.text import TERMINALS, is_word

REACH = 2  # tokens of context
TOP = 20  # candidates from each table
TRIGRAM_WEIGHT = 3
RECENT = 8  # tokens that may not come again
WORD_LIMIT = 40
MOST_MARKS = 4  # for each word; a bound for corpora of little but punctuation


def write(request: Request, rng: Random) -> list[Step]:
    tokens = list(request.opening)
    words = sum(map(is_word, tokens))
    limit = request.max_words or max(words + WORD_LIMIT, request.min_words or 0)
    fewest = max(request.min_words or 1, words + 1)
    steps: list[Step] = []
    while words < limit and len(steps) < limit * MOST_MARKS:
        voice = request.pick_voice(rng)
        pool = candidates(request.voices[voice], tokens, may_end=words >= fewest)
        if not pool:
            break
        token = pool[draw(tempered([weight for _, weight in pool], request.temperature), rng)][0]
        tokens.append(token)
        steps.append(Step(token, voice))
        words += is_word(token)
        if token in TERMINALS:
            return steps
    return [*steps, Step(".", steps[-1].voice if steps else 0)]


def candidates(voice: Voice, tokens: Sequence[str], may_end: bool = True) -> list[tuple[str, int]]:
    """The tokens that may come next, heaviest first, with their weights."""
    ngrams, names = voice.tables.ngrams, voice.tables.vocabulary.words
    history = voice.history(tokens)
    barred = voice.banned.union(history[-RECENT:])

    def pooled(*tables: tuple[Context, int]) -> list[tuple[str, int]]:
        pool: Counter[str] = Counter()
        for context, weight in tables:
            for count, word in _most_frequent(context):
                if word not in barred and (may_end or names[word] not in TERMINALS):
                    pool[names[word]] += weight * (count << 32) // context.total + 1
        return pool.most_common()

    after_one, after_two = ngrams.context(history[-1:]), ngrams.context(history[-2:])
    tables = [(after_one, 1)] * (after_one.length == 1)
    tables += [(after_two, TRIGRAM_WEIGHT)] * (after_two.length == 2)
    return pooled(*tables) or pooled((ngrams.root, 1))


@lru_cache(maxsize=512)
def _most_frequent(context: Context) -> list[tuple[int, int]]:
    seen = (pair for pair in zip(context.counts, context.words, strict=True) if pair[0])
    return nlargest(TOP, seen, key=lambda pair: pair[0])
