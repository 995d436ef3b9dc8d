"""One column of a CSV file, as spreadsheets really save them: any delimiter, titles on top."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

from burble.errors import SourceError
from burble.reading import decode
from burble_build.sources.formats.fields import choose_field, prose_rank, value_documents
from burble_build.sources.formats.task import Task
from burble_build.sources.options import ReadOptions
from burble_build.sources.stream import BLOCK_SIZE, MAX_UNIT, Stream

_DELIMITERS = ",;\t|"
_SAMPLE_ROWS = 200
_HEADING = re.compile(r"[^\W\d](?:[\w.#/()-]{0,29})(?: [\w#/()-]{1,20}){0,3}")

Row = list[str]


def looks_like_table(head: str) -> bool:
    """For a file whose name does not say: a row of headings, and rows as wide under it."""
    delimiter = _delimiter(head)
    rows = _sample(head, delimiter)
    width, share = _usual_width(rows)
    if width < 2 or share < 0.9 or len(rows) < 3:
        return False
    return (
        all(map(_HEADING.fullmatch, rows[0][1:]))
        and _HEADING.fullmatch(rows[0][0] or "id") is not None
    )


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    texts = (decode(block or b" ") for block in stream.blocks(b"\n", b"\r"))
    head = next(texts)
    lines = (line for text in chain([head], texts) for line in io.StringIO(text, newline=""))
    rows = _rows(lines, _delimiter(head[: 1 << 16]))
    sample = list(islice(rows, _SAMPLE_ROWS))
    column, first = _column(sample, options.field)
    cells: list[str] = []
    size = 0
    for row in chain(sample[first:], rows):
        cells += row[column : column + 1]
        size += 20 + sum(map(len, row))
        if size > BLOCK_SIZE:
            yield partial(value_documents, cells)
            cells, size = [], 0
    yield partial(value_documents, cells)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    csv.field_size_limit(MAX_UNIT)
    try:
        for row in csv.reader(lines, delimiter=delimiter or "\0", skipinitialspace=True):
            if any(map(str.strip, row)):
                yield row
    except csv.Error as error:
        raise SourceError(f"is not sound CSV: {error}") from error


def _sample(head: str, delimiter: str) -> list[Row]:
    return list(islice(_rows(io.StringIO(head, newline=""), delimiter), _SAMPLE_ROWS))


def _usual_width(rows: list[Row]) -> tuple[int, float]:
    """How many cells most rows have, and the share of rows that have so many."""
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    return width, widths[width] / max(len(rows), 1)


def _delimiter(head: str) -> str:
    """The one that gives rows of the most even width, or "" for a single column.

    `csv.Sniffer` counts characters, and so is misled by the commas of prose.
    """
    evenness = {"": 0.5}
    for delimiter in _DELIMITERS:
        rows = _sample(head, delimiter)
        width, share = _usual_width(rows)
        if width > 1:
            # A comma with a space after it is punctuation, unless the headings have one too.
            punctuates = head.count(delimiter + " ") == head.count(delimiter) and len(rows[0]) == 1
            evenness[delimiter] = 0 if punctuates else share
    return max(evenness, key=evenness.__getitem__)


def _column(sample: list[Row], wanted: str | None) -> tuple[int, int]:
    """Which column to read, and from which row. Without headings, columns go by number."""
    width, _ = _usual_width(sample)
    filled = [sum(bool(cell.strip()) for cell in row) for row in sample]
    # Rows of titles, above the headings, fill one or two cells.
    least = max(min(2, max(filled, default=0)), (max(filled, default=0) + 1) // 2 + (width > 3))
    top = next((at for at, row in enumerate(sample) if filled[at] >= least), 0)
    headings = [cell.strip() for cell in sample[top]] if sample else []
    named = wanted is not None and wanted.casefold() in map(str.casefold, headings)
    if named or not any(prose_rank([cell]) == 2 or cell.isdigit() for cell in headings):
        top += 1
    else:
        headings = [""] * width
    names = [
        heading if heading and heading not in headings[:at] else str(at + 1)
        for at, heading in enumerate(headings)
    ]
    if wanted and not named and wanted.isdecimal() and 0 < int(wanted) <= len(names):
        return int(wanted) - 1, top
    columns = {
        name: [row[at] for row in sample[top:] if at < len(row)] for at, name in enumerate(names)
    }
    return 0 if len(names) == 1 and not wanted else names.index(
        choose_field(columns, wanted, "column")
    ), top
