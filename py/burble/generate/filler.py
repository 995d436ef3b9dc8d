"""About so many words, in paragraphs, each handed out as soon as it is written."""

from collections.abc import Iterator
from dataclasses import replace

from burble.generate.compose import compose
from burble.generate.draft import Draft
from burble.generate.history import Memory
from burble.generate.options import Options
from burble.generate.request import Voice
from burble.generate.sampling import below, seeded

SENTENCES = range(3, 7)  # of a paragraph
USUAL_WORDS = 15  # of a sentence, until some are written
CLOSE_ENOUGH = 4  # words


def paragraphs(voices: tuple[Voice, ...], options: Options) -> Iterator[Draft]:
    """The first takes `start` and `contain`, and the last `end`."""
    assert options.words
    rng, memory, written, sentences = seeded(options.seed), Memory(), 0, 0
    plain = replace(options, words=None, start="", contain=(), end="")
    while True:
        left, usual = options.words - written, written // sentences if sentences else USUAL_WORDS
        needed = max((left + usual // 2) // max(usual, 1), 1)
        is_last = needed <= SENTENCES[-1]
        count = needed if is_last else SENTENCES[below(len(SENTENCES), rng)]
        own = replace(plain, sentences=count, seed=rng.getrandbits(32))
        if not written:
            own = replace(own, start=options.start, contain=options.contain)
        if is_last:
            most = max(left // count + CLOSE_ENOUGH, len(own.start.split()) + 1, own.min_words or 0)
            own = replace(own, end=options.end, max_words=options.max_words or most)
        draft = compose(voices, own, memory)
        memory.add(draft.text)
        yield draft
        written, sentences = written + len(draft.text.split()), sentences + len(draft.finished)
        if is_last and (options.end or options.words - written < USUAL_WORDS // 2):
            return
