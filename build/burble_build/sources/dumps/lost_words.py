"""Finds where a dropped template left no scar, by words that do not meet in English.

"An area of in the north" and "It weighs about." have lost a measure. Sound English now and then
reads the same way, so this is only for text that is known to have such gaps.
"""

import re
from collections import defaultdict
from functools import cache

from burble.reading import HOLE

_LOST_EXPONENT = re.compile(r"×\s?10(?![\d,])")
_STOP = r"[.,;](?!\S)"
_SIZE = r"(?:long|wide|high|tall|deep|thick|across)"
_BEARING = r" (?:to the )?(?:north|south|east|west)[\w-]*+(?: of | to | from |[.,])"
_AFTER_MEASURE = (
    rf" (?:{_SIZE}(?:[.,;)]| (?:and|by|with|at|in|on|from) )|per |(?:above|below) (?:mean )?sea"
    r"|away\b|apart\b"
    r"|in (?:length|width|height|diameter|depth|area|size|elevation|altitude|weight|thickness)\b)"
)
_VERB = "is|was|are|were|has|which"
_PREPOSITION = "in|on|at|to|of|for|from|with|by"
_NO_OBJECT = rf"{_STOP}|{_AFTER_MEASURE}| (?:and|or|but|{_VERB}|{_PREPOSITION}) (?!least|most)"

# Words, and what cannot follow them unless something between has gone.
_CANNOT_FOLLOW = {
    "the The an An": rf"{_NO_OBJECT}|-\w| (?:the|an?) ",
    "a": rf"{_NO_OBJECT}|-(?:long|wide|high)| (?:the|an?|diameter|gauge|radius) (?!of)",
    "of At between Between": (
        rf"{_STOP}|{_AFTER_MEASURE}| (?:and|or|but|is|was|are|were|{_PREPOSITION}) (?!least|most)"
        r"| (?:above|below|over|making) (?:the|it) "
    ),
    "at from than with into as like including": (
        rf"{_STOP}|{_AFTER_MEASURE}| (?:and|or|is|was) (?!\w+ed\b|the case|often|now|also)"
    ),
    "at from": r" (?:to|in|on|at|of|from|with|during|above the|below the) (?!least)",
    "with": " (?:of|at|in) (?!least|most)",
    "approximately roughly nearly almost About Approximately": (
        rf"{_STOP}|{_AFTER_MEASURE}|{_BEARING}| (?:and|or|of|from|at|on|is|was|are|further) "
    ),
    "about around Around": rf"{_STOP}|{_AFTER_MEASURE}|{_BEARING}| (?:of|from|is|was|above) ",
    "than over Over only just covers covering contains extends": " of ",
    "than": " (?:above|below|from) the ",
    "some": rf"{_AFTER_MEASURE}|{_BEARING}| from | of (?:land|rain|water|track)",
    "to": rf"{_STOP}|{_AFTER_MEASURE}| (?:of|is|was|to) ",
    "is was are were": rf"\.(?!\S)|{_AFTER_MEASURE}| (?:and|or|is|was|with an?) ",
    "and or": rf"\.(?!\S)|{_AFTER_MEASURE}| (?:and|or) ",
    "over only just lies stands rises extends stretches": _AFTER_MEASURE,
    "reach reached reaching exceed exceeds exceeding weigh weighs weighing weighed measures"
    " measuring averages averaging covers covering spans spanning totalling totaling": (
        rf"{_STOP}|{_AFTER_MEASURE}| (?:and|from|at|on) "
    ),
    "word term symbol phrase called": r" (?:is|was|means|meaning|which|comes|derives) (?!\w+ed\b)",
}


@cache
def _seamless_hole() -> re.Pattern[str]:
    """Branches are grouped by first letter, so that most words are passed after one comparison."""
    by_initial = defaultdict(list)
    for words, following in _CANNOT_FOLLOW.items():
        for word in words.split():
            by_initial[word[0]].append(f"{word[1:]}(?={following})")
    branches = (f"{initial}(?:{'|'.join(rests)})" for initial, rests in by_initial.items())
    return re.compile(f" (?:{'|'.join(branches)})")


def mark_lost_words(text: str) -> str:
    text = _LOST_EXPONENT.sub(HOLE, text)
    return _seamless_hole().sub(rf"\g<0> {HOLE}", f" {text}".replace("\n", "\n "))
