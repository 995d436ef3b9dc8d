"""Takes out of the default corpora what their authors did not say: cues, headings, speakers."""

import re
from collections import Counter
from collections.abc import Callable

from burble.reading import HOLE

_AUDIENCE = re.compile(
    r"(—|--)?[\[(](?:applause|laughter|boos?|inaudible)[^\])]{0,20}[\])](?(1)(?:—|--)?)", re.I
)
# The transcripts lost their line breaks, so a heading in capitals runs into the next sentence.
_RUN_IN_HEADING = re.compile(
    r"(?:^|(?<=[.?!:\"] ))(?=[A-Z][A-Z' ,.-]{6})(?:[A-Z][A-Z'.,:;-]*+ )+(?=[A-Z][a-z]|[AI] [a-z])",
    re.M,
)
# Many of them type a dash as a hyphen. No compound ends in one of the first words here, and one
# that ends in a preposition (built-in, hoped-for) is met more than once.
_HYPHEN_FOR_DASH = re.compile(
    r"(?<![\w-])[a-zA-Z]++-(?:(?i:an?|and|are|as|because|but|can|even|has|have|if|is|it|must|not|or"
    r"|our|that|the|their|these|they|this|those|was|we|when|whether|which|who|will|yet)"
    r"|(?P<preposition>at|by|for|from|in|of|on|to|with))(?![\w-])"
)
_EDITORS_LINE = re.compile(
    r"Messages and Papers of the Presidents, .{5,40} p\.\d+|THE (?:VICE )?PRESIDENT:|AUDIENCE:"
    r"|\[(?:p\.\d+|Footnote[^\]]*)\]"
)
_SPACED_HYPHEN = re.compile(r" -+ ?(?=[A-Za-z])|(?<=[a-z])- (?!and |or )")
_CHAPTER_HEADING = re.compile(r"^(?:CHAPTER \d+\..*|Epilogue\.?)$", re.M)
_FOOTNOTE = re.compile(r"^\*.*$|\*", re.M)
_STAGE_DIRECTION = re.compile(r" ?\[[^\[\]]*\]|^ *(?:Enter|Exit|Exeunt|Re-enter)\b.*", re.M)
_SPEECH = re.compile(
    r"\n\n(?!(?i:act|scene|persons|dramatis) )([A-Z1-9][\w ]{1,24})\.? *\n((?:.+\n)*.+)"
)
_VERSE_CAPITAL = re.compile(r"(?<=[^.?!]\n)(?<![.?!]['\"]\n)[A-Z][a-z]*(?:'[a-z]+)?\b")
_DASH_AFTER_MARK = re.compile(r"(?<=[.?!,;:])--+")
_NAME_IN_CAPITALS = re.compile(r"\b[A-Z]{4,}\b")  # a signature, or a speaker within a song


def speeches(text: str) -> str:
    text = _AUDIENCE.sub(lambda cue: cue[1] or "", text).replace("[missing text]", HOLE)
    text = _RUN_IN_HEADING.sub("\n\n", re.sub("  +", " ", _EDITORS_LINE.sub("", text)))
    uses = Counter(pair[0] for pair in _HYPHEN_FOR_DASH.finditer(text))

    def mend(pair: re.Match[str]) -> str:
        return pair[0] if pair["preposition"] and uses[pair[0]] > 1 else pair[0].replace("-", "—")

    return _SPACED_HYPHEN.sub("—", _HYPHEN_FOR_DASH.sub(mend, text))


def novel(text: str) -> str:
    return _FOOTNOTE.sub("", _CHAPTER_HEADING.sub("", text))


def plays(text: str) -> str:
    """Each speech as a paragraph of prose. A speaker is a short line that opens many of them."""
    text = re.sub(r" *\r?\n *", "\n", text)
    found = _SPEECH.findall(text)
    speakers = Counter(speaker for speaker, _ in found)
    mid_line = Counter(re.findall(r"(?<=[a-z,] )[A-Za-z]+(?:'[a-z]+)?", text))

    def as_prose(word: re.Match[str]) -> str:
        return word[0] if mid_line[word[0]] > mid_line[word[0].lower()] else word[0].lower()

    lines = (_STAGE_DIRECTION.sub("", said) for speaker, said in found if speakers[speaker] > 2)
    verses = (re.sub(r"\s*\n\s*", "\n", _DASH_AFTER_MARK.sub(" ", verse)) for verse in lines)
    prose = (" ".join(_VERSE_CAPITAL.sub(as_prose, verse).split()) for verse in verses)
    return _NAME_IN_CAPITALS.sub(HOLE, "\n\n".join(prose))


EDITIONS: dict[str, Callable[[str], str]] = {"speeches": speeches, "novel": novel, "plays": plays}
