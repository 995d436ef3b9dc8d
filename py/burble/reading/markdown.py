"""Markdown as blogs use it. It is rendered, and then read like any other HTML."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from burble.reading.holes import HOLE
from burble.reading.html import html_paragraphs
from burble.reading.kinds import Item, ends_like_sentence

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FRONT_MATTER = re.compile(
    r"\s*+(?:---[ \t]*\n(?=[\w#\"'-][^\n]*:|#|\n[\w-]+:).*?\n(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n.*?\n\+\+\+)"
    r"[ \t]*(?:\n|$)",
    re.DOTALL,
)
_SIGN = re.compile(r"^(?:#{1,6} \S|```|~~~\w)|\]\((?:https?:|[/.#])|\*\*\w[^*\n]{0,80}\*\*", re.M)

# What site generators add to Markdown, and what stands for each once it is gone.
_EXTENSIONS = [
    (r"^\{(?:%-?|\{[<%]) *(?:end|/)?(?:highlight|codeblock|comment)\b.*", "```"),
    (r"^\$\$[ \t]*$", "```"),
    (r"^(?:\{%.*%\}|\{\{[<%].*[>%]\}\}|:::.*|!!! .*|> ?\[!\w+\].*)[ \t]*$", ""),
    (r"^\[\^[^\]\n]{1,40}\]:.*", ""),
    (r"\[\^[^\]\n]{1,40}\]|\{:[^{}\n]*+\}", ""),
    (r"!\[\[[^\[\]\n]*+\]\]", ""),
    (r"\[\[(?:[^\[\]|\n]*+\|)?(?P<shown>[^\[\]|\n]*+)\]\]", r"\g<shown>"),
    (r"(?<=\]\()(?:\{\{[^{}\n]*+\}\}|\{%[^{}\n]*+\})", "/"),
    (r"\$(?<![\w$]\$)\$?[A-Za-z\\][^$\n]{0,200}(?<! )\$\$?(?!\w)", HOLE),
]


def is_markdown(head: str) -> bool:
    """Whether text with no telling name has front matter, or more than one Markdown construct."""
    signs = {sign[0][0] for sign in _SIGN.finditer(head)}
    return len(signs) > 1 or bool(signs & {"`", "]"}) or _FRONT_MATTER.match(head) is not None


def markdown_paragraphs(text: str, keep_code: bool = False) -> Iterator[str]:
    if front_matter := _FRONT_MATTER.match(text):
        text = text[front_matter.end() :]
    for pattern, replacement in _EXTENSIONS:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    found = list(html_paragraphs(_renderer().render(text), keep_code))
    is_prose = keep_code or any(map(ends_like_sentence, found))
    return iter(found) if is_prose else map(Item, found)


@cache
def _renderer() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable(["table", "strikethrough"])
