"""Cut speech that was written down with no punctuation into pieces of a sentence's length."""

import re
from collections.abc import Iterator

from burble.reading.kinds import Item, ends_like_sentence
from burble.text.abbreviations import word_set

SHORTEST_TEXT = 400  # characters
FEWEST_WORDS, MANY_WORDS, MOST_WORDS = 7, 18, 45

_STOP = re.compile(r"[.?!]\s")
_OPENERS = word_set("so but then now okay ok well anyway because")
_SUBJECTS = word_set("i we you he she they it there i'm we're it's that's you're they're let's")
# What follows one of these goes on with the same clause.
_LEADING_ON = word_set(
    """a and as because before but if or so that the then until what when where which while why how
    after at by for from in into of on to with is was are were said think know mean thought tell
    told show give let not do did right very"""
)


def is_unpunctuated(paragraph: str) -> bool:
    if len(paragraph) < SHORTEST_TEXT or _STOP.search(paragraph, 0, SHORTEST_TEXT):
        return False
    if ends_like_sentence(paragraph) and len(paragraph) < 3 * SHORTEST_TEXT:  # one long sentence
        return False
    sample = paragraph[:4000]
    has_few_marks = (len(_STOP.findall(sample)) + sample.count(",")) * 300 < len(sample)
    return has_few_marks and len({word for word in sample.split() if word.isalpha()}) > 30


def clauses(paragraph: str) -> Iterator[Item]:
    piece: list[str] = []
    words = paragraph.split()
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if len(piece) >= FEWEST_WORDS and _may_begin(word.lower(), following.lower(), piece):
            yield Item(" ".join(piece))
            piece = []
        piece.append(word)
    yield Item(" ".join(piece))


def _may_begin(word: str, following: str, piece: list[str]) -> bool:
    if piece[-1].lower() in _LEADING_ON:
        return len(piece) >= 2 * MOST_WORDS
    if word in _OPENERS or word == "and":
        has_subject = following in _SUBJECTS or following in ("then", "the", "so", "today")
        return has_subject or (len(piece) >= MANY_WORDS and word not in ("so", "and"))
    is_subject = word in _SUBJECTS and word not in ("it", "you", "there")  # or else an object
    return (is_subject and len(piece) >= MANY_WORDS) or len(piece) >= MOST_WORDS
