"""Tell opening quotes from closing ones, and single quotes from apostrophes."""

import re
from collections.abc import Iterator

# Each pattern starts with its mark and looks behind afterwards, so the scan skips at C speed.
_OPENING_DOUBLE = re.compile(
    r"""" (?: (?<![^\n]")                              # at the start of a line
            | (?<![^\s(\[]") (?=\S)                    # after a space or a bracket
            | (?<='") (?<!\S'") (?=\S)                 # inside a single quote that just opened
            | (?<![\w.,;?!)\]%+*…]") (?=['(\[$]{0,3}\w)  # between a dash and a word
    )""",
    re.VERBOSE,
)
_OUTER_SINGLE = re.compile(r"'(?:(?<![\w.)”]')|(?!\w))")
_AFTER_WORD = re.compile(r"(?<=\w )'")  # as in "went to 'Frisco"
_ELISION = re.compile(
    r"(?i:t(?:is|was|were|will|would|ain't)|em|til|n'?|cause|bout|twixt|tween|neath|s)(?![\w'])"
    r"|\d\ds?(?![\w'])"
)


def curl_quotes(text: str) -> str:
    """`text`, character for character, with quotes as “ ” ‘ ’ and every apostrophe as '.

    Each line is settled by itself.
    """
    text = text.replace("‘", "'").replace("’", "'")
    text = text.replace("«", "“").replace("„", "“").replace("»", "”")
    if '"' in text:
        text = _OPENING_DOUBLE.sub("“", text).replace('"', "”")
    pieces = []
    done = 0
    for marks in _outer_singles_by_line(text):
        for at, quote in _single_quotes(text, marks):
            pieces += [text[done:at], quote]
            done = at + 1
    return "".join([*pieces, text[done:]])


def _outer_singles_by_line(text: str) -> Iterator[list[int]]:
    """For each line that has any, where its single marks stand, but for those inside a word."""
    marks: list[int] = []
    for match in _OUTER_SINGLE.finditer(text):
        if marks and text.find("\n", marks[-1], match.start()) >= 0:
            yield marks
            marks = []
        marks.append(match.start())
    if marks:
        yield marks


def _single_quotes(text: str, marks: list[int]) -> Iterator[tuple[int, str]]:
    """Those of one line's `marks` that are quotes, in order, each with its curly form."""
    opener = None
    elided = None  # The start of 'tis opens a quote only if a closer comes that has no other.
    doubtful = None  # The end of dogs' or goin' closes a quote only if nothing better does.
    for at in marks:
        before, after = text[at - 1 : at], text[at + 1 : at + 2]
        if _opens(before, after):
            if _ELISION.match(text, at + 1):
                elided = at if elided is None else elided
                continue
            if opener is not None and doubtful is None and after.islower():
                continue  # A dropped letter inside a quotation: 'Get out of my 'ouse!'
            yield from _unfinished(text, opener, doubtful)
            opener, elided, doubtful = at, None, None
        elif before.isalnum() and (opener is None or text.endswith(("s", "in", " o"), 0, at)):
            doubtful = None if opener is None else at
        elif before.strip():
            opener = elided if opener is None else opener
            if opener is not None:
                yield opener, "‘"
            yield at, "’"
            opener = elided = doubtful = None
    yield from _unfinished(text, opener, doubtful)


def _opens(before: str, after: str) -> bool:
    if not before.strip() or before in "([“":
        return bool(after.strip())
    return before in "—–-:/" and (after.isalnum() or after == "“")


def _unfinished(text: str, opener: int | None, doubtful: int | None) -> Iterator[tuple[int, str]]:
    """Settle a quotation that met no certain closer."""
    if opener is None:
        return
    if doubtful is not None:
        yield opener, "‘"
        yield doubtful, "’"
    elif not text[opener + 1].islower() and not _AFTER_WORD.match(text, opener):
        yield opener, "‘"
