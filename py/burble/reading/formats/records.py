"""JSON Lines, and the records in a JSON file, however deep they lie."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from burble.errors import SourceError
from burble.reading.decoding import text_of
from burble.reading.formats import exports
from burble.reading.formats.exports import OPENING, SAMPLE, Plan, Record, known_exports, plan_for
from burble.reading.formats.fields import DEEPEST_FIELD, choice_error, flattened, prose_rank
from burble.reading.formats.task import Document, Task
from burble.reading.options import ReadOptions
from burble.reading.stream import Stream
from burble.reading.tally import DAMAGED, Tally

_HEAD_SIZE = 1 << 20
_RECORD_LINES = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?!\[).*+\n(?:.*+\n){0,9}?\{\s*\".*\},?\s*$", re.M
)
_SCRIPT = re.compile(r"\s*(?:window\.YTD\.(\w+)|Grailbird)\.[\w.]+\s*=\s*")
_X_POSTS = ("tweets", "tweet", "note_tweet", None)
_NOT_WRITING = re.compile(r"(?i)_?(?:comments|replies|drafts|trash|deleted|private|dms|likes)")
_MESSAGES = re.compile(r"(?i)message|chat|conversation")
_SPACE = re.compile(r"[\s,;]*")


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    if _RECORD_LINES.match(stream.peek(_HEAD_SIZE).replace(b"\r", b"\n")):
        blocks = stream.blocks(b"\n", b"\r")
        first = next(blocks)
        plan = plan_for(list(json_lines(first, Tally())), options, "field")
        yield from (partial(_line_documents, block, plan) for block in chain([first], blocks))
        return
    text, others = text_of(stream.whole()), []
    if script := _SCRIPT.match(text):
        if script[1] not in _X_POSTS:
            raise SourceError(f"is an X archive's {script[1]}, not its posts; give tweets.js")
        others = [stream.beside(name) for each in known_exports() for name in each.withheld_in]
    yield partial(_file_documents, text, list(filter(None, others)), stream.found, options)


def _line_documents(block: bytes, plan: Plan, tally: Tally) -> Iterator[Document]:
    return plan.documents(json_lines(block, tally), tally)


def json_lines(block: bytes, tally: Tally) -> Iterator[Record]:
    for line in filter(str.strip, text_of(block).replace("\r", "\n").split("\n")):
        try:
            value = json.loads(line.rstrip(", "), strict=False)
        except (ValueError, RecursionError):
            tally.dropped[DAMAGED] += 1
        else:
            yield from _as_records(value if isinstance(value, list) else [value])


def _file_documents(
    text: str, withheld: list[str], is_found: bool, options: ReadOptions, tally: Tally
) -> Iterator[Document]:
    document = _parsed(text)
    name, records, options = _records(document, is_found, options, tally)
    plan = plan_for(records, options, "field", is_chat=bool(_MESSAGES.search(name)))
    hidden = (record for other in withheld for record in _as_records(_parsed(other)))
    openings = frozenset(exports.text_of(plan.export, record)[:OPENING] for record in hidden)
    members = exports.members_of(plan.export, document)
    return replace(plan, withheld=openings, members=members).documents(records, tally)


def _parsed(text: str) -> object:
    """Several values, one after another, are a list."""
    decoder, values = json.JSONDecoder(strict=False), []
    start = _SCRIPT.match(text)
    at = start.end() if start else 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            value, at = decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise SourceError(f"is damaged or cut-off JSON, at line {error.lineno}") from error
    except (ValueError, RecursionError) as error:
        raise SourceError("is JSON that is nested too deeply, or has too long a number") from error
    if len(values) == 1:
        return values[0]
    return [each for value in values for each in (value if isinstance(value, list) else [value])]


def _records(
    document: object, is_found: bool, options: ReadOptions, tally: Tally
) -> tuple[str, list[Record], ReadOptions]:
    """With the name of their list, and options whose field is named as within a record."""
    for export in known_exports():
        found = _as_records(exports.search(export.records, document)) if export.records else []
        if export.fits(found):
            return "", found, options
    if exports.search("type == 'saved_messages' || cells[0].cell_type || [0].mapping", document):
        raise SourceError(
            "is private notes, a notebook or a talk with a chatbot; "
            "save what you want learnt as text"
        )
    top = _as_records(document if isinstance(document, list) else [document])
    lists = dict(_lists(document, (), tally))
    if isinstance(document, list) and (_rank(top) == 2 or not any(map(_rank, lists.values()))):
        return "", top, options
    wanted = options.field or ""
    for name, records in lists.items():
        if wanted == name or wanted.startswith(f"{name}."):
            return name, records, replace(options, field=wanted[len(name) + 1 :] or None)
    ranks = {name: _rank(records) for name, records in lists.items()}
    best = [name for name, rank in ranks.items() if rank == max([1, *ranks.values()])]
    if len(best) > 1:
        raise choice_error("has prose in the lists {}; choose one with --field", best)
    if best and not (wanted and wanted in dict(flattened(document))):
        return best[0], lists[best[0]], options
    if is_found or not any(chain.from_iterable(map(flattened, top))):
        raise SourceError("is settings or data, not a list of writing")
    return "", top, options


def _lists(
    value: object, path: tuple[str, ...], tally: Tally
) -> Iterator[tuple[str, list[Record]]]:
    """Each list inside, by its path. Those at one place in several records are one list."""
    parents = [
        each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)
    ]
    inner: dict[str, list[object]] = {}
    is_list = set()
    for parent in parents if len(path) < DEEPEST_FIELD else []:
        shapes = {tuple(each) if isinstance(each, dict) else () for each in parent.values()}
        if (
            len(parent) > 1 and len(shapes) == 1 and shapes != {()} and any(map(_has_digit, parent))
        ):  # records by their ids
            parent = {"*": list(parent.values())}
        for name, each in parent.items():
            if isinstance(each, list | dict):
                inner.setdefault(name, []).extend(each if isinstance(each, list) else [each])
                is_list.update([name] * isinstance(each, list))
    for name, values in inner.items():
        if _NOT_WRITING.fullmatch(name):
            tally.dropped["comment or draft"] += len(values)
            continue
        if name in is_list:
            yield ".".join((*path, name)), _as_records(values)
        yield from _lists(values, (*path, name), tally)


def _has_digit(key: str) -> bool:
    return any(map(str.isdigit, key)) or "-" in key


def _rank(records: list[Record]) -> int:
    values: dict[str, list[str]] = {}
    for name, value in chain.from_iterable(map(flattened, records[:SAMPLE])):
        values.setdefault(name, []).append(value)
    return max(map(prose_rank, values.values()), default=0)


def _as_records(values: object) -> list[Record]:
    """A bare text is a record too, and so is a row without headings."""
    return [_as_record(value) for value in values] if isinstance(values, list) else []


def _as_record(value: object) -> Record:
    if isinstance(value, list):
        return {str(number): each for number, each in enumerate(value, 1)}
    return value if isinstance(value, dict) else {"text": value}
