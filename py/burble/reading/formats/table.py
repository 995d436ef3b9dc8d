"""One column of a CSV file, as spreadsheets really save them: any delimiter, titles on top."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from burble.errors import SourceError
from burble.reading.decoding import text_of
from burble.reading.formats.exports import Plan, Record, plan_for
from burble.reading.formats.fields import prose_rank
from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.stream import BLOCK_SIZE, MAX_UNIT, Stream
from burble.reading.tally import DAMAGED, Tally

MAX_COLUMNS = 5000

_DELIMITERS = ",;\t|"
_ONE_COLUMN = "\x1f"  # a delimiter that text does not hold
_HEAD_SIZE = 1 << 16
_SAMPLE_ROWS = 200
# Files with tabs are often written without quoting, so that a cell may open with a quotation.
_QUOTE_AS_TEXT = re.compile(r'(?:^|[\t|])"[^"\t\n]++"[^"\t\r\n|]', re.M)
_HEADING = re.compile(r"[^\W\d][\w#/()-]{0,29}(?:[ .][\w#/()-]{1,20}){0,2}")
_IN_NUMBER = re.compile(r"(?<=\d), (?=\d{3}\b)")

Row = list[str]


def looks_like_table(head: str) -> bool:
    """For a file whose name does not say: a row of headings, and rows as wide under it."""
    if not any(delimiter in head[:200] for delimiter in _DELIMITERS):
        return False
    rows = _sample(head, _delimiter(head))
    width, share = _usual_width(rows)
    headed = all(_HEADING.fullmatch(cell) for cell in rows[0] if cell) if rows else False
    return headed and len(rows[0]) == width > 1 and share >= 0.9 and len(rows) > 2


def may_have_column(head: str, name: str) -> bool:
    """Whether a file that is not plainly a table can be the one that `--field` is meant for."""
    heading = rf'(?:^|[{_DELIMITERS}]) *"?{re.escape(name)}"? *(?:[{_DELIMITERS}\r]|$)'
    return name.isdecimal() or bool(re.search(heading, head[:2000], re.I | re.M))


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    texts = (text_of(block) for block in stream.blocks(b"\n", b"\r"))
    head = next(texts)
    lines = (line for text in chain([head], texts) for line in io.StringIO(text, newline=""))
    delimiter = _delimiter(head[:_HEAD_SIZE])
    quoted = delimiter in ",;" or not _QUOTE_AS_TEXT.search(head, 0, _HEAD_SIZE)
    rows = _rows(lines, delimiter, quoted, strict=True)
    sample = list(islice(rows, _SAMPLE_ROWS))
    names, first = _headings(sample, options.field)
    if len(names) == 1 and not options.field:
        options = replace(options, field=names[0])
    elif (wanted := options.field or "") not in names and wanted.isdecimal():
        options = replace(
            options, field=names[int(wanted) - 1] if 0 < int(wanted) <= len(names) else wanted
        )
    records = [dict.fromkeys(names, ""), *_records(sample[first:], names, delimiter)]
    plan = plan_for(records, options, "column")
    block: list[Row] = []
    size = 0
    for row in chain(sample[first:], rows):
        block.append(row)
        size += 20 + sum(map(len, row))
        if size > BLOCK_SIZE:
            yield partial(_documents, block, names, delimiter, plan)
            block, size = [], 0
    yield partial(_documents, block, names, delimiter, plan)


def _documents(
    rows: list[Row], names: list[str], delimiter: str, plan: Plan, tally: Tally
) -> Iterator[Document]:
    # Only in the last column can it be told which cell a stray delimiter has cut.
    can_rejoin = plan.field == names[-1]
    whole = [row for row in rows if can_rejoin or not any(row[len(names) :])]
    tally.dropped.update([DAMAGED] * (len(rows) - len(whole)))
    return plan.documents(_records(whole, names, delimiter), tally)


def _records(rows: list[Row], names: list[str], delimiter: str) -> Iterator[Record]:
    """The last cell gets back what an unquoted delimiter cut off it."""
    last = len(names) - 1
    for row in rows:
        record = dict(zip(names, row, strict=False))
        if len(row) > len(names):
            rejoined = f"{delimiter} ".join(filter(None, row[last:]))
            record[names[last]] = _IN_NUMBER.sub(",", rejoined)
        yield record


def _rows(lines: Iterable[str], delimiter: str, quoted: bool, strict: bool) -> Iterator[Row]:
    """The rows that are not blank. If `strict`, a stray quote is an error: it would join rows."""
    csv.field_size_limit(MAX_UNIT)
    quote = '"' if quoted else None
    reader = csv.reader(
        lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=strict
    )
    try:
        for row in reader:
            if strict and len(row) > MAX_COLUMNS:
                raise csv.Error(f"over {MAX_COLUMNS:,} columns")
            if any(map(str.strip, row)):
                yield row
    except csv.Error as error:
        raise SourceError(f"is not sound CSV at line {reader.line_num}: {error}") from error


def _sample(head: str, delimiter: str) -> list[Row]:
    rows = _rows(io.StringIO(head, newline=""), delimiter, quoted=True, strict=False)
    return list(islice(rows, _SAMPLE_ROWS))


def _usual_width(rows: list[Row]) -> tuple[int, float]:
    """How many cells most rows have, and the share of rows that have so many."""
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    return width, widths[width] / max(len(rows), 1)


def _delimiter(head: str) -> str:
    """The one that gives rows of the most even width.

    `csv.Sniffer` counts characters, and so is misled by the commas of prose.
    """
    evenness = {_ONE_COLUMN: 0.0}
    for delimiter in _DELIMITERS:
        rows = _sample(head, delimiter)
        width, share = _usual_width(rows)
        # A mark that always has a space after it is punctuation, unless the first row has it too.
        spaced = head.count(f"{delimiter} ") == head.count(delimiter)
        if width > 1 and not (spaced and len(rows[0]) != width):
            evenness[delimiter] = share - spaced / 10
    return max(evenness, key=evenness.__getitem__)


def _headings(sample: list[Row], wanted: str | None) -> tuple[list[str], int]:
    """The columns' names, and the first row under them. Without headings, columns go by number."""
    top = _first_full_row(sample)
    headings = [cell.strip() for cell in sample[top]] if sample else [""]
    named = wanted is not None and wanted.casefold() in map(str.casefold, headings)
    if named or not any(prose_rank([cell]) == 2 or cell.isdigit() for cell in headings):
        top += 1
    else:
        headings = [""] * len(headings)
    names = [
        heading if heading and heading not in headings[:at] else str(at + 1)
        for at, heading in enumerate(headings)
    ]
    return names, top


def _first_full_row(sample: list[Row]) -> int:
    """Rows of titles fill fewer cells than those below. An index column has no heading."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in sample]
    usual = sorted(filled)[len(filled) // 2] if filled else 0
    if sample and len(sample[0]) > 1 and all(map(_HEADING.fullmatch, sample[0])):
        return 0  # headings, though unquoted commas may make most rows wider
    return next((at for at, row in enumerate(sample) if filled[at] + (not row[0]) >= usual), 0)
