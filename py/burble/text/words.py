"""Small classes of words that both the trainer and the writer ask about, without capitals."""

import re
from collections.abc import Sequence

from burble.text.tokens import is_word

NEGATIVES = frozenset(
    {"not", "no", "never", "neither", "nor", "nothing", "nobody", "none", "cannot"}
)
PAUSES = frozenset({",", "—", "--", "-", "–"})
_NEVER_LAST = "a an the and or but nor my our your their its every than because although whose"
_SELDOM_LAST = "of to in for with from by at on as into upon that which who if when is are was be"
SELDOM_LAST = frozenset(f"{_NEVER_LAST} {_SELDOM_LAST}".split())  # in a sentence

_VOWEL_SOUND = re.compile(r"(?i)(?!uni|us[eu]|eu|one\b)[aeiou]|hono|hour|heir|8|1[18]\b")


def can_end(tokens: Sequence[str]) -> bool:
    """Whether a sentence can stop after these, as none does after "and" or "the"."""
    last = next(filter(is_word, reversed(tokens)), "")
    return last.lower() not in _NEVER_LAST.split()


def article_for(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word) else "a"
