"""Cut sentences into words and punctuation marks, leaving case as written.

The work is in two steps so that a corpus is cheap: `chunks` settles all that needs context with a
few passes over many sentences at once, and `split_chunk` is then needed once per distinct chunk.
"""

import re
from collections.abc import Sequence
from unicodedata import category

from burble.text.abbreviations import NUMBERING, is_abbreviation, is_initial
from burble.text.quotes import curl_quotes
from burble.text.verbatim import MARKS

PAIRS = {"“": "”", "‘": "’", "(": ")", "[": "]", "{": "}"}
CLOSERS = frozenset(PAIRS.values())
TERMINALS = frozenset(".?!")

# Control characters, which no clean sentence holds.
SENTENCE_BREAK = "\0"
_FULL_STOP = "\1"

EMOTICON = re.compile(r"(?<!\S)(?:[:;=]['-]?(?:[()]++|[\]\[|/\\*DPpOo3])|\(:|<3+)(?![^\s.,!?])")
_LAST_PERIOD = re.compile(r"\.(?=[”’)\]]{0,4}$)", re.MULTILINE)
_TOKEN = re.compile(
    r"""(?P<word> (?: [^-.,:;?!“”‘’()\[\]{}—\1]++
                    | -(?!-)                            # well-known, -5, pre-
                    | (?<!\.)\.(?=[\w'/-])(?!--)         # U.S, 3.14, .NET, Jr.'s
                    | (?<=\w):(?=[\w/])                 # 10:30
                    | (?<=\d),(?=\d)                    # 1,000
                    | (?<=\w)\([\w+-]{0,4}\)            # friend(s), 401(k)
                  )++ )
        (?P<period> \.(?![.\1]) | \1 )?
      | (?P<ellipsis> \.++ \1 | \.{2,} )
      | -{2,} | .""".replace(r"\1", _FULL_STOP),
    re.VERBOSE,
)
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_WORD_PART = re.compile(r"[^\W_][\w']*")


def tokenize(sentence: str, finished: bool = True) -> list[str]:
    """The tokens of one sentence or, if not `finished`, of its beginning.

    A finished sentence that ends in an abbreviation or an ellipsis gets a period of its own too.
    """
    line = " ".join(sentence.replace(SENTENCE_BREAK, " ").replace(_FULL_STOP, " ").split())
    pieces = chunks(line)[:-1] if finished else _settle(line).split()
    return [token for chunk in pieces for token in split_chunk(chunk)]


def chunks(batch: str) -> list[str]:
    """Sentences, one a line, as pieces without spaces, and `SENTENCE_BREAK` after each sentence."""
    return space_chunks(batch).split()


def space_chunks(batch: str) -> str:
    """The same pieces in one string, with blanks between them."""
    if batch and not batch.endswith("\n"):
        batch += "\n"
    marked = _LAST_PERIOD.sub(_FULL_STOP, _settle(batch))
    return marked.replace("\n", f" {SENTENCE_BREAK} ")


def split_chunk(chunk: str) -> tuple[str, ...]:
    """The tokens of one of the pieces from `chunks`."""
    if chunk.isalnum() or chunk.startswith(MARKS):
        return (chunk,)
    if chunk.endswith((",", ";", ":", ")", "”")) and chunk[:-1].isalnum():  # the commonest by far
        return chunk[:-1], chunk[-1]
    if face := EMOTICON.match(chunk.replace(_FULL_STOP, ".")):
        return (face[0], *(split_chunk(chunk[face.end() :]) if face.end() < len(chunk) else ()))
    tokens = []
    for match in _TOKEN.finditer(chunk):
        word, period, ellipsis = match.groups()
        if period == _FULL_STOP:
            tokens += [word + "." if is_abbreviation(word) else word, "."]
        elif period:
            own = is_abbreviation(word) or is_initial(word) or word in NUMBERING
            tokens += [word + "."] if own else [word, "."]
        elif ellipsis:
            tokens += ["...", "."] if ellipsis.endswith(_FULL_STOP) else ["..."]
        else:
            tokens.append("." if match[0] == _FULL_STOP else match[0])
    return tuple(tokens)


def is_word(token: str) -> bool:
    return token.isalnum() or _LETTER_OR_DIGIT.search(token) is not None


def is_trimming(token: str) -> bool:
    """Whether it is a hashtag, an emoji or an emoticon, which stand outside a post's grammar."""
    is_emoji = not is_word(token) and category(token[0]) in ("So", "Sk")
    return is_emoji or (token[0] == "#" and token[1:2].isalpha()) or bool(EMOTICON.fullmatch(token))


def count_words(token: str) -> int:
    """How many words a token is to someone who looks for quotations: two for "blue-collar"."""
    return 1 if token.isalnum() else len(_WORD_PART.findall(token))


def unclosed(tokens: Sequence[str]) -> tuple[str, ...]:
    """The closing marks that `tokens` owe, innermost last."""
    owed: list[str] = []
    for token in tokens:
        if token in PAIRS:
            owed.append(PAIRS[token])
        elif owed and token == owed[-1]:
            owed.pop()
    return tuple(owed)


def closing(mark: str, owed: tuple[str, ...]) -> tuple[str, ...]:
    """A sentence's last marks. Its terminal goes inside a quote, but outside a bracket."""
    closers = owed[::-1]
    return (mark, *closers) if closers[:1] in (("”",), ("’",)) else (*closers, mark)


def _settle(text: str) -> str:
    return curl_quotes(text).replace("…", "...")
