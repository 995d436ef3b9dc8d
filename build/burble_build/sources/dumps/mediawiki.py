"""MediaWiki XML dumps of any schema: the last revision of each article."""

import re
from collections.abc import Iterator
from functools import partial

from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.stream import BLOCK_SIZE, Stream
from burble.reading.tally import DAMAGED, Tally
from burble_build.sources.dumps.elements import entries, entry_blocks, parse
from burble_build.sources.wikitext import article_paragraphs

_NAMESPACE = re.compile(r"<namespace key=.(-?\d+)[^<>]*>([^<>]+)</namespace>")
_NOT_ARTICLE = re.compile(r"<redirect\b|<ns>\s*[^0\s]")
_REDIRECT = re.compile(r"\s*#\w+:?\s*\[\[")
_CATEGORY = "14"
# For an old dump that has lost its header.
_USUAL_NAMESPACES = re.compile(r"(?:\w+ )?[Tt]alk|User|Wikipedia|File|Image|Template|Category|Help")


def tasks(stream: Stream, _: ReadOptions) -> Iterator[Task]:
    header = stream.peek(BLOCK_SIZE).partition(b"<page>")[0].decode(errors="replace")
    namespaces = dict(_NAMESPACE.findall(header))
    for block in entry_blocks(stream, "mediawiki", b"</page>"):
        yield partial(_articles, block, namespaces)


def _articles(block: bytes, namespaces: dict[str, str], tally: Tally) -> Iterator[Document]:
    for entry in entries(block, "<page>"):
        content, closed, _ = entry.rpartition("</page>")
        about = content.partition("<revision")[0]
        if not closed or _NOT_ARTICLE.search(about):
            continue
        latest = content[max(content.rfind("<revision"), len(about)) :]
        if (page := parse(f"<page>{about}{latest}</page>")) is None:
            tally.dropped[DAMAGED] += 1
            continue
        prefix, colon, _ = page.findtext("title", "").partition(":")
        if colon and (prefix in namespaces.values() or _USUAL_NAMESPACES.fullmatch(prefix)):
            continue
        wikitext = page.findtext("revision/text")
        if wikitext and not _REDIRECT.match(wikitext):
            if (category := namespaces.get(_CATEGORY, "Category")) != "Category":
                wikitext = wikitext.replace(f"[[{category}:", "[[Category:")
            if (paragraphs := article_paragraphs(wikitext)) is None:
                tally.dropped[DAMAGED] += 1
            else:
                yield paragraphs
