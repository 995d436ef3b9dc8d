"""How a suggestion joins the text on both sides of the caret, and what is typed next."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from burble.predict.caret import LETTERS, LONGEST_SENTENCE, Caret
from burble.predict.spellings import Spellings
from burble.text.quotes import curl_quotes

# These are written so that JavaScript reads them alike: a text box cannot wait for Python.
_SPACE = r"\s"
_NO_LETTER = r"(?![0-9A-Za-z\u00c0-\u1fff])"
_JOINERS = (
    _SPACE,
    r"[.,!?)\]}…—/%”»]",
    r"[:;](?![()])",  # but a smiley stands apart
    r"[-–](?! )",  # and so does a dash with a space after it
    rf"['’](?:[sdmtSDMT]|[lL][lL]?|[rvRV][eE]?)?{_NO_LETTER}",  # 's and 'll, but not 'so'
    r'"\s',
)
_REST_OF_WORD = re.compile(rf"(?:{LETTERS})?(?:['’](?![sS]\b){LETTERS})*")
_REST_OF_TOKEN = re.compile(r"\S+")
_JOINT = re.compile(r"\W")


class Edit(NamedTuple):
    """What a text box does to accept a word."""

    before: str  # all the text before the caret, afterwards
    removed: str  # from the start of what followed the caret: the rest of the old word
    added: str  # in its place, after the caret
    joins: str  # a pattern: what is typed next goes without a space if it begins so, else with one


def edit_for(
    word: str, caret: Caret, after: str, known: Sequence[Spellings], pretokenized: bool
) -> Edit:
    """`after` is the text that follows the caret."""
    before = caret.head + word
    joins = _SPACE if pretokenized else _joins(before)
    removed = _rest(word, caret.prefix, after, known, pretokenized) if caret.prefix else ""
    left = after[len(removed) :]
    if not left.partition("\n")[0]:
        return Edit(before + " ", removed, "", joins)
    # Inside a line the caret stays by the word, where a mark or another word can follow it.
    return Edit(before, removed, "" if re.match(joins, left) else " ", joins)


def _joins(before: str) -> str:
    """A typewriter's quote closes a quotation if one is open, and else opens one."""
    line = curl_quotes(before[-LONGEST_SENTENCE:].rpartition("\n")[2])
    is_quoting = line.rfind("“") > line.rfind("”")
    return "|".join([*_JOINERS, '"'] if is_quoting else _JOINERS)


def _rest(
    word: str, prefix: str, after: str, known: Sequence[Spellings], pretokenized: bool
) -> str:
    """The start of `after` that belongs to the word under way."""
    match = (_REST_OF_TOKEN if pretokenized else _REST_OF_WORD).match(after)
    rest = match[0] if match else ""
    # "Govern|ment" is one word, but "Amer|people" is a new one typed in front of another.
    is_one_word = any(each.any_begins(_spelt(prefix + rest)) for each in known)
    if not is_one_word and any(_spelt(rest) in each for each in known):
        return ""
    # A possessive or the end of a compound stays, unless the suggestion brings its own.
    left = after[len(rest) :]
    for joint in _JOINT.finditer(word):
        ending = word[joint.start() :]
        if re.match(rf"{re.escape(_spelt(ending))}(?!\w)", _spelt(left[: len(ending) + 1])):
            return rest + left[: len(ending)]
    return rest


def _spelt(text: str) -> str:
    return text.casefold().replace("’", "'")
