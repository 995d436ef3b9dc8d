"""The parent's share of reading: sources to small jobs, with as little work per byte as can be."""

import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from burble.errors import SourceError
from burble.reading import Tally
from burble_build.sources.archives import (
    DAMAGE,
    MAX_LAYERS,
    BombError,
    Expansion,
    plain_name,
    unpack,
)
from burble_build.sources.formats import DRAFT, READERS, DraftError, settle_format
from burble_build.sources.formats.prose import STREAMED
from burble_build.sources.formats.task import Task
from burble_build.sources.opening import Meter, Progress, list_sources, open_source
from burble_build.sources.options import ReadOptions
from burble_build.sources.stream import Stream

# A folder also holds code, styles, settings and keys, which are text but not writing. A name with
# no suffix of letters passes, as do wiki_00 and articles1.xml-p1p41242.
_SUFFIX = re.compile(r"\.[a-z][a-z0-9]*")
_READ_IN_FOLDERS = re.compile(
    r"\.(?:te?xt|utf8|md|markdown|mdx|mdown|mkd|[qr]md|x?html?|xml|[ct]sv|(?:nd)?jsonl?|epub"
    r"|zip|tar|tgz|tbz2?|txz)"
)
_NEVER_WRITING = re.compile(
    r"(?:licen[cs]e|copying|cname|robots|requirements|(?:make|gem|rake|docker|proc)file|id_\w+)"
    r"(?:\.txt|\.md)?"
)


@dataclass(frozen=True)
class Job:
    task: Task
    name: str
    optional: bool
    continues: bool  # a later block of a plain text, so not a new document


def jobs(
    sources: Sequence[str], options: ReadOptions, tally: Tally, progress: Progress | None
) -> Generator[Job, None, None]:
    files, size = list_sources(sources)
    meter = Meter(progress, size)
    for source, paths in zip(sources, files, strict=True):
        skipped_before = len(tally.skipped)
        job = None
        for stream, expansion in open_source(source, paths, meter, tally):
            for job in _stream_jobs(stream, expansion, options, tally):
                yield job
        reasons = tally.skipped[skipped_before:]
        one_of_many = len(sources) > 1 and reasons == [f"{Path(source)} {DRAFT}."]
        if job is None and not one_of_many:
            first = f" Of {len(reasons)} skipped, the first: {reasons[0]}" if reasons else ""
            raise SourceError(f"{source} holds no text file.{first}")


def _stream_jobs(
    stream: Stream, expansion: Expansion, options: ReadOptions, tally: Tally, layers: int = 0
) -> Iterator[Job]:
    """Readers say what is wrong without the name, as in "is empty". It is added here."""
    begun = False
    try:
        for job in _unpacked_jobs(stream, expansion, options, tally, layers):
            begun = True
            yield job
    except _NamedError:
        raise
    except (SourceError, *DAMAGE) as error:
        expansion.broken |= not isinstance(error, SourceError)
        message = f"{stream.name} {_cause(error)}."
        # Only a file of which nothing was taken can be said to be skipped.
        optional = stream.optional or isinstance(error, DraftError)
        if begun or not optional or isinstance(error, BombError):
            raise _NamedError(message) from error
        tally.skipped.append(message)


def _cause(error: Exception) -> str:
    if isinstance(error, SourceError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:  # the system's fault, such as a full disk
        return f"cannot be read: {error.strerror}"
    return f"is damaged or cut off ({error})"


class _NamedError(SourceError):
    """An error that has its file's name already."""


def _unpacked_jobs(
    stream: Stream, expansion: Expansion, options: ReadOptions, tally: Tally, layers: int
) -> Iterator[Job]:
    if stream.optional and not (options.format or _may_be_writing(stream.name)):
        raise SourceError("is not a kind of file that holds writing")
    if (inside := unpack(stream, expansion)) is None:
        format = settle_format(stream, options)
        for number, task in enumerate(READERS[format](stream, options)):
            yield Job(task, stream.name, stream.optional, number > 0 and format in STREAMED)
    elif layers == MAX_LAYERS:
        raise BombError(f"is packed over {MAX_LAYERS} layers deep, like an archive bomb")
    else:
        for inner in inside:
            yield from _stream_jobs(inner, expansion, options, tally, layers + 1)
    if stream.cut_off:
        expansion.broken = True
        tally.notes.append(f"{stream.name} is cut off; what came whole before the cut was read.")


def _may_be_writing(name: str) -> bool:
    path = plain_name(name)
    other_kind = _SUFFIX.fullmatch(path.suffix) and not _READ_IN_FOLDERS.fullmatch(path.suffix)
    return not (other_kind or _NEVER_WRITING.fullmatch(path.name))
