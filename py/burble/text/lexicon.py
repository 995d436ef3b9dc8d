"""What is known of a word without a parser: the tags of the commonest, and a guess at the rest.

`lexicon.txt` has a line for each word: its tags, the commonest first, and after ">" what usually
follows it as a verb. See `burble/parsing/CREDIT.txt`.
"""

import pkgutil
from functools import cache

from burble.text.archaisms import modern
from burble.text.tokens import TERMINALS, is_word

_BY_ENDING = {
    "'s": ("POS", "PRPV"),
    "s'": ("POS",),
    "ly": ("RB", "JJ"),
    "ing": ("VBG", "NN", "JJ"),
    "ed": ("VBD", "VBN", "JJ"),
    **dict.fromkeys(("ous", "ful", "less", "able", "ible", "ish", "ical", "ive"), ("JJ", "NN")),
    **dict.fromkeys(("ize", "ify"), ("VB", "VBP")),
    **dict.fromkeys(("ss", "us", "is"), ("NN",)),
    **dict.fromkeys(("ty", "ry", "cy", "gy", "hy", "ey", "ay", "oy"), ("NN", "JJ")),
    "y": ("JJ", "NN"),
    "s": ("NNS", "VBZ"),
}


@cache
def common_words() -> dict[str, str]:
    lines = (pkgutil.get_data(__package__, "lexicon.txt") or b"").decode().splitlines()
    return dict(line.split(" ", 1) for line in lines)


def listed_tags(word: str) -> list[str]:
    return _entry(word).partition(" >")[0].split()


def complement(verb: str) -> str:
    """ "object", "that", "infinitive", "adjective", a preposition, or "" if nothing is known."""
    return _entry(verb).partition(" >")[2]


def guessed_tags(word: str) -> list[str]:
    if not is_word(word):
        return ["." if word in TERMINALS else "," if word == "," else "PUNCT"]
    if any(map(str.isdigit, word[:2])):
        return ["CD"]
    if word[0].isupper() and not word.endswith("'s"):
        return ["NNP"]
    endings = (tags for ending, tags in _BY_ENDING.items() if word.endswith(ending))
    return list(next(endings, ("NN", "JJ", "VB", "VBP")))


def _entry(word: str) -> str:
    return common_words().get(modern(word), "")
