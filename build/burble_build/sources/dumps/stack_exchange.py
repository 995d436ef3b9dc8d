"""`Posts.xml` and `Comments.xml` of a Stack Exchange dump. A post or a comment is a document."""

import re
from collections.abc import Iterator
from functools import partial

from burble.reading import html_paragraphs, markdown_paragraphs
from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.stream import Stream
from burble.reading.tally import DAMAGED, Tally
from burble_build.sources.dumps.elements import entries, entry_blocks, parse

# The dumps hold references to control characters, which XML forbids.
_FORBIDDEN = re.compile(r"&#x(?:0?[0-8BCEF]|1[0-9A-F]|FFF[EF]);", re.I)
_FIRST_PLANTED = 1_000_000_001  # since 2025 each dump has made-up posts, as a watermark


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    for block in entry_blocks(stream, "posts comments", b"/>\r\n", b"/>\n", b"</row>", b"/>"):
        yield partial(_posts, block, options.keep_code)


def _posts(block: bytes, keep_code: bool, tally: Tally) -> Iterator[Document]:
    for entry in entries(block, "<row "):
        tag = entry.partition("<")[0].rstrip()
        row = parse(f"<row {_FORBIDDEN.sub('', tag).removesuffix('>').removesuffix('/')}/>")
        if row is None:
            if tag.endswith("/>"):  # else the file was cut here, which is reported as such
                tally.dropped[DAMAGED] += 1
        elif row.get("DeletionDate"):
            tally.dropped["deleted"] += 1
        elif (number := row.get("Id", "")[:20]).isdecimal() and int(number) >= _FIRST_PLANTED:
            tally.dropped["planted"] += 1
        elif body := row.get("Body"):
            yield [row.get("Title", ""), *html_paragraphs(body, keep_code=keep_code)]
        elif comment := row.get("Text"):
            yield markdown_paragraphs(comment, keep_code=keep_code)
