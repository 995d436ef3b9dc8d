"""Find the places where a text has lost words, and cut out the asides that hold them."""

import re

HOLE = "\ufffc"

# Every branch starts with its punctuation mark, so that the scan skips words at C speed.
_SCAR = re.compile(
    r"""\( (?: (?<!\w\()(?=\)) | (?=\ \)|\ ?[,;:]) | (?=(?:or|and|from|in|lit\.)\ ?[,;)]) )
      | \) (?<=[,;:]\)) | \) (?<=[,;:]\ \))
      | , (?=\ ?[,;]|\ ?\.(?![\w.]|\ \.)) | ; (?=\ ?[,;]) | : (?=\ ?[,;](?!\S)|\ \.(?!\S))
      | " (?<![^\s(]") (?=\ ?"(?![\w'"]))""",
    re.VERBOSE,
)
_LOOSE_MARK = re.compile(r" (?=[,;]|\.(?![\w.]))")
_TIGHT_MARK = re.compile(r"[,.](?<=\w\w.)(?!\S)")
_NEEDS_MORE = ("a", "an", "the", "of", "and", "or", "than", "approximately")
_INNER_ASIDE = re.compile(r" ?(?:\([^()]*+\)|\[[^\[\]]*+\])")
_NESTED_ASIDE = re.compile(r" ?\((?:[^()]++|\([^()]*+\))*+\)")

_MEASURED = (
    r"(?:long|wide|tall|high|deep|thick|(?:north|south|east|west)\w*\ of|in\ \w+(?:th|ght|er))"
)
_GAP = re.compile(
    rf"""\ (?: (?:of|approximately|than|between)\ (?=(?:and|or|to|per)\ (?!\w+\ (?:the|an?)\ ))
             | (?:of|approximately|roughly|between)\ (?=(?:of|in|from|at|on|with|for|by|is|was)\ )
             | (?:the|an?)\ (?=(?:of|and|or|is|was|in|to)\ )
             | (?:about|approximately|around|roughly|nearly|only|over|to|is|located|lies)
               \ (?={_MEASURED}(?:[,.]|\ (?:and|by)\ )|\(\))
             | (?:about|approximately|around|roughly|some)
               \ (?=(?:north|south|east|west)\w*\ of|away|of\ )
           )""",
    re.VERBOSE,
)


def mark_lost_words(paragraph: str) -> str:
    """Put a hole where a tool that drops templates left no scar: "an area of and", "is long".

    Sound English sometimes reads the same, so this is for text that is known to have such gaps.
    """
    return _GAP.sub(_with_hole, paragraph)


def mend_holes(paragraph: str) -> str:
    """Turn scars such as "( ; )" into holes, and drop each aside that holds a hole."""
    paragraph = _SCAR.sub(_beside_hole, paragraph)
    if " ," in paragraph or " ." in paragraph or " ;" in paragraph:
        paragraph = _settle_loose_marks(paragraph)
    if HOLE in paragraph:
        paragraph = _INNER_ASIDE.sub(_unless_holed, paragraph)
        paragraph = _NESTED_ASIDE.sub(_unless_holed, paragraph).strip()
    return paragraph


def _settle_loose_marks(paragraph: str) -> str:
    """A space before a comma or period is a lost word, unless the writer always types one."""
    habit = not _TIGHT_MARK.search(paragraph)

    def settle(match: re.Match[str]) -> str:
        word = paragraph[max(match.start() - 20, 0) : match.start()].rpartition(" ")[2]
        return "" if habit and word not in _NEEDS_MORE else " " + HOLE

    return _LOOSE_MARK.sub(settle, paragraph)


def _with_hole(match: re.Match[str]) -> str:
    return f"{match[0]}{HOLE} "


def _beside_hole(match: re.Match[str]) -> str:
    return HOLE + ")" if match[0] == ")" else match[0] + HOLE


def _unless_holed(aside: re.Match[str]) -> str:
    return "" if HOLE in aside[0] else aside[0]
