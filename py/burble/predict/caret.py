"""Read the end of what someone has typed: the sentence so far, and the word under way."""

import re
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from burble.text import PAIRS, layout, split_sentences, tokenize

LONGEST_WORD = 60  # characters; these bounds keep a keystroke's cost the same in any length of text
LONGEST_SENTENCE = 600

LETTERS = r"[\w\u0300-\u036f]+"  # an accent may follow its letter
_JOINT = r"(?:[-'’.&/]|(?<=\d)[,:](?=\d))"
_HALF_TYPED = re.compile(rf"[$£€#@]?{LETTERS}(?:{_JOINT}{LETTERS})*+[-'’]?\Z")
_HALF_TYPED_TOKEN = re.compile(r"\S+\Z")
# Put where the next word will go, it lets the splitter and the tokeniser decide what ends there.
_STAND_IN, _SMALL_STAND_IN = "Word", "the"


@dataclass(frozen=True)
class Caret:
    earlier: str  # the sentences before this one
    tokens: tuple[str, ...]  # this sentence, without the word under way
    head: str  # all that goes before a suggestion, its space included
    prefix: str  # the word under way, or ""


def read_caret(text: str, pretokenized: bool) -> Caret:
    pattern = _HALF_TYPED_TOKEN if pretokenized else _HALF_TYPED
    match = pattern.search(text, max(len(text) - LONGEST_WORD, 0))
    head, prefix = (text[: match.start()], match[0]) if match else (text, "")
    line = head[-LONGEST_SENTENCE:].rpartition("\n")[2]
    if pretokenized:
        return Caret(head.removesuffix(line), tuple(line.split()), head, prefix)
    if not prefix and _needs_space(line):
        head, line = head + " ", line + " "
    length, tokens = _last_sentence(line, _SMALL_STAND_IN if prefix[:1].islower() else _STAND_IN)
    return Caret(
        head[: len(head) - length], tokens, head, normalize("NFC", prefix).replace("’", "'")
    )


def _needs_space(line: str) -> bool:
    """A word is set off from "said," and from a closing quote, but not from an opening one."""
    if not line[-1:].strip():
        return False
    tokens = tokenize(line + _STAND_IN, finished=False)
    return len(tokens) < 2 or not (tokens[-2] in PAIRS or layout(tokens[-2:])[1][0] == "")


@lru_cache(maxsize=4)
def _last_sentence(line: str, stand_in: str) -> tuple[int, tuple[str, ...]]:
    """The length of the sentence that `stand_in` would be part of, and its tokens so far."""
    sentence = split_sentences(line + stand_in)[-1]
    tokens = tokenize(normalize("NFC", sentence), finished=False)
    return len(sentence) - len(stand_in), tuple(tokens[:-1])
