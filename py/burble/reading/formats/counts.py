"""Tables of n-gram counts: Google Books' own files, and plain CSV or TSV.

    2009, 2012   ngram TAB year TAB matches TAB volumes      (a row a year)
    2020         ngram TAB year,matches,volumes TAB ...
    plain        ngram,count                                 (headings and more columns optional)

Each n-gram leaves as one line, "token token token TAB count", in Burble's own tokens.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain, pairwise
from typing import NamedTuple

from burble.errors import SourceError
from burble.model.tables import ORDERS
from burble.reading.characters import plain_characters
from burble.reading.decoding import text_of
from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.privacy import is_private
from burble.reading.stream import Stream
from burble.reading.tally import DAMAGED, Tally
from burble.text import TERMINALS, is_word, tokenize

START_MARK, END_MARK = "_START_", "_END_"

_HEAD_SIZE = 1 << 16
_FEWEST_ROWS = 4  # to tell a table by, if it has no headings
_SKEW = 50  # the commonest n-gram against the rarest; stars, ages and years are never so far apart

_ROW = re.compile(r"\S\t\d+$", re.MULTILINE)
# As spreadsheets write them too: 1,200 and 1 200 and 1200.0 and 1.2E+03.
_COUNT = re.compile(
    r"\d{1,15}(?:\.0)?|\d{1,3}(?:[,\s]\d{3}){1,4}|\d(?:\.\d+)?[eE]\+?(?:0?\d|1[0-4])"
)
_YEAR = r"(?:1[4-9]|20)\d\d"
_ROW_A_YEAR = re.compile(rf"([^\t]+)\t{_YEAR}\t(\d{{1,15}})(?:\t\d+){{1,2}}")
_ALL_YEARS = re.compile(rf"[^\t]+(?:\t{_YEAR},\d{{1,15}},\d+)++")
_MATCHES = re.compile(r"\t\d+,(\d+)")
_NGRAM_HEADING = re.compile(r"(?:n|[1-5]|uni|bi|tri)?[-_ ]?grams?|words?|tokens?|phrase")
_COUNT_HEADING = re.compile(r"(?:(?:match|total)[_ ])?counts?|freq(?:uency)?|occurrences|matches")

_TAGS = "NOUN|VERB|ADJ|ADV|PRON|DET|ADP|NUM|CONJ|PRT|ROOT|X"
_TAGGED = re.compile(rf"_(?:{_TAGS})_?(?!\S)|\S_\._?(?!\S)|_\._|=>")
_CLITIC = r"(?:n't|' ?(?:s|t|m|d|re|ve|ll))(?!\S)"
_SPLIT_WORD = re.compile(rf"(?<=[^\W_]) (?:{_CLITIC}|- (?=[^\W_]))", re.IGNORECASE)
# Part of a word, a straight quote, of which too little is seen to tell its direction, or markup.
_FRAGMENT = re.compile(rf"""(?<!\S)(?:{_CLITIC}|[-'](?!\S))|["<>\ufffd]""", re.IGNORECASE)
_OTHER_MARKS = {"<s>": START_MARK, "<S>": START_MARK, "</s>": END_MARK, "</S>": END_MARK}


class Row(tuple[str]):
    """A document that is one n-gram and its count. It is neither cleaned nor deduplicated."""

    __slots__ = ()


class _Layout(NamedTuple):
    delimiter: str
    ngram_column: int = 0
    count_column: int | None = 1  # None where each further column is a year
    headed: bool = False


def is_rows(batch: str) -> bool:
    """Whether any line of `batch` is a row of counts."""
    return "\t" in batch and _ROW.search(batch) is not None


def is_table_of_counts(head: str) -> bool:
    """It takes Google's layout, headings that say so, or rows that are plainly n-grams."""
    lines = _first_lines(head)
    if not lines or (layout := _layout(lines)) is None:
        return False
    rows = [_parse(line, layout) for line in lines[layout.headed :]]
    sound = [row for row in rows if row and len(row[0].split()) <= ORDERS[-1]]
    if not sound or len(sound) < 0.95 * len(rows):
        return False
    if layout.headed or layout.count_column is None:
        return True
    if layout.count_column == 2:  # an n-gram comes again for each of its years
        return len(dict(sound)) < len(sound)
    return _look_like_ngrams(sound)


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    blocks = stream.blocks(b"\n")
    head = next(blocks).lstrip()
    lines = _first_lines(text_of(head[:_HEAD_SIZE]))
    if not lines or (layout := _layout(lines)) is None:
        raise SourceError("is not a table of counts: each row needs an n-gram and then a number")
    for block in chain([head.partition(b"\n")[2] if layout.headed else head], blocks):
        yield partial(_documents, block, layout, options.keep_private)


def _documents(
    block: bytes, layout: _Layout, keep_private: bool, tally: Tally
) -> Iterator[Document]:
    counts: Counter[str] = Counter()
    for line in filter(None, map(str.rstrip, text_of(block).split("\n"))):
        if row := _parse(line, layout):
            counts[row[0]] += row[1]
        else:
            tally.dropped[DAMAGED] += 1
    for ngram, count in (+counts).items():
        if _TAGGED.search(ngram):
            tally.dropped["part of speech"] += 1
        elif not keep_private and is_private(ngram):
            tally.dropped["private"] += 1
        elif tokens := _tokens(ngram):
            yield Row([f"{' '.join(tokens)}\t{count}"])
        else:
            tally.dropped["fragment"] += 1


def _tokens(ngram: str) -> list[str]:
    """Burble's tokens for an n-gram that lies within one sentence, or none."""
    words = plain_characters(ngram).replace("’", "'").split()
    text = " ".join(_OTHER_MARKS.get(word, word) for word in words)
    text = _SPLIT_WORD.sub(lambda split: split[0].replace(" ", ""), text)
    if _FRAGMENT.search(text):
        return []
    tokens = [token for word in text.split() for token in _split(word)]
    if len(tokens) > 1 and tokens[0] in TERMINALS and tokens[1][0].isalnum():
        tokens[0] = START_MARK
    if len(tokens) > 1 and tokens[-1] == END_MARK and is_word(tokens[-2]):
        tokens.insert(-1, ".")  # the writers stop at a mark
    straddles = any(
        token == END_MARK or after == START_MARK or (token in TERMINALS and after[0].isalnum())
        for token, after in pairwise(tokens)
    )
    return [] if straddles else tokens


@lru_cache(1 << 16)
def _split(word: str) -> list[str]:
    return tokenize(word, finished=False)


def _first_lines(head: str) -> list[str]:
    """The last line may be cut short, unless the file is plainly all there."""
    whole = head.rpartition("\n")[0] if len(head) > _HEAD_SIZE // 8 else head
    return list(filter(None, map(str.rstrip, whole.split("\n", 500)[:500])))


def _layout(lines: list[str]) -> _Layout | None:
    if _ALL_YEARS.fullmatch(lines[0]):
        return _Layout("\t", count_column=None)
    if all(map(_ROW_A_YEAR.fullmatch, lines[:_FEWEST_ROWS])):
        return _Layout("\t", count_column=2)
    for delimiter in "\t,;":
        names = [cell.strip().lower() for cell in _cells(lines[0], delimiter)]
        ngrams = [at for at, name in enumerate(names) if _NGRAM_HEADING.fullmatch(name)]
        counts = [at for at, name in enumerate(names) if _COUNT_HEADING.fullmatch(name)]
        if ngrams and counts:
            return _Layout(delimiter, ngrams[0], counts[0], headed=True)
        if _parse(lines[0], _Layout(delimiter)):
            return _Layout(delimiter)
    return None


def _parse(line: str, layout: _Layout) -> tuple[str, int] | None:
    if layout.count_column is None:
        if not _ALL_YEARS.fullmatch(line):
            return None
        return line.partition("\t")[0], sum(map(int, _MATCHES.findall(line)))
    cells = _cells(line, layout.delimiter)
    if len(cells) <= max(layout.ngram_column, layout.count_column):
        return None
    ngram, count = cells[layout.ngram_column].strip(), cells[layout.count_column].strip()
    if not ngram or not _COUNT.fullmatch(count):
        return None
    return ngram, int(count) if count.isdecimal() else round(float(re.sub(r"[,\s]", "", count)))


def _cells(line: str, delimiter: str) -> list[str]:
    """Between tabs a quote is a token like any other."""
    if delimiter == "\t" or '"' not in line:
        return line.split(delimiter)
    try:
        return next(csv.reader([line], delimiter=delimiter))
    except csv.Error:
        return []


def _look_like_ngrams(rows: list[tuple[str, int]]) -> bool:
    """Unlike names and titles, most have no capital, and they overlap or are very unequal."""
    ngrams = [tuple(ngram.split()) for ngram, _ in rows]
    counts = [count for _, count in rows]
    small = [ngram for ngram, _ in rows if ngram.islower()]
    if len(rows) < _FEWEST_ROWS or 2 * len(small) < len(rows) or len(set(ngrams)) < 0.9 * len(rows):
        return False
    prefixes = {ngram[:-1] for ngram in ngrams if len(ngram) > 1}
    overlapping = sum(ngram[1:] in prefixes for ngram in ngrams)
    return 3 * overlapping >= len(rows) or max(counts) >= _SKEW * max(min(counts), 1)
