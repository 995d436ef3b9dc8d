"""The markup inside a line of wikitext: links, emphasis, HTML tags and entities."""

import html
import re

from burble.reading import HOLE

_CATEGORY = re.compile(r"\[\[ *+[Cc]ategory *+:[^\[\]]*+\]\]")
_LINK_TARGET = re.compile(r"\[\[(?:[^\[\]|\n]*+\||:?+(?=[^\[\]\n]*+\]\]))")
_OUTSIDE_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]]*+ *+([^\[\]\n]*+)\]")
_ITALIC_POSSESSIVE = re.compile(r"''(?<!''')([^'\n]++)'''(?=s\b)")
_EMPHASIS = re.compile(r"''(?:'''|')?")
_RAISED_OR_LOWERED = re.compile(r"<su([bp])>([^<>]*+)</su[bp]>")
_SCRIPTS = {
    "p": str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "b": str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
_FIGURES = re.compile(r"[0-9+−-]+")
_TAG = re.compile(r"</?([a-zA-Z]++)[^<>]*+>")
_TAG_TEXT = {
    **dict.fromkeys(("blockquote", "br", "center", "div", "hr", "p"), "\n\n"),
    **dict.fromkeys(("abbr", "b", "bdi", "big", "cite", "dfn", "em", "font", "i", "ins"), ""),
    **dict.fromkeys(("kbd", "mark", "noinclude", "onlyinclude", "section", "small", "span"), ""),
    **dict.fromkeys(("strong", "templatestyles", "time", "u", "var", "wbr"), ""),
}
_ENDLESS_REFERENCE = re.compile(r"&#\d{9,}+")
_SPACE_BEFORE_PERIOD = re.compile(r" \.(?=\s)")


def render_links(text: str) -> str:
    return _LINK_TARGET.sub("", _CATEGORY.sub("", text)).replace("]]", "")


def render_inline(text: str) -> str:
    text = _OUTSIDE_LINK.sub(r"\1", render_links(text))
    text = _EMPHASIS.sub("", _ITALIC_POSSESSIVE.sub(r"\1'", text))
    text = _RAISED_OR_LOWERED.sub(lambda script: raise_or_lower(script[2], script[1]), text)
    text = _TAG.sub(_render_tag, text).replace("&nbsp;", " ")
    text = unescape(text).replace("\xa0", " ")
    while "  " in text:
        text = text.replace("  ", " ")
    # Every loss is marked by now, so a space left by a removed note is not the scar it looks like.
    text = _SPACE_BEFORE_PERIOD.sub(".", text)
    return text.replace(" ,", ",").replace(" ;", ";").replace(" )", ")").replace("( ", "(")


def unescape(text: str) -> str:
    """`html.unescape`, which by itself fails on a reference of thousands of digits."""
    return html.unescape(_ENDLESS_REFERENCE.sub(HOLE, text))


def raise_or_lower(text: str, script: str) -> str:
    """A superscript (`p`) or subscript (`b`). Set on the line, 10⁶ would become a false 106."""
    text = text.replace("&minus;", "−")
    if _FIGURES.fullmatch(text):
        return text.translate(_SCRIPTS[script])
    return text if text in ("st", "nd", "rd", "th") else HOLE


def _render_tag(tag: re.Match[str]) -> str:
    return "" if tag[0] in ("<nowiki/>", "<nowiki />") else _TAG_TEXT.get(tag[1].lower(), HOLE)
