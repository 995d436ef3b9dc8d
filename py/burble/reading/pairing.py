"""Give each sentence whole pairs of quotes and brackets.

A speech of several sentences, or several paragraphs, has its quotes at the ends. The first and last
sentence each get the missing partner; those between have no quotes and need none.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from burble.text import PAIRS
from burble.text.quotes import curl_quotes

_MARK = re.compile(r"[“”‘’()\[\]{}]")
_OPENER_OF = {closer: opener for opener, closer in PAIRS.items()}
_STRAIGHT = str.maketrans("“”‘’", "\"\"''")
_DEEPEST = 4


def paired(paragraph: str, sentences: list[str]) -> Iterator[str | None]:
    """Each of a paragraph's `sentences` with its pairs whole, or None where that cannot be done."""
    curled = curl_quotes(paragraph) if '"' in paragraph or "'" in paragraph else paragraph
    last_closer = {"“": curled.rfind("”"), "‘": curled.rfind("’")}
    end = 0
    still_open = ""
    for sentence in sentences:
        start = paragraph.index(sentence, end)
        end = start + len(sentence)
        marks = "".join(_MARK.findall(curled, start, end))
        loose = _loose_marks(marks) if marks else ("", "")
        if loose is None:
            yield None
        elif loose == ("", "") and "'" not in (sentence if still_open else sentence[:2]):
            yield sentence
        else:
            closers, openers = loose
            if openers and sentence[0] in "\"'" and last_closer.get(openers[0], start) < start:
                # Each paragraph of a long speech opens with a quote that nothing closes.
                yield _completed(sentence[1:], closers, openers[1:], still_open)
            else:
                yield _completed(sentence, closers, openers, still_open)
            outer = still_open[: -len(closers)] if closers else still_open
            still_open = (outer + openers)[-_DEEPEST:]


@lru_cache(maxsize=1024)
def _loose_marks(marks: str) -> tuple[str, str] | None:
    """The closers and the openers that lack a partner; None if pairs cross or nest confusingly."""
    closers = openers = ""
    for mark in marks:
        if mark in PAIRS:
            if len(openers) == _DEEPEST or (mark in "“‘" and openers.endswith(mark)):
                return None
            openers += mark
        elif not openers and len(closers) < _DEEPEST:
            closers += mark
        elif openers.endswith(_OPENER_OF[mark]):
            openers = openers[:-1]
        else:
            return None
    return closers, openers


def _completed(sentence: str, closers: str, openers: str, still_open: str) -> str | None:
    # Brackets around several whole sentences simply go.
    if openers.startswith("(") and sentence.startswith("("):
        sentence, openers = sentence[1:], openers[1:]
    if closers.endswith(")") and sentence.endswith(")"):
        sentence, closers = sentence[:-1], closers[:-1]
    missing = "".join(_OPENER_OF[closer] for closer in reversed(closers))
    if (missing + openers).strip("“‘"):
        return None
    if not (still_open.endswith(missing) or sentence.endswith(closers.translate(_STRAIGHT))):
        return None
    whole = missing + sentence.strip() + "".join(PAIRS[opener] for opener in reversed(openers))
    whole = whole.translate(_STRAIGHT)
    # The tokeniser will see this sentence alone, and must come to the same pairs.
    return whole if _loose_marks("".join(_MARK.findall(curl_quotes(whole)))) == ("", "") else None
