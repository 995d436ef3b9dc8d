"""Takes out of the default corpora what their authors did not say: cues, headings, speakers."""

import re
from collections.abc import Callable

_AUDIENCE = re.compile(
    r"(—|--)?[\[(](?:applause|laughter|boos?|inaudible)[^\])]{0,20}[\])](?(1)(?:—|--)?)", re.I
)
# The transcripts lost their line breaks, so a heading in capitals runs into the next sentence.
_RUN_IN_HEADING = re.compile(
    r"(?:^|(?<=[.?!:\"] ))(?=[A-Z][A-Z' ,.-]{6})(?:[A-Z][A-Z'.,:;-]*+ )+(?=[A-Z][a-z]|[AI] [a-z])",
    re.M,
)
_CHAPTER_HEADING = re.compile(r"^(?:CHAPTER \d+\..*|Epilogue\.?)$", re.M)
_FOOTNOTE = re.compile(r"^\*.*$|\*", re.M)


def speeches(text: str) -> str:
    text = _AUDIENCE.sub(lambda cue: cue[1] or "", text)
    return _RUN_IN_HEADING.sub("\n\n", re.sub(" +", " ", text))


def novel(text: str) -> str:
    return _FOOTNOTE.sub("", _CHAPTER_HEADING.sub("", text))


EDITIONS: dict[str, Callable[[str], str]] = {"speeches": speeches, "novel": novel}
