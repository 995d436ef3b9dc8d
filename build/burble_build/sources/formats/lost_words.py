"""Finds where a dropped template left no scar, by words that do not meet in English.

"An area of in the north" has lost a measure. Sound English sometimes reads the same way, so this
is only for text that is known to have such gaps.
"""

import re

from burble.reading import HOLE

_SIZE = r"(?:long|wide|high|tall|deep|thick)(?:[.,;)]| (?:and|by|with|at|in|on|from)\b)"
_BEARING = r"(?:north|south|east|west)(?:-?(?:east|west))?(?: of|[.,])"
_AFTER_MEASURE = (
    rf"(?:{_SIZE}|per |(?:above|below) (?:mean )?sea|away\b|apart\b"
    r"|in (?:length|width|height|diameter|depth|area|size|elevation|altitude|weight|thickness)\b)"
)
_FUNCTION_WORD = r"(?:and|or|but|is|was|are|were|in|on|at|to|of|for|from|with|by)(?![\w-])"
# Each word, and what cannot follow it unless something between them has gone.
_CANNOT_FOLLOW = {
    "the a an": _FUNCTION_WORD,
    "of": rf"(?!at (?:least|most|times))(?!for )(?:{_FUNCTION_WORD}|{_AFTER_MEASURE})",
    "approximately roughly about around nearly some": (
        rf"(?:{_AFTER_MEASURE}|{_BEARING}|(?<!some )(?:of|from|is|was|and) |to the (?:north|south|east|west))"
    ),
    "at from between than": rf"(?:{_AFTER_MEASURE}|(?:and|is|was|or) |(?<!than )(?:to|of|in) )",
    "is was are were": rf"(?:{_AFTER_MEASURE}|(?:and|is|was) )",
    "to": rf"(?:{_AFTER_MEASURE}|(?:in|of|at|is|was|to) (?!least))",
    "and or": rf"(?:{_AFTER_MEASURE}|(?:and|or) )",
    "over only measures measuring reaches reaching stands standing": _AFTER_MEASURE,
    "reaches reach reached exceed exceeds weighs weighing averages covers": "(?:and|in|on|at|of) ",
}
_SEAMLESS_HOLE = re.compile(
    " (?:"
    + "|".join(
        f"{word} (?={following})"
        for words, following in _CANNOT_FOLLOW.items()
        for word in words.split()
    )
    + ")"
)


def mark_lost_words(text: str) -> str:
    return _SEAMLESS_HOLE.sub(lambda before: f"{before[0]}{HOLE} ", text)
