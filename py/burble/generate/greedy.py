"""The simplest generator: ignore punctuation, and always take the word that most often came next.

It soon goes round in a circle, and it has no way to end, so it stops at the word limit.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from burble.generate.pools import Pools, pools_for
from burble.generate.request import Request, Step, Voice, Written
from burble.model.vocabulary import UNKNOWN
from burble.text import is_word

REACH = 1  # words of context
WORD_LIMIT = 20
TOP = 100  # successors that are looked at
OPENING = 2  # words: only the first one's case depends on its neighbour


def write(request: Request, rng: Random) -> Written:
    words = [token for token in request.constraints.opening if is_word(token)]
    limit = request.word_limit(WORD_LIMIT)
    steps: list[Step] = []
    while len(words) < limit:
        speaker = request.pick_voice(rng)
        best = next(candidates(request.voices[speaker], words[-OPENING:]), None)
        if best is None:
            break
        words.append(best[0])
        steps.append(Step(best[0], speaker))
    return Written(steps)


def chances(request: Request, voice: Voice, tokens: Sequence[str]) -> dict[str, float]:
    """The most frequent word is certain, when it is this voice's turn, and the rest have none."""
    ranked = candidates(voice, list(filter(is_word, tokens))[-OPENING:])
    return {word: float(rank == 0) for rank, (word, _) in enumerate(ranked)}


def gather(pools: Pools, last: tuple[int, ...]) -> Counter[int]:
    """The words that followed the last word, with their counts; after none, the unigrams."""
    pool: Counter[int] = Counter()
    context = pools.ngrams.context(last)
    for word, count in pools.commonest(context, TOP):
        if is_word(pools.names[word]):
            pool[word] += count
        elif (beyond := pools.ngrams.after(context, word)).length == 2:
            pool.update(dict(pools.commonest(beyond, TOP)))  # "well, then" counts as "well then"
    return Counter({w: n for w, n in pool.items() if w > UNKNOWN and is_word(pools.names[w])})


def candidates(voice: Voice, words: Sequence[str]) -> Iterator[tuple[str, int]]:
    """The words that may come next, most frequent first, with their counts."""
    pools = pools_for(voice.tables, gather)
    pool = pools[tuple(voice.history(words)[-REACH:])]
    if not any(pool.without(voice.banned)):
        pool = pools[()]
    return ((pools.names[word], count) for word, count in pool.without(voice.banned))
