"""The text layer of a PDF, without the lines that head or foot its pages."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from burble.errors import SourceError
from burble.reading.formats.chats import log_documents
from burble.reading.formats.prose import paragraphs
from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.refusals import AS_TEXT
from burble.reading.stream import MAX_UNIT, MB, Stream
from burble.reading.tally import Tally

_EDGE = 2  # lines at the top and at the bottom of a page
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page )?(?:\d+|[ivxl]+)(?: ?(?:of|/) ?\d+)?\W*")


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    yield partial(_document, stream.whole(), options)


def _document(data: bytes, options: ReadOptions, tally: Tally) -> Iterator[Document]:
    pages = [list(filter(None, map(str.strip, page.split("\n")))) for page in _pages(data)]
    if not any(pages):
        raise SourceError("is a PDF of pictures, with no text layer; run it through OCR first")
    tally.dropped.update(["page without text"] * pages.count([]))
    edges = Counter(
        form for page in pages for form in set(map(_form, page[:_EDGE] + page[-_EDGE:]))
    )
    often = max(2, min(len(pages) // 3, 4))

    def is_running(line: str, at: int, lines: int) -> bool:
        is_repeated = edges[_form(line)] >= often or _PAGE_NUMBER.fullmatch(line)
        return bool(is_repeated) and not _EDGE <= at < lines - _EDGE

    lines = [
        line
        for page in pages
        for at, line in enumerate(page)
        if not is_running(line, at, len(page))
    ]
    text = "\n".join(lines)
    yield from log_documents(text, options, tally) or [paragraphs(text)]


def _form(line: str) -> str:
    return re.sub(r"[\d\s]+", "", line)


def _pages(data: bytes) -> list[str]:
    import pypdf  # the page fetches this only now

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages, size = [], 0
    try:
        for page in pypdf.PdfReader(io.BytesIO(data)).pages:
            pages.append(page.extract_text())
            if (size := size + len(pages[-1])) > MAX_UNIT:
                break
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError) as error:
        raise SourceError(f"is a locked PDF; open it and {AS_TEXT}") from error
    except Exception as error:  # pypdf meets damage with errors of many kinds
        raise SourceError(f"is a damaged or cut-off PDF; open it and {AS_TEXT}") from error
    if size > MAX_UNIT:
        raise SourceError(f"holds over {MAX_UNIT // MB} MB of text, the limit for a PDF")
    return pages
