"""The simplest generator: ignore punctuation, and always take the word that most often came next.

It soon goes round in a circle, and it has no way to end, so it stops at the word limit.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from burble.generate.request import Request, Step, Voice
from burble.model.ngrams import Context
from burble.model.vocabulary import END, START
from burble.text import is_word

REACH = 1  # tokens of context
WORD_LIMIT = 20
MARKS_SKIPPED = 5  # of the likeliest successors, those that are looked through if they are marks


def write(request: Request, rng: Random) -> list[Step]:
    words = [token for token in request.opening if is_word(token)]
    limit = request.max_words or max(len(words) + WORD_LIMIT, request.min_words or 0)
    steps: list[Step] = []
    while len(words) < limit:
        voice = request.pick_voice(rng)
        ranked = candidates(request.voices[voice], words)
        if not ranked:
            break
        words.append(ranked[0][0])
        steps.append(Step(words[-1], voice))
    return steps


def candidates(voice: Voice, tokens: Sequence[str]) -> list[tuple[str, int]]:
    """The words that followed the last word, most frequent first, with their counts."""
    ngrams, names = voice.tables.ngrams, voice.tables.vocabulary.words
    last = voice.history([token for token in tokens if is_word(token)])[-1]
    for context in (ngrams.context([last]), ngrams.root):
        counts = _counts(context)
        for mark, _ in counts.most_common(MARKS_SKIPPED):
            beyond = ngrams.after(context, mark)
            if mark not in (START, END) and not is_word(names[mark]) and beyond.length == 2:
                counts += _counts(beyond)  # "well, then" counts as "well then"
        ranked = [
            (names[word], count)
            for word, count in counts.most_common(len(voice.banned) + 50)
            if word not in voice.banned and is_word(names[word])
        ]
        if ranked:
            break
    return ranked


def _counts(context: Context) -> Counter[int]:
    return Counter(dict(zip(context.words, context.counts, strict=True)))
