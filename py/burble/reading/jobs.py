"""The parent's share of reading: streams to small jobs, with as little work per byte as can be."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, NamedTuple

from burble.errors import SourceError
from burble.reading.archives import DAMAGE, Inside, Members, is_zip, open_zip, unpack, zip_members
from burble.reading.detection import UnpublishedError, check_name, settle_format
from burble.reading.formats import STREAMED, package_task, reader_for
from burble.reading.formats.task import Reader, Task
from burble.reading.options import ReadOptions
from burble.reading.stream import BombError, Stream
from burble.reading.tally import Skip, Tally

MAX_LAYERS = 4


class Source(NamedTuple):
    name: str  # "" if it may well give nothing
    streams: Iterable[Stream | Skip]


@dataclass(frozen=True)
class Dumps:
    """The readers that only the command has."""

    readers: Mapping[str, Reader] = field(default_factory=dict)
    seven_zip: Callable[[IO[bytes]], Members] | None = None


@dataclass(frozen=True)
class Job:
    task: Task
    name: str
    optional: bool
    continues: bool = False  # a later block of a plain text, so not a new document


class _NamedError(SourceError):
    """An error that has its file's name already."""


def skip_for(name: str, error: Exception) -> Skip:
    """Readers say what is wrong without the name, as in "is empty"."""
    if isinstance(error, SourceError):
        return Skip(name, str(error), getattr(error, "fields", ()))
    if isinstance(error, OSError) and error.strerror:  # the system's fault, such as a full disk
        return Skip(name, f"cannot be read: {error.strerror}")
    return Skip(name, f"is damaged or cut off ({error})")


@dataclass(frozen=True)
class Cutter:
    options: ReadOptions
    tally: Tally
    dumps: Dumps

    def jobs(self, sources: Iterable[Source]) -> Generator[Job, None, None]:
        for name, streams in sources:
            skipped_before, job = len(self.tally.skipped), None
            for job in self._of_streams(streams, 0):
                yield job
            skips = self.tally.skipped[skipped_before:]
            # A shell's `*.md` names drafts too, which is no reason to stop.
            if name and job is None and [skip.name for skip in skips] != [name]:
                first = f" Of {len(skips)} skipped, the first: {skips[0]}" if skips else ""
                raise SourceError(f"{name} holds no text file that Burble reads.{first}")

    def _of_streams(self, streams: Iterable[Stream | Skip], layers: int) -> Iterator[Job]:
        for stream in streams:
            if isinstance(stream, Skip):
                self.tally.skipped.append(stream)
                continue
            job = None
            try:
                for job in self._of_stream(stream, layers):
                    yield job
            except _NamedError:
                raise
            except (SourceError, *DAMAGE) as error:
                stream.expansion.broken |= not isinstance(error, SourceError)
                skip = skip_for(stream.name, error)
                # Only a file of which nothing was taken can be said to be skipped.
                optional = stream.optional or isinstance(error, UnpublishedError)
                if job or not optional or isinstance(error, BombError):
                    raise _NamedError(str(skip)) from error
                self.tally.skipped.append(skip)

    def _of_stream(self, stream: Stream, layers: int) -> Iterator[Job]:
        check_name(stream, self.options)
        if is_zip(stream):
            with open_zip(stream) as archive:
                if task := package_task(archive, self.options):
                    yield Job(task, stream.name, stream.optional)
                else:
                    yield from self._of_layer(zip_members(stream, archive), layers)
        elif inside := unpack(stream, self.dumps.seven_zip):
            yield from self._of_layer(inside, layers)
        else:
            format = settle_format(stream, self.options)
            if not (reader := reader_for(format) or self.dumps.readers.get(format)):
                raise SourceError("is a dump, which only the command reads: use `burble train`")
            for number, task in enumerate(reader(stream, self.options)):
                yield Job(task, stream.name, stream.optional, number > 0 and format in STREAMED)
        if stream.cut_off:
            stream.expansion.broken = True
            note = f"{stream.name} is cut off; what came whole before the cut was read."
            self.tally.notes.append(note)

    def _of_layer(self, inside: Inside, layers: int) -> Iterator[Job]:
        if layers == MAX_LAYERS:
            raise BombError(f"is packed over {MAX_LAYERS} layers deep, like an archive bomb")
        return self._of_streams(inside, layers + 1)
