"""Tokens that carry their own spacing: the letters of a name, and the pieces of a line of code.

Each begins with a mark that says whether a space stood before it, so none is a word of prose.
"""

import re

SPACED, TIGHT = "␣", "‿"
MARKS = (SPACED, TIGHT)
CODE_LINE = "\t"  # begins a line of code among clean sentences

# What the tokeniser of prose would change, in forms that it leaves alone.
_PLAIN, _ESCAPED = " \"'.…", f"{SPACED}＂＇．⋯"
_ESCAPE, _UNESCAPE = str.maketrans(_PLAIN, _ESCAPED), str.maketrans(_ESCAPED, _PLAIN)
_LETTER = re.compile(r"(\s*)(\S)")
_CODE = re.compile(
    r"""(\s*) ( "(?:[^"\\]|\\.){0,60}" | '(?:[^'\\]|\\.){0,60}'
    | \w+ | [-+*/%=<>!&|^~?:]+ | \S )""",
    re.VERBOSE,
)


def letters(word: str) -> list[str]:
    return _marked(_LETTER, word)


def code_tokens(line: str) -> list[str]:
    return _marked(_CODE, line)


def _marked(pattern: re.Pattern[str], text: str) -> list[str]:
    pieces = pattern.findall(" " + text)
    return [(SPACED if space else TIGHT) + piece.translate(_ESCAPE) for space, piece in pieces]


def shown(token: str) -> tuple[str, str]:
    """The space before it, and its text."""
    return " " * (token[0] == SPACED), token[1:].translate(_UNESCAPE)
