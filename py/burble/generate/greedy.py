"""The article's first generator: ignore punctuation, and take the word that most often came next.

It soon goes round in a circle, and it has no way to end, so it stops at the word limit.
"""

from collections import Counter

from burble.generate.walk import Walk
from burble.text import is_word

WORD_LIMIT = 20


def write(walk: Walk) -> None:
    walk.limit(WORD_LIMIT)
    while walk.has_room() and (counts := candidates(walk, 1) or candidates(walk, 0)):
        walk.add(counts.most_common(1)[0][0], counts)


def candidates(walk: Walk, length: int) -> Counter[str]:
    """The words that followed the last one. "Well, then" counts as "well then"."""
    counts: Counter[str] = Counter()
    for token, count in walk.successors(length, words_only=True)[0]:
        if is_word(token):
            counts[token] += count
        elif length:
            counts.update(dict(walk.successors(length, words_only=True, then=token)[0]))
    return Counter({word: n for word, n in counts.items() if is_word(word) and walk.allows(word)})
