"""Remove what stands in a text but is not said by it: note marks, stage notes, labels, headings."""

import re

from burble.text.abbreviations import word_set

_REACTION = (
    r"(?i:(?:\w+ )?(?:applause|laughter|laughs|cheers|cheering|booing|boos|music|crosstalk)"
    r"(?: and \w+)?|inaudible|pause|sic)\.?"
)
_NOTE = re.compile(
    rf"""\[ (?: [\d*†][\d,\s–-]*+ | [a-z](?=\]\W|\]$) | (?:note|nb|Pg|Page)\ \d+ | edit
              | [a-z\ ]{{1,30}}(?:\ needed|\?) | {_REACTION.replace(" ", "[ ]")} ) \](?!\()
      | \( {_REACTION.replace(" ", "[ ]")} \)
      | \[ (?: (?<![^\n]\[) | (?<=[.?!]\ \[) | (?<=[.?!]"\ \[) ) [^\[\]]*+ \]
           (?=$|\.?\ [A-Z"\[]|\.$)
    """,
    re.VERBOSE,
)
_GAP = re.compile(r"(?<=[.?!]) ?\0\.(?!\S)| ?\0")  # where a note stood, with its own period
_ADAPTED = re.compile(r"\[((?<=[a-z]\[)(?:e?s|ed|ing)|[A-Za-z](?=\][a-z]))\]")  # say[s], [T]he
_SMILEY = re.compile(r" [:;]-?[()]++(?![^\s.,!?])(?=(?P<sentence> [A-Z])?)")
_LABEL = re.compile(
    r"""(?: [-*•⁃·▪◦>–—]++(?:\ |(?!\d))                    # a bullet
          | \(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\.?\)\ | \d{1,2}\.\    # a place in a list
          | [A-Z][A-Z.'\ -]{2,30}:\ (?=[A-Z"])              # who speaks
          | [A-Z]{3}[A-Z\d,'\ -]{0,120}                     # a run-in heading
            \ (?=(?:The|This|These|There|It|In|For|We|Our)\ [a-z])
        )""",
    re.VERBOSE,
)
_DIVISION = re.compile(
    r"(?i:chapter|book|part|act|scene|letter|volume|canto|stave|section|adventure|figure|fig\.|table)"
    r" (?:\d+|[IVXLC]+|[A-Z][A-Za-z-]+)(?:$|[.:—]| [-–])"
    r"|[IVXL]+\. (?![A-Z]\.)"
)
_MINOR_WORDS = word_set("a an and at by for from in of on or the to with")
_LONGEST_HEADING = 120


def without_notes(paragraph: str) -> str:
    """`paragraph` without "[12]", "(Applause.)" or a smiley, whose bracket would pair with none."""
    mended = paragraph
    if "[" in mended or "(" in mended:
        mended = _NOTE.sub("\0", _ADAPTED.sub(r"\1", mended) if "[" in mended else mended)
        if "\0" in mended:
            mended = _GAP.sub("", mended).strip()
    if " :" in mended or " ;" in mended:
        mended = _SMILEY.sub(_stop_for_smiley, mended)
    return mended


def _stop_for_smiley(smiley: re.Match[str]) -> str:
    return "." if smiley["sentence"] and smiley.string[smiley.start() - 1].isalnum() else ""


def without_label(sentence: str) -> str:
    label = _LABEL.match(sentence)
    return sentence[label.end() :] if label else sentence


def is_heading(paragraph: str) -> bool:
    """Whether a paragraph is a heading or a caption, though it may end in a period."""
    if len(paragraph) > _LONGEST_HEADING:
        return False
    if _DIVISION.match(paragraph):
        return True
    ended = paragraph.endswith(".") or (paragraph.endswith(("?", "!")) and paragraph.count(" ") > 2)
    return ended and paragraph[0] not in "\"'" and in_title_case(paragraph)


def in_title_case(text: str) -> bool:
    words = text.split()
    major = [word for word in words[:-1] if word not in _MINOR_WORDS] + words[-1:]
    return not any(word[0].islower() for word in major)
