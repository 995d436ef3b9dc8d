"""Keep a paragraph on its subject: each sentence takes up a telling word from the one before."""

from random import Random

from burble.generate.chance import draw
from burble.generate.options import MOST_CONTAINED
from burble.generate.request import Request
from burble.model.grammar import Role
from burble.text import is_word

COMMONEST = 500  # words that tell little; in a small vocabulary, its first tenth
LEAST_COUNT = 4  # a rarer word has too few ways to be used
NOUN_WEIGHT = 20
THREAD_WEIGHT = 2  # for a word that has already run through two sentences


def pick_topic(request: Request, rng: Random) -> str | None:
    if not request.earlier or len(request.contain) >= MOST_CONTAINED:
        return None
    *older, last = request.earlier
    weights: dict[str, int] = {}
    for voice in request.voices:
        names, counts = voice.tables.vocabulary.words, voice.tables.ngrams.root.counts
        grammar = voice.tables.guides.grammar
        for token, word in zip(last, voice.history(last)[1:], strict=True):
            telling = word > min(COMMONEST, len(names) // 10) and word not in voice.banned
            if voice.share and telling and is_word(token):
                weight = 10 if counts[word] >= LEAST_COUNT else 1
                if grammar and grammar.roles[word] in (Role.NOUN, Role.PLURAL):
                    weight *= NOUN_WEIGHT
                if older and token in older[-1]:
                    weight *= THREAD_WEIGHT
                weights[names[word]] = weight
    return list(weights)[draw(list(weights.values()), rng)] if weights else None
