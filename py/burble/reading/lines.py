"""Text with one item a line: titles, a chat log, a list of sayings."""

import re
from collections.abc import Iterator

from burble.reading.kinds import Item

_TIME_AND_NAME = re.compile(
    r"""\[? (?:[\d/.-]{6,10},?[\sT])? \d\d?:\d\d(?::\d\d)? (?:\s?[APap][Mm])? \]? \s (?:-\s)?
        (?: <[^<>]{1,30}> | [^:]{1,30}: ) \s
      | <[@+]?\w{1,30}> \s""",
    re.VERBOSE,
)
_NAME = re.compile(r"\w{1,20}(?: \w{1,20})?: ")


def line_items(text: str) -> Iterator[str]:
    """Each line by itself, without the time and name that a chat log puts first."""
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    names = [name[0] for name in map(_NAME.match, lines) if name]
    conversation = len(names) > len(lines) / 2 and 1 < len(set(names)) <= len(names) / 2
    prefix = _NAME if conversation else _TIME_AND_NAME
    for line in lines:
        found = prefix.match(line)
        yield Item(line[found.end() :] if found else line)
