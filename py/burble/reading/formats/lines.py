"""Text with one item a line: titles, posts, a list of sayings, the words of a song."""

import re
from collections.abc import Iterator

from burble.reading.kinds import Heading, Item

_PART = (
    r"(?:repeat )?(?:(?:pre|post)[- ]?)?(?:intro|verse|chorus|bridge|hook|refrain|outro|interlude"
    r"|instrumental|(?:guitar )?solo|coda|break)(?: (?:\d+|one|two|three|[ivx]+))?"
)
_TIMES = r"(?: ?[(\[]?(?:[x×] ?\d+|\d+ ?[x×]|repeat)[)\]]?)?"
_SECTION = re.compile(rf"(?im)(?:[\[(]{_PART}\b[^\n\])]*+[\])]|^{_PART}){_TIMES}:?{_TIMES}[ \t]*$")
_CHORD = r"[A-G][#b]?(?:m|maj|min|sus|dim|add)?\d*(?:/[A-G][#b]?)?"
_NOT_SUNG = re.compile(
    rf"\[[a-z]+:.*\]|(?:{_CHORD}\s+)+{_CHORD}|[A-G][#b]?m?7?"
    r"|\d+ Contributors.*|See .* Live.*|Get tickets.*|You might also like"
)
_MARKS = re.compile(rf"[\[<]\d+:\d\d(?:[.:]\d+)?[\]>]|\[{_CHORD}\]|\d*Embed$| \(?[x×] ?\d\)?$")
_TIMED = re.compile(r"^\[\d+:\d\d\.\d+\]", re.MULTILINE)
_TIME = re.compile(
    r"\[?(?:[\d/.-]{6,10},?[\sT])?\d\d?:\d\d(?::\d\d)?(?:\s?[APap][Mm])?\]?\s(?:-\s)?"
)


def are_lyrics(text: str) -> bool:
    """Whether it names the parts of a song, or times its lines as LRC does."""
    parts = [part for part in _SECTION.findall(text) if re.search("(?i)verse|chorus|hook", part)]
    return len(parts) > max(text.count("\n") // 100, 0) or len(_TIMED.findall(text)) > 1


def line_items(text: str) -> Iterator[str]:
    """Each line by itself, without a time that stands before it."""
    is_song = are_lyrics(text[:20_000])
    if is_song:  # copying from a lyrics site glues these to a line
        text = re.sub(r"(?=\[(?:Verse|Intro|Chorus))|(?<=You might also like)", "\n", text)
    for line in filter(None, map(str.strip, text.splitlines())):
        if is_song and (_SECTION.fullmatch(line) or _NOT_SUNG.fullmatch(line)):
            yield Heading(line)
        elif is_song:
            yield Item(_MARKS.sub("", line))
        else:
            yield Item(line[time.end() :] if (time := _TIME.match(line)) else line)
