"""Plain text, where a line's end may be a hard wrap, the end of a paragraph or that of an item."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from burble.reading.kinds import Item, ends_like_sentence
from burble.reading.notes import in_title_case

_SAMPLE = 1 << 16
_STOP = re.compile(r"[.?!][\"'”’)]*+(?:\s|$)")
_NEW_ITEM = re.compile(r"[*•]\s|(?:\d{1,2}|[IVX]{2,6})[.)]\s+[A-Z]|-\s+[A-Z]|[-=_*~]{3}")
_BROKEN_WORD = re.compile(r"-\n(?<=\w-\n)(?!(?:and|or|to)\s)")
_WORD = re.compile(r"[^\W\d_]+")
_ITALIC_MARK = re.compile(r"_(?:(?<![\w]_)(?=[^\s_])|(?<=[^\s_]_)(?!\w))")
_STARRED = re.compile(r"\*(?<![\w*]\*)\*?(\w(?:[^*\n]{0,80}[^\s*])?)\*\*?(?![\w*])")


def prose_paragraphs(text: str) -> Iterator[str]:
    """Paragraphs without hard wraps or the marks that stand for italics."""
    text = _single_spaced(without_emphasis(text))
    width = _wrap_width(text[:_SAMPLE])
    words = set(_WORD.findall(text)) if width and _BROKEN_WORD.search(text) else set()
    kind = Item if text[:_SAMPLE].isupper() else str  # or every sentence would pass for a heading
    for lines in _runs_of_lines(text):
        for paragraph in unwrap(lines, width):
            yield kind(_mend_broken_words(paragraph, words) if "-\n" in paragraph else paragraph)


def without_emphasis(text: str) -> str:
    return _STARRED.sub(r"\1", _ITALIC_MARK.sub("", text) if "_" in text else text)


def is_list(text: str) -> bool:
    """Whether `text` holds one item a line, as titles and chat do, and not prose."""
    runs = list(_runs_of_lines(text))
    lines = [line for run in runs for line in run]
    if not lines or _wrap_width(_single_spaced(text)):
        return False
    size = sum(map(len, lines))
    if len(lines) > 3 * len(runs) and size < 80 * len(lines):
        return True
    in_prose = sum(
        len(line) for line in lines if ends_like_sentence(line) or len(_STOP.findall(line)) > 2
    )
    return in_prose < 0.7 * size


def unwrap(lines: list[str], width: int = 0) -> Iterator[str]:
    """The paragraphs in a run of lines that were wrapped at `width`, or not wrapped if it is 0."""
    start = 0
    for at in range(1, len(lines)):
        if not _runs_on(lines[at - 1], lines[at], width, first=at == start + 1):
            yield "\n".join(lines[start:at])
            start = at
    yield "\n".join(lines[start:])


def _runs_of_lines(text: str) -> Iterator[list[str]]:
    """The stripped lines between blank ones."""
    lines = map(str.strip, text.splitlines())
    return (list(run) for filled, run in groupby(lines, bool) if filled)


def _single_spaced(text: str) -> str:
    """Undo the blank line after every wrapped line that copying from a PDF often leaves."""
    head = text[:_SAMPLE]
    if all(len(run) == 1 for run in _runs_of_lines(head)) and _wrap_width(
        head.replace("\n\n", "\n")
    ):
        return text.replace("\n\n", "\n")
    return text


def _wrap_width(text: str) -> int:
    """The column at which `text` is hard-wrapped, or 0 if it is not."""
    runs = list(_runs_of_lines(text))
    breaks = [pair for run in runs for pair in pairwise(run)]
    unended = [(line, after) for line, after in breaks if not ends_like_sentence(line)]
    if len(unended) <= len(breaks) / 4 or len(_STOP.findall(text)) < len(breaks) / 12:
        return 0
    width = sorted(len(line) for line, _ in unended)[len(unended) * 9 // 10]
    # Lines of one length betray wrapping; so do lines that go on with a sentence begun above.
    full = sum(_is_full(line, after, width) for line, after in unended)
    continued = sum(after[0].islower() or line[-1] in ",;" for line, after in unended)
    openings = [run[0] for run in runs] + [b for a, b in breaks if ends_like_sentence(a)]
    cased = sum(not line[0].islower() for line in openings) >= 0.85 * len(openings)
    ended = sum(len(run) for run in runs if ends_like_sentence(run[-1])) >= len(breaks) / 2
    evenly_filled = width >= 50 and len(unended) > 3 and full >= 0.75 * len(unended)
    return width if evenly_filled or (cased and ended and continued >= len(unended) / 2) else 0


def _is_full(line: str, after: str, width: int) -> bool:
    """Whether the next word would hardly have fitted on `line`."""
    return len(line) + len(after.partition(" ")[0]) >= 0.85 * width


def _runs_on(line: str, after: str, width: int, first: bool) -> bool:
    if after[0].islower():
        return bool(width) or not ends_like_sentence(line)
    if width and _is_full(line, after, width):
        return not (ends_like_sentence(line) and _NEW_ITEM.match(after))
    if _NEW_ITEM.match(after) or _NEW_ITEM.fullmatch(line[:3]) or ends_like_sentence(line):
        return False
    if line[-1] in ",;":
        return True
    heading = in_title_case(line) or (first and len(line) < 0.6 * len(after))
    return bool(width) and not heading


def _mend_broken_words(paragraph: str, words: set[str]) -> str:
    """Close up "well-/known"; the hyphen of "exam-/ple" goes if the whole is among `words`."""

    def hyphen(match: re.Match[str]) -> str:
        before = _WORD.findall(paragraph, max(match.start() - 30, 0), match.start())
        after = _WORD.match(paragraph, match.end())
        return "" if before and after and before[-1] + after[0] in words else "-"

    return _BROKEN_WORD.sub(hyphen, paragraph)
