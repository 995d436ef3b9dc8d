"""Set tokens as text: spaces where a typist puts them, typewriter quotes, a capital to start."""

from collections.abc import Sequence

from burble.text.tokens import CLOSERS, PAIRS, is_word
from burble.text.verbatim import MARKS, shown

_NO_SPACE_BEFORE = CLOSERS | {*".,;:?!—", "...", "--", "'s"}
_NO_SPACE_AFTER = frozenset({*PAIRS, "—", "--"})
_SHOWN = {"“": '"', "”": '"', "‘": "'", "’": "'"}


def join(tokens: Sequence[str]) -> str:
    return "".join([space + text for space, text in layout(tokens)])


def join_inside(tokens: Sequence[str]) -> str:
    """As they would stand inside a sentence, with no capital for being first."""
    if tokens and tokens[0].startswith(MARKS):
        return join(tokens)
    return join(("I", *tokens))[1:].strip()


def layout(tokens: Sequence[str], has_capital: bool = True) -> list[tuple[str, str]]:
    """For each token, the space before it and its text as shown.

    A period after an abbreviation or an ellipsis is shown as nothing.
    """
    pieces: list[tuple[str, str]] = []
    previous = ""
    if tokens and tokens[0].startswith(MARKS):
        return [("", shown(tokens[0])[1]), *map(shown, tokens[1:])]
    awaits_capital = has_capital and ("..." not in tokens[:2] or is_word(tokens[0]))
    for token in tokens:
        text = _SHOWN.get(token, token)
        if awaits_capital and is_word(token):
            text, awaits_capital = capitalize(token), False
        elif token == "." and previous.endswith("."):
            text = ""
        trails_in = previous == "..." and (len(pieces) == 1 or tokens[len(pieces) - 2] in PAIRS)
        pieces.append(("" if trails_in or _touches(previous, token) else " ", text))
        previous = token
    return pieces


def capitalize(word: str) -> str:
    """`word` as it opens a sentence: "The", "'Tis", but "iPhone" and "1st"."""
    if not word.islower():
        return word
    at = 1 if word[0] == "'" else 0
    return word[:at] + word[at].title() + word[at + 1 :]


def _touches(previous: str, token: str) -> bool:
    if not previous or token in _NO_SPACE_BEFORE or previous in _NO_SPACE_AFTER:
        return True
    # A compound that holds a quotation or an aside: "Dune"-like, "Dune"s, anti-"Dune".
    if previous in CLOSERS:
        return token == "s" or (len(token) > 1 and token[0] in "-/")
    return token in PAIRS and len(previous) > 1 and previous[-1] in "-/"
