"""The settings at the top of a post, and the settings files of site generators."""

import json
import re
import tomllib
from typing import Any

from burble.reading.published import key_of

Settings = dict[str, Any]

LARGEST = 1 << 18  # characters that are parsed

_FENCED = re.compile(
    r"""\s*+ (?:<!--[^<>]*+>\s*+)?
        (?: ---(?:yaml|json|js)?[ \t]*\n
                 (?=(?:[ \t]*+(?:\#.*)?\n)*+[ \t]*+(?:\{|["']?[\w-]+(?:\ [\w-]+)?["']?\ *:))
                 (?P<yaml>(?s:.*?)) \n[ \t]*(?:---|\.\.\.)
               | (?:\+\+\+|---toml)[ \t]*\n (?P<toml>(?s:.*?)) \n(?:\+\+\+|---)
               | (?P<json> \{[ \t]*\n[ \t]*"(?s:.*?)\n\} | \{.*\}(?=\n\n) ) (?=\s*\n[^\s{\[,\]"]) )
        [ \t]*(?:\n|$)""",
    re.VERBOSE,
)
# Pelican and Hexo need no fence.
_KNOWN = r"(?i:title|date|modified|status|slug|draft|tags|category|authors?|summary|lang|template)"
_VALUE = r":.*\n(?:[ \t]+\S.*\n)*+"
_BARE = re.compile(
    r"\s*+(?=(?:.+\n){0,20}?(?i:title|status):)(?=(?:.+\n){0,20}?(?i:date|status|slug|draft|tags):)"
    rf"(?:[A-Za-z][\w-]*{_VALUE}){{0,30}}{_KNOWN}{_VALUE}(?:[\w-]+: \S+\n)*+(?:---\n)?"
)
_FIELD = re.compile(r"""^[ \t]*"?([\w-]+)"?[ \t]*[:=][ \t]*(.*?),?(?: +#.*)?$""", re.M)
# reStructuredText, Org, AsciiDoc and Pelican's HTML.
_OTHER_FIELD = re.compile(
    r"""^(?::|#\+)([\w-]+):[ \t]+(.+)|<meta name=["'](status|draft)["'] content=["'](\w+)""", re.M
)


def front_matter_end(text: str) -> int:
    """Where the post itself begins."""
    found = _FENCED.match(text, 0, LARGEST) or _BARE.match(text, 0, LARGEST)
    return found.end() if found else 0


def front_matter(text: str) -> Settings:
    if fenced := _FENCED.match(text, 0, LARGEST):
        language = fenced.lastgroup or ""
        return parse_settings(fenced[language], language)
    if end := front_matter_end(text):
        return _by_line(text[:end])
    found = _OTHER_FIELD.findall(text, 0, 2000)
    return {key_of(each[0] or each[2]): each[1] or each[3] for each in found}


def parse_settings(text: str, language: str) -> Settings:
    """With keys as `key_of` gives them. A slip in the syntax must not publish a draft."""
    import yaml

    try:
        if language in ("json", "toml"):
            parsed = json.loads(text) if language == "json" else tomllib.loads(text)
        else:
            parsed = yaml.load(text, yaml.BaseLoader)  # text, lists and mappings only
    except (ValueError, RecursionError, yaml.YAMLError):
        parsed = None
    return as_settings(parsed) or _by_line(text)


def as_settings(value: object) -> Settings:
    return {key_of(key): each for key, each in value.items()} if isinstance(value, dict) else {}


def _by_line(text: str) -> Settings:
    return {key_of(key): value for key, value in _FIELD.findall(text)}
