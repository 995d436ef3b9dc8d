"""Finds the `{{templates}}` in wikitext and decides what each one shows.

A template is rendered if it is known to carry words, and removed if it is known to carry none.
Any other leaves a HOLE: to lose a sentence is better than to learn a broken one.
"""

import re
from functools import lru_cache

from burble.reading import HOLE
from burble_build.sources.wikitext.inline import render_links
from burble_build.sources.wikitext.phrases import Arguments, Renderer, find_renderer

MAX_DEPTH = 40

_SILENT = re.compile(
    r"(?:sfn|efn|refn|[cn]ref|ref[ -]|note|inflation.fn|infobox|use |pp-|toc|clear).*"
    r"|.*(?:needed|inline|\?|stub)"
    r"|rp?|ref|harv|flagicon|#tag:ref|cn|fact|anchors?|shy|zwsp|wbr|-"
    r"|dead link|cbignore"
    r"|short description|main|see also|further|about|for|redirect|distinguish|other uses"
    r"|defaultsort|displaytitle|italic title|(?:good|featured) article|post-?nominals"
)
# Editors' remarks come under hundreds of names, but a bot dates them all the same way.
_DATED_REMARK = re.compile(r"\|\s*date\s*=\s*[A-Z][a-z]+ 20\d\d\s*(?:\||\Z)")
_SHOWN_FIELD = re.compile(r"\|\s*(?:text|title|1)\s*=")


def expand_templates(text: str) -> str | None:
    """Inner templates go first. Text that nests deeper than MAX_DEPTH is given up whole."""
    shown: list[str] = []
    starts: list[int] = []  # where in `shown` each open template begins
    for opened in text.split("{{"):
        if shown:
            if len(starts) == MAX_DEPTH:
                return None
            starts.append(len(shown))
        inside, *after_closings = opened.split("}}")
        shown.append(inside)
        for following in after_closings:
            if starts:
                start = starts.pop()
                shown[start:] = [_render("".join(shown[start:]))]
            else:
                shown.append(HOLE)
            shown.append(following)
    for unclosed in starts:
        shown[unclosed] = HOLE + shown[unclosed]
    return "".join(shown)


def _render(call: str) -> str:
    name = call[:80].partition("|")[0]
    if not name.startswith("#tag"):
        name = name.partition(":")[0]  # a parser function, such as formatnum:4200
    if render := _renderer(name):
        try:
            return "" if render is _silent else render(_arguments(call[len(name) + 1 :]))
        except (LookupError, ValueError):  # an argument is missing, or is not what it should be
            return HOLE
    return "" if _DATED_REMARK.search(call) and _wraps_no_words(call) else HOLE


def _wraps_no_words(call: str) -> bool:
    return not _SHOWN_FIELD.search(call) and all("=" in part for part in call.split("|")[1:])


def _silent(_: Arguments) -> str:
    return ""


@lru_cache(maxsize=4096)
def _renderer(written_name: str) -> Renderer | None:
    name = " ".join(written_name.replace("_", " ").lower().split())
    return find_renderer(name) or (_silent if _SILENT.fullmatch(name) else None)


def _arguments(text: str) -> Arguments:
    """By name, as in MediaWiki: the unnamed are called "1", "2" and so on. None is empty."""
    arguments, position = {}, 0
    for part in (render_links(text) if "[[" in text else text).split("|"):
        name, equals, value = part.partition("=")
        if not equals or "<" in name:
            position += 1
            name, value = str(position), part
        if value := value.strip():
            arguments[name.strip()] = value
    return arguments
