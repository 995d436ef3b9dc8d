"""The textbook generator: pool what followed the last token and the last two, and draw one.

Punctuation marks are tokens like any other, and a period ends the sentence.
"""

from collections.abc import Sequence
from random import Random

from burble.generate.pools import Pools, pools_for
from burble.generate.request import Request, Step, Voice
from burble.text import TERMINALS, is_word

REACH = 2  # tokens of context
TOP = 20  # candidates from each table
TRIGRAM_WEIGHT = 3
RECENT = 8  # tokens that may not come again
WORD_LIMIT = 40
MOST_MARKS = 4  # for each word: a bound for corpora of little but punctuation


def write(request: Request, rng: Random) -> list[Step]:
    words = request.given
    limit = request.word_limit(WORD_LIMIT)
    fewest = max(request.min_words or 1, words + 1)
    steps: list[Step] = []
    speaker, heat, is_blend = 0, request.temperature, len(request.voices) > 1
    while words < limit and len(steps) < limit * MOST_MARKS:
        if is_blend or not steps:
            speaker = request.pick_voice(rng)
            voice = request.voices[speaker]
            history = voice.history([*request.opening, *(token for token, _ in steps)])
            pools = pools_for(voice.tables, gather)
        barred, recent = voice.banned if words >= fewest else voice.unready, history[-RECENT:]
        word = pools[tuple(recent[-REACH:])].draw(barred, recent, heat, rng)
        if not (word := word or pools[()].draw(barred, recent, heat, rng)):
            break
        history.append(word)
        token = pools.names[word]
        steps.append((token, speaker))
        if token in TERMINALS:
            return steps
        words += is_word(token)
    return [*steps, (".", speaker)]


def gather(pools: Pools, last: tuple[int, ...]) -> dict[int, int]:
    """The candidates after the last tokens, by relative frequency; after none, the unigrams."""
    pool: dict[int, int] = {}
    for length, weight in ((1, 1), (2, TRIGRAM_WEIGHT)) if last else ((0, 1),):
        context = pools.ngrams.context(last[-length:])
        if context.length == length:
            for word, count in pools.commonest(context, TOP):
                pool[word] = pool.get(word, 0) + weight * (count << 24) // context.total + 1
    return pool


def candidates(voice: Voice, tokens: Sequence[str]) -> list[tuple[str, int]]:
    """The tokens that may come next, heaviest first, with their weights."""
    pools, recent = pools_for(voice.tables, gather), voice.history(tokens)[-RECENT:]
    found = list(pools[tuple(recent[-REACH:])].without(voice.banned, recent))
    return [(pools.names[w], n) for w, n in found or pools[()].without(voice.banned, recent)]
