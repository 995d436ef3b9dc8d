"""The textbook generator: pool what followed the last token and the last two, and draw one.

Punctuation marks are tokens like any other, and a period ends the sentence.
"""

from collections.abc import Sequence
from random import Random

from burble.generate.chance import tempered
from burble.generate.pools import Pools, pools_for
from burble.generate.request import Request, Step, Voice, Written
from burble.text import TERMINALS, is_word

REACH = 2  # tokens of context
TOP = 20  # candidates from each table
TRIGRAM_WEIGHT = 3
RECENT = 8  # tokens that may not come again
WORD_LIMIT = 40
MOST_MARKS = 4  # for each word: a bound for corpora of little but punctuation


def write(request: Request, rng: Random) -> Written:
    opening, words = request.constraints.opening, request.constraints.given
    limit = request.word_limit(WORD_LIMIT)
    fewest = _fewest(request)
    steps: list[Step] = []
    speaker, heat, is_blend = 0, request.temperature, len(request.voices) > 1
    while words < limit and len(steps) < limit * MOST_MARKS:
        if is_blend or not steps:
            speaker = request.pick_voice(rng)
            voice = request.voices[speaker]
            history = _history(voice, opening, [step.token for step in steps])
            pools = pools_for(voice.tables, gather)
        barred, recent = voice.banned if words >= fewest else voice.unready, history[-RECENT:]
        word = pools[tuple(recent[-REACH:])].draw(barred, recent, heat, rng)
        if not (word := word or pools[()].draw(barred, recent, heat, rng)):
            break
        history.append(word)
        token = pools.names[word]
        steps.append(Step(token, speaker))
        if token in TERMINALS:
            return Written(steps)
        words += is_word(token)
    return Written([*steps, Step(".", speaker, is_forced=True)])


def gather(pools: Pools, last: tuple[int, ...]) -> dict[int, int]:
    """The candidates after the last tokens, by relative frequency; after none, the unigrams."""
    pool: dict[int, int] = {}
    for length, weight in ((1, 1), (2, TRIGRAM_WEIGHT)) if last else ((0, 1),):
        context = pools.ngrams.context(last[-length:])
        if context.length == length:
            for word, count in pools.commonest(context, TOP):
                pool[word] = pool.get(word, 0) + weight * (count << 24) // context.total + 1
    return pool


def chances(request: Request, voice: Voice, tokens: Sequence[str]) -> dict[str, float]:
    """The chance that `write` gives each token after these, when it is this voice's turn."""
    pools, given = pools_for(voice.tables, gather), len(request.constraints.opening)
    recent = _history(voice, tokens[:given], tokens[given:])[-RECENT:]
    barred = voice.banned if sum(map(is_word, tokens)) >= _fewest(request) else voice.unready
    found = dict(pools[tuple(recent[-REACH:])].without(barred, recent))
    found = found or dict(pools[()].without(barred, recent))
    weights = tempered(list(found.values()), request.temperature) if found else []
    total = sum(weights)
    return {pools.names[word]: weight / total for word, weight in zip(found, weights, strict=True)}


def _fewest(request: Request) -> int:
    return max(request.constraints.min_words or 1, request.constraints.given + 1)


def _history(voice: Voice, opening: Sequence[str], written: Sequence[str]) -> list[int]:
    return [*voice.history(opening), *map(voice.tables.vocabulary.find, written)]
