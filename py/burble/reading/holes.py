"""Find the places where a text has lost words, and cut out the asides that hold them."""

import re

HOLE = "\ufffc"

# Every branch starts with its punctuation mark, so that the scan skips words at C speed.
_SCAR = re.compile(
    r"""\( (?: (?<!\w\()(?=\)) | (?=[ ,;:]) | (?=(?:or|and|from|in|lit\.)[,;)]) )
      | \) (?<=[ ;:]\))
      | , (?=\ ?[,;]|\ ?\.(?![\w.]|\ \.)) | ; (?=\ ?[,;]) | : (?=\ ?[,;](?!\S)|\ \.(?!\S))
      | " (?<![^\s(]") (?=\ ?"(?![\w'"]))""",
    re.VERBOSE,
)
_LOOSE_MARK = re.compile(r",(?<= ,)|;(?<= ;)|\.(?<= \.)(?![\w.])")
_SPACE_BEFORE_MARK = re.compile(r" (?=[,;.](?!\w))")
_TIGHT_MARK = re.compile(r"[,.](?<=\w\w.)(?!\S)")
_WORD_AWAITED = re.compile(r" (?:an?|the|of|and|or|than|about|approximately|is|was) [,;.]")
_INNER_ASIDE = re.compile(r" ?(?:\([^()]*+\)|\[[^\[\]]*+\])")
_NESTED_ASIDE = re.compile(r" ?\((?:[^()]++|\([^()]*+\))*+\)")


def mend_holes(paragraph: str) -> str:
    """Turn scars such as "( ; )" into holes, and drop each aside that holds a hole."""
    paragraph = _SCAR.sub(_beside_hole, paragraph)
    if _LOOSE_MARK.search(paragraph):
        paragraph = _settle_loose_marks(paragraph)
    if HOLE in paragraph:
        # Taking out an inner aside may leave a scar in the outer one.
        paragraph = _SCAR.sub(_beside_hole, _INNER_ASIDE.sub(_unless_holed, paragraph))
        paragraph = _NESTED_ASIDE.sub(_unless_holed, paragraph).strip()
    return paragraph


def _settle_loose_marks(paragraph: str) -> str:
    """A space before a comma or period is a lost word, unless the writer always types one."""
    if _TIGHT_MARK.search(paragraph) or _WORD_AWAITED.search(paragraph):
        return _LOOSE_MARK.sub(HOLE + r"\g<0>", paragraph)
    return _SPACE_BEFORE_MARK.sub("", paragraph)


def _beside_hole(match: re.Match[str]) -> str:
    return HOLE + ")" if match[0] == ")" else match[0] + HOLE


def _unless_holed(aside: re.Match[str]) -> str:
    return "" if HOLE in aside[0] else aside[0]
