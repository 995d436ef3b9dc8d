"""One article's wikitext to paragraphs: takes away all that is not running prose.

Each stage is a few passes at C speed over what the stage before left, so the bulk (end sections,
references, tables) goes first. No pattern reads past the next opener of its own kind, which keeps
the time linear when markup is left unclosed.
"""

import re

from burble.reading import HOLE
from burble_build.sources.wikitext.inline import render_inline
from burble_build.sources.wikitext.templates import expand_templates

_END_MATTER = re.compile(
    r"\n== *(?:See also|References|Notes and references|External links|Further reading) *==", re.I
)
_LISTING_SECTION = re.compile(
    r"\n==++ *+(?:(?:\w++ )?(?:Notes|Footnotes|References|Citations|Bibliography)"
    r"|Works cited|Further reading|External links|See also) *+=++[^\n]*+(?:\n(?!=)[^\n]*+)*+",
    re.I,
)
_COMMENT = re.compile(r"<!--(?:[^-]++|-(?!->))*+(?:-->)?")
_REFERENCE = re.compile(
    r"<[rR][eE][fF]\b[^<>]*+(?:(?<=/)>|>[^<]*+(?:<(?!/?[rR][eE][fF]\b)[^<]*+)*+</...\s*>)"
)
_NOT_PROSE = re.compile(
    r"<(math|chem|ce|hiero|score|code|tt|nowiki|gallery|imagemap|timeline|graph|mapframe|maplink"
    r"|pre|source|syntaxhighlight|poem|references|includeonly|inputbox|table|ul|ol|dl|h[1-6])"
    r"\b[^<>]*+(?<!/)>([^<]*+(?:<(?!/?\1\b)[^<]*+)*+)</\1\s*>",
    re.I,
)
_LITERAL_TAGS = ("code", "tt", "nowiki")
_PLAIN_WORDS = re.compile(r"[\w ,.'’-]*")
_TABLE_EDGE = re.compile(rf"\n(?:[\s:{HOLE}]{{0,8}}(\{{\|)|[ \t]*+(\|\}})|(?===))")
_PICTURE = re.compile(
    r"\[\[[^\[\]|:\n]{1,20}+:[^\[\]|\n]*?\."
    r"(?i:jpe?g|png|svg|gif|tiff?|webp|webm|og[gva]|mp3|wav|flac|mid|pdf|djvu|stl|xcf) *+(?=[|\]])"
    r"(?:[^\[\]]++|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\])*+\]\]"
)
# A link with no label to another wiki or site shows its address, or a number, or nothing.
_BARE_LINK = re.compile(
    r"\[(?:\[:?[a-z-]{1,12}+:[^\s\[\]|][^\[\]|]*+\]|(?:https?:)?//[^\s\[\]]*+ ?)\]"
)
_FLOATS = re.compile(r"\|\s*(?:thumb|frame|left|right|center|upright|mini)")
# A line of a list, a table, a heading or preformatted text; or one with no words but a bold title.
_OTHER_LINE = re.compile(
    rf"\n(?:[ {HOLE}]*+(?:[*#:;|!=\t]|----)[^\n]*+"
    rf"|[ {HOLE}]++(?=\n)|'''[^'\n]*+''':? *+(?=\n))"
)
_SWITCH = re.compile(r"__[A-Z_]{3,30}__")

# What an unknown template was is told by where it stood. Straight after a sentence it was a note,
# straight before the first word of a paragraph a banner, and between the title and its verb a
# pronunciation. Anywhere else it may have been a word.
_HARMLESS_HOLE = re.compile(
    rf"{HOLE}(?:(?:(?<=[^\sA-Z][.!?]{HOLE})|(?<=[.!?][\"”)]{HOLE})){HOLE}*+(?=\s)"
    rf"|(?<=\n{HOLE}){HOLE}*+(?= ?'''|[A-Z][a-z ])"
    rf"|(?<=''' {HOLE})[ {HOLE}]++(?=\(|(?:is|was|are|were) ))"
)


def article_paragraphs(wikitext: str) -> list[str] | None:
    """The article's prose, with HOLE wherever words were lost; None if it nests too deeply."""
    if end := _END_MATTER.search(wikitext):
        wikitext = wikitext[: end.start()]
    # A tab marks preformatted lines from here on, as removals leave spaces at the start of others.
    text = f"\n{wikitext}\n".replace("\n ", "\n\t")
    text = _REFERENCE.sub("", _COMMENT.sub("", text))
    text = _NOT_PROSE.sub(_literal_or_hole, _LISTING_SECTION.sub("\n", text))
    if (expanded := expand_templates(text)) is None:
        return None
    text = _without_tables(expanded)
    text = _PICTURE.sub(lambda picture: "" if _FLOATS.search(picture[0]) else HOLE, text)
    text = _OTHER_LINE.sub("\n", _SWITCH.sub("", _BARE_LINK.sub(HOLE, text)))
    text = render_inline(_HARMLESS_HOLE.sub("", text))
    blocks = (block.replace("\n", " ").strip() for block in text.split("\n\n"))
    return [mark_loose_start(block) for block in blocks if any(end in block for end in ".!?")]


def _literal_or_hole(element: re.Match[str]) -> str:
    tag, content = element.groups()
    return content if tag in _LITERAL_TAGS and _PLAIN_WORDS.fullmatch(content) else HOLE


def _without_tables(text: str) -> str:
    """Tables nest, and one that a template closed is taken to end at the next heading."""
    if "{|" not in text:
        return text
    kept, start, depth = [], 0, 0
    for edge in _TABLE_EDGE.finditer(text):
        opens, closes = edge.groups()
        if opens:
            if not depth:
                kept.append(text[start : edge.start()])
            depth += 1
        elif depth:
            depth = depth - 1 if closes else 0
            start = edge.end()
    return "\n\n".join(kept if depth else [*kept, text[start:]])


def mark_loose_start(paragraph: str) -> str:
    """A paragraph that opens in lower case carries on from a formula, a list or a quotation."""
    return HOLE + paragraph if "a" <= paragraph[0] <= "z" else paragraph
