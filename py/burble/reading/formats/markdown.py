"""Markdown as blogs use it. It is rendered, and then read like any other HTML."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from burble.reading.formats.html import html_paragraphs
from burble.reading.front_matter import front_matter_end
from burble.reading.holes import HOLE
from burble.reading.kinds import Item, ends_like_sentence

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SIGN = re.compile(r"^(?:#{1,6} \S|```|~~~\w)|\]\((?:https?:|[/.#])|\*\*\w[^*\n]{0,80}\*\*", re.M)
_HIDDEN_NOTE = re.compile(r"%%(?<!\S%%)[^%\n][^%]*+%%|<!--[^<>]*+>")

_LONGEST_SECTION = 500_000

_CODE_TAG = r"\{(?:%-?|\{[<%]) *(?:end|/)?(?:highlight|codeblock|comment|mermaid)\b"
# What site generators add to Markdown, and what stands for each once it is gone.
_EXTENSIONS = [
    # Obsidian's comments, which run to the end if they are not closed; its highlights and ids.
    (r"(?P<code>^```(?s:.*?)^```|`[^`\n]+`)|%%(?s:.*?)(?:%%|\Z)", r"\g<code>"),
    (r"==(?<![=\w]==)(?P<shown>[^=\s](?:[^=\n]*+))==(?!=)", r"\g<shown>"),
    (r"(?:^| )\^[\w-]+[ \t]*$|^[\w -]+:: .*|^(?:#[^\W\d][\w/-]*+[ \t]*+)++$", ""),
    (r"^(?P<bullet>[ \t]*[-*+] )\[[ xX/-]\] ", r"\g<bullet>"),
    (r"\{/\*(?s:.*?)(?:\*/\}|\Z)|^(?:import .* from .*|export (?:const|default) .*)", ""),  # MDX
    (r"\^\[[^\[\]]*+\]|\{::comment\}(?s:.*?)(?:\{:/\w*\}|\Z)", ""),
    (r"<%[^<>]*+>", HOLE),
    (r";base64,[\w+/=]++", ""),
    (r"\{%-? *comment *-?%\}(?s:(?!\{%-? *(?:end)?comment).)*+\{%-? *endcomment *-?%\}", ""),
    # A tag or shortcode that is spread over lines comes onto one.
    (r"^\{(?:%|\{[<%])[^{}\n]*+\n[^{}]*+\}(?<=[>%]\})\}?", "{% %}"),
    (rf"^{_CODE_TAG}[^{{}}\n]*+\}}.*{_CODE_TAG}.*", ""),
    (rf"^(?P<indent> *+){_CODE_TAG}.*", r"\g<indent>```"),
    (r"^\$\$[ \t]*$", "```"),
    (r"^(?:\{%.*%\}|\{\{[<%].*[>%]\}\}|:::.*|!!! .*|(?:> ?)+\[![\w-]+\].*)[ \t]*$", ""),
    (r"^\[\^[^\]\n]{1,40}\]:.*", ""),
    (r"\[\^[^\]\n]{1,40}\]|\{:[^{}\n]*+\}", ""),
    (r"!\[\[[^\[\]\n]*+\]\]", ""),
    (r"\[\[(?:[^\[\]|\n]*+\|)?(?P<shown>[^\[\]|#\n]*+)[^\[\]|\n]*+\]\]", r"\g<shown>"),
    (r"(?<=\]\()(?:\{\{[^{}\n]*+\}\}|\{%[^{}\n]*+\})", "/"),
    (r"\$(?<![\w$]\$)\$?[A-Za-z\\][^$\n]{0,200}(?<! )\$\$?(?!\w)", HOLE),
]


def is_markdown(head: str) -> bool:
    """Whether text with no telling name has front matter, or Markdown all through it."""
    signs = [sign[0][0] for sign in _SIGN.finditer(head)]
    # Hash signs alone may be comments, and links alone may be pasted into any list or chat.
    in_paragraphs = head.count("\n\n") * 8 >= head.count("\n") - 1
    telling = len(set(signs)) > 1 or "`" in signs or ("]" in signs and in_paragraphs)
    is_marked = telling and len(signs) > len(head) / 5000
    return is_marked or bool(front_matter_end(head) or _HIDDEN_NOTE.search(head))


def markdown_paragraphs(text: str, keep_code: bool = False) -> Iterator[str]:
    text = text[front_matter_end(text) :]
    for pattern, replacement in _EXTENSIONS:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    found = list(html_paragraphs("".join(map(_renderer().render, _sections(text))), keep_code))
    is_prose = keep_code or any(map(ends_like_sentence, found))
    return iter(found) if is_prose else map(Item, found)


def _sections(text: str) -> Iterator[str]:
    """A long text in parts, since the parser may need hundreds of bytes for each character."""
    start, fence = 0, ""
    while len(text) - start > _LONGEST_SECTION:
        limit = start + _LONGEST_SECTION
        gaps = (
            text.rfind(gap, limit - _LONGEST_SECTION // 2, limit) for gap in ("\n\n", "\n", ". ")
        )
        end = next((gap + 1 for gap in gaps if gap >= 0), limit)
        section = fence + text[start:end]
        yield section
        start, fence = end, "```\n" * (f"\n{section}".count("\n```") % 2)
    yield fence + text[start:]


@cache
def _renderer() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable(["table", "strikethrough"])
