"""`Posts.xml` and `Comments.xml` of a Stack Exchange dump. A post or a comment is a document."""

import re
from collections.abc import Iterator
from functools import partial

from burble.reading import html_paragraphs, markdown_paragraphs
from burble_build.sources.formats.elements import entries, entry_blocks, parse
from burble_build.sources.formats.task import Document, Task
from burble_build.sources.options import ReadOptions
from burble_build.sources.stream import Stream

# The dumps hold references to control characters, which XML forbids.
_FORBIDDEN = re.compile(r"&#x(?:0?[0-8BCEF]|1[0-9A-F]|FFF[EF]);", re.I)
_ADDRESSEE = re.compile(r"\A(?:@\S+\s+(?:[-–—:,]+\s+)?)+")


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    for block in entry_blocks(stream, "posts comments", b"/>\r\n", b"/>\n", b"</row>", b"/>"):
        yield partial(_posts, block, options.keep_code)


def _posts(block: bytes, keep_code: bool) -> Iterator[Document | None]:
    for entry in entries(block, "<row "):
        tag = entry.partition("<")[0].rstrip()
        row = parse(f"<row {_FORBIDDEN.sub('', tag).removesuffix('>').removesuffix('/')}/>")
        if row is None:
            if tag.endswith("/>"):  # else the file was cut here, which is reported as such
                yield None
        elif body := row.get("Body"):
            yield [row.get("Title", ""), *html_paragraphs(body, keep_code=keep_code)]
        elif comment := row.get("Text"):
            yield markdown_paragraphs(_ADDRESSEE.sub("", comment), keep_code=keep_code)
