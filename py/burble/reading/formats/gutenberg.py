"""Project Gutenberg books: the author's text, without the licence and the transcribers' notes."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from burble.reading.formats.plain import prose_paragraphs

_THIS_BOOK = r"OF\ (?:THE\ |THIS\ )?(?:COPYRIGHTED\ )?PROJECT\ GUTENBERG"
_MARKER = re.compile(
    rf"""^[ \t]*+ (?:
          (?P<start> \*{{3}}\ ?START\ {_THIS_BOOK} (?:[^*]{{0,300}}\*{{3}}|.*) )
        | (?P<end> \**+\ ?END\ {_THIS_BOOK} | \**+\ ?START:\ FULL\ LICENSE )
        | \**+START\**+THE\ SMALL\ PRINT
        | (?P<small_print_end> \*END[* ]+THE\ SMALL\ PRINT .* ) )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_TITLE_LINE = re.compile(
    r"^[ *\ufeff]*+(?:This is )?(?:The )?Project Gutenberg(?:['’]s| E-?(?:text|book))",
    re.IGNORECASE | re.MULTILINE,
)
_CREDIT = re.compile(
    r"\W{0,3}(?:(?:This )?e-?(?:text|book|dition) (?:was )?)?"
    r"(?:produced|prepared|transcribed|scanned|digitized|proofread) (?:by|from)\b",
    re.IGNORECASE,
)
_CREDITS_WITHIN = 10  # paragraphs
_NOTE = re.compile(
    r"project\sgutenberg|gutenberg\.|transcriber(?:['’]s|s['’]?)?\snote|proofreading\steam|\be-?text"
)
_INSERT = re.compile(
    r"\[(?:Illustration|Footnote|Sidenote|Transcriber)(?:[^\[\]]++|\[[^\[\]]*+\]){0,99}+\]"
)


def is_gutenberg(text: str) -> bool:
    return "gutenberg" in text.lower() and _MARKER.search(text) is not None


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
        yield from _without_notes(_INSERT.sub("", book).strip().split("\n\n"))


def _books(text: str) -> Iterator[str]:
    """What stands between each header and its footer: a file may hold several books."""
    markers = list(_MARKER.finditer(text))
    if not markers or markers[0]["end"]:
        yield text[: markers[0].start()] if markers else text
    footer = None  # where the last book ended, until a new header begins
    for marker, following in zip_longest(markers, markers[1:]):
        if marker["end"]:
            footer = marker.end()
        elif (
            marker["small_print_end"]
            and footer
            and not _TITLE_LINE.search(text, footer, marker.end())
        ):
            footer = marker.end()  # Around 2002 the small print came after the book.
        elif marker["start"] or marker["small_print_end"]:
            footer = None
            book = text[marker.end() : following.start() if following else None]
            # The oldest books have no footer, and run on into the next one's header.
            header = (
                following and not following["end"] and _TITLE_LINE.search(book, len(book) // 10)
            )
            yield book[: header.start()] if header else book


def _without_notes(paragraphs: Iterable[str]) -> Iterator[str]:
    for number, paragraph in enumerate(paragraphs):
        credit = number < _CREDITS_WITHIN and _CREDIT.match(paragraph)
        if not credit and not _NOTE.search(paragraph.lower()):
            yield paragraph
