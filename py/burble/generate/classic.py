"""The article's second generator: look up the last token and the last two, and draw the next.

Punctuation marks are tokens like any other, and a period ends the sentence.
"""

from collections import Counter

from burble.generate.walk import Walk
from burble.text import TERMINALS

TOP = 20  # candidates from each table
WEIGHTS = {1: 1, 2: 3}  # of what followed the last token, and the last two
RECENT = 8  # tokens that may not come again
WORD_LIMIT = 40
SCALE = 10**7  # frequencies are whole numbers, so that every machine draws alike


def write(walk: Walk) -> None:
    walk.limit(WORD_LIMIT, last_mark=".")
    while walk.has_room():
        weights = candidates(walk, WEIGHTS) or candidates(walk, {0: 1})
        if not weights or walk.choose(weights) in TERMINALS:
            break


def candidates(walk: Walk, contexts: dict[int, int]) -> Counter[str]:
    """The tokens that may come next, by their relative frequency after each context."""
    weights: Counter[str] = Counter()
    recent = walk.tokens[-RECENT:]
    for length, weight in contexts.items():
        successors, total = walk.successors(length)
        for token, count in successors[:TOP]:
            if token not in recent and walk.allows(token):
                weights[token] += weight * count * SCALE // total + 1
    return weights
