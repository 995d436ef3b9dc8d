"""Project Gutenberg books: the author's text, without the licence and the transcribers' notes."""

import re
from collections.abc import Iterable, Iterator

from burble.reading.plain import prose_paragraphs

_START = (
    r"\*{3} ?START OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"(?:[^*]{0,300}\*{3}|.*)"
)
_SMALL_PRINT_END = r"\*END\*? ?THE SMALL PRINT.*"
_END = (
    r"\*{3} ?END OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"|\**End of (?:th(?:e|is) )?Project Gutenberg"
    r"|\** ?START: FULL LICENSE|THE FULL PROJECT GUTENBERG.{0,3} LICENSE$"
)
_MARKER = re.compile(
    rf"^[ \t]*+(?:(?P<start>{_START})|(?P<small_print>{_SMALL_PRINT_END})|{_END})",
    re.IGNORECASE | re.MULTILINE,
)
_FIRST_LINE = re.compile(
    r"\W*+(?:This is )?(?:The )?Project Gutenberg(?:['’]s| E-?(?:text|book))", re.I
)
_CREDIT = re.compile(
    r"\W{0,3}(?:(?:This )?e-?(?:text|book|dition) (?:was )?)?"
    r"(?:produced|prepared|transcribed|scanned|digitized|proofread) (?:by|from)\b",
    re.IGNORECASE,
)
_NOTE = re.compile(r"gutenberg|transcriber|proofreading team|\be-?text", re.IGNORECASE)
_FRONT_MATTER = 10
_INSERT = re.compile(
    r"\[(?:Illustration|Footnote|Sidenote|Transcriber)(?:[^\[\]]|\[[^\[\]]*+\])*+\]"
)


def is_gutenberg(head: str) -> bool:
    named = "gutenberg" in head.lower()
    return named and bool(_FIRST_LINE.match(head) or _MARKER.search(head))


def gutenberg_paragraphs(text: str) -> Iterator[str]:
    for book in _books(text):
        yield from _without_notes(prose_paragraphs(_INSERT.sub("", book)))


def strip_gutenberg(paragraphs: Iterable[str]) -> Iterator[str]:
    """The same, for the paragraphs of a book in HTML or EPUB. Other books pass unchanged."""
    paragraphs = list(paragraphs)
    text = "\n\n".join(paragraphs)
    if not is_gutenberg(text):
        yield from paragraphs
        return
    for book in _books(text):
        yield from _without_notes(_INSERT.sub("", book).split("\n\n"))


def _books(text: str) -> Iterator[str]:
    """What stands between each header and its footer: a file may hold several books."""
    start: int | None = 0
    opened = False
    for marker in _MARKER.finditer(text):
        # Around 2002 the small print came after the book, and so opens nothing.
        if marker["start"] or (marker["small_print"] and not opened):
            if opened and start is not None:
                yield text[start : marker.start()]
            start, opened = marker.end(), True
        elif start is not None:
            yield text[start : marker.start()]
            start, opened = None, False
    if start is not None:
        yield text[start:]


def _without_notes(paragraphs: Iterable[str]) -> Iterator[str]:
    for number, paragraph in enumerate(paragraphs):
        credit = number < _FRONT_MATTER and _CREDIT.match(paragraph)
        if not credit and not _NOTE.search(paragraph):
            yield paragraph
