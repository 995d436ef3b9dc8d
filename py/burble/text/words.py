"""Small classes of words that both the trainer and the writer ask about, without capitals."""

import re

NEGATIVES = frozenset(
    {"not", "no", "never", "neither", "nor", "nothing", "nobody", "none", "cannot"}
)
PAUSES = frozenset({",", "—", "--", "-", "–"})

_VOWEL_SOUND = re.compile(r"(?i)(?!uni|us[eu]|eu|one\b)[aeiou]|hono|hour|heir|8|1[18]\b")


def article_for(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word) else "a"
