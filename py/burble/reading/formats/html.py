"""The running text of a web page: no menus, headings, captions, code or readers' comments."""

import re
from collections import Counter
from collections.abc import Iterator
from html.parser import HTMLParser

from burble.reading.formats.furniture import is_furniture, without_gated
from burble.reading.formats.gutenberg import strip_gutenberg
from burble.reading.formats.plain import unwrap
from burble.reading.holes import HOLE
from burble.reading.kinds import Code
from burble.text.abbreviations import word_set

_VOID = word_set("area base br col embed hr img input link meta param source track wbr")
_INLINE = word_set(
    """a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd mark math nobr q rp
    rt ruby s samp small span strike strong sub sup svg time tt u var wbr"""
)
_NOT_TEXT = word_set(
    """address aside audio button canvas caption del dialog dt figcaption footer h1 h2 h3 h4 h5 h6
    header iframe label legend math nav noscript object rp rt s script select strike style summary
    svg template textarea th title video"""
)
_FORMULAS = word_set("katex latex math math-container mwe-math-element")
_INLINE_CODE = word_set("code kbd samp tt")
# The open elements that each of these closes.
_CLOSES = {
    **dict.fromkeys(("dd", "dt"), ("dd", "dt")),
    **dict.fromkeys(("td", "th"), ("td", "th")),
    **{tag: (tag,) for tag in ("li", "option", "tr")},
}
_HEADINGS = word_set("h1 h2 h3 h4 h5 h6")
_NOTES_HEADING = re.compile(r"(?i)\W*transcriber\S* (?:notes?|changes|amendments)\W*")
_BOILERPLATE = re.compile(
    r"The post .{1,200} (?:appeared first|first appeared) on "
    r"|.{0,150}(?:Subscribe for free to receive|is a reader-supported publication)"
)
_PLAIN_WORDS = re.compile(r"[\w .:/'-]{1,30}")
_LONGEST_CELL = 200


def html_paragraphs(text: str, keep_code: bool = False) -> Iterator[str]:
    """The paragraphs of a page's articles or main part or, if it marks none, of all of it."""
    page = _Page(keep_code)
    # Older parsers fail on a stray "<![", and take quadratic time to close() on unfinished tags.
    page.feed(without_gated(text).replace("<![", "<!-[") + "\n")
    page.end_paragraph()
    size = sum(map(len, page.everything))
    # A page may keep <article> for teasers, and have its own text elsewhere.
    return strip_gutenberg(page.main if sum(map(len, page.main)) > size / 3 else page.everything)


class _Page(HTMLParser):
    def __init__(self, keep_code: bool) -> None:
        super().__init__()
        self.everything: list[str] = []
        self.main: list[str] = []
        self._keep_code = keep_code
        self._stack: list[str] = []
        self._open: Counter[str] = Counter()
        self._skip_from: int | None = None  # the depth of the element being left out
        self._notes_from: int | None = None  # the depth of a heading over a transcriber's notes
        self._pieces: list[str] = []
        self._has_own_words = False  # as against only links, or only a caption under its picture
        self._after_picture = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _INLINE and tag != "br":
            last = self._stack[-1] if self._stack else ""
            if last == "p" or last in _CLOSES.get(tag, ()):
                self.handle_endtag(last)
            if self._skip_from is None:
                self.end_paragraph()
        if self._skip_from is None:
            self._enter(tag, {name: value or "" for name, value in attrs})
        if tag not in _VOID:
            self._stack.append(tag)
            self._open[tag] += 1

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        formula = tag == "math" or not _FORMULAS.isdisjoint(attributes.get("class", "").split())
        furniture = bool(attributes) and is_furniture(tag, attributes)
        self._notes_from = None if tag in _HEADINGS else self._notes_from
        note_mark = tag == "a" and self._open["sup"]
        if formula:
            self._pieces.append(HOLE)
        if tag not in _VOID and (tag in _NOT_TEXT or formula or furniture or note_mark):
            self._skip_from = len(self._stack)
        elif tag == "br":
            self._pieces.append("\n")
        elif tag == "q":
            self._pieces.append('"')
        elif tag == "img":
            self._after_picture = True

    def handle_endtag(self, tag: str) -> None:
        if not self._open[tag]:
            return
        if tag not in _INLINE:
            self.end_paragraph()
        elif tag == "q" and self._skip_from is None:
            self._pieces.append('"')
        closed = ""
        while closed != tag:
            closed = self._stack.pop()
            self._open[closed] -= 1
        if self._skip_from is not None and len(self._stack) <= self._skip_from:
            self._skip_from = None
        if self._notes_from is not None and len(self._stack) < self._notes_from:
            self._notes_from = None

    def handle_data(self, data: str) -> None:
        if "ranscriber" in data.lower() and _NOTES_HEADING.fullmatch(data):
            self._notes_from = sum(tag not in _INLINE for tag in self._stack) - 1
        if self._skip_from is not None or self._notes_from is not None:
            return
        inside = self._stack[-1] if self._stack else ""
        if not self._open["pre"]:
            data = data.replace("\n", " ")
            if inside in _INLINE_CODE and not (self._keep_code or _PLAIN_WORDS.fullmatch(data)):
                data = HOLE
        self._pieces.append(data)
        caption = self._after_picture and inside in ("em", "i", "small")
        if not (self._has_own_words or caption or self._open["a"]):
            self._has_own_words = any(map(str.isalnum, data))

    def end_paragraph(self) -> None:
        if self._has_own_words:
            found = self._paragraphs("".join(self._pieces))
            self.everything += found
            is_outermost = self._stack[-2:] == ["body", "p"]  # so no part of a menu or a teaser
            if self._open["main"] or self._open["article"] or is_outermost:
                self.main += found
        self._pieces.clear()
        self._has_own_words = self._after_picture = False

    def _paragraphs(self, text: str) -> list[str]:
        lines = [" ".join(words) for line in text.split("\n") if (words := line.split())]
        if self._open["pre"]:
            return [Code(line) for line in lines] if self._keep_code else []
        # Old pages are laid out in tables; a short, bare cell is data.
        if self._open["table"] and not self._open["p"] and len(text) < _LONGEST_CELL:
            return []
        return [] if _BOILERPLATE.match(text.lstrip()) else list(unwrap(lines))
