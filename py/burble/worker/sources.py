"""Read what the page's form was given, each file by itself, so that each can be accounted for."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from burble.errors import SourceError
from burble.reading import ReadOptions, Tally, batches, read_texts
from burble.reading.duplicates import Deduplicator
from burble.reading.tally import Skip

_MOST_NAMES = 20  # of the files skipped for one cause: an archive may hold thousands of pictures
_ADVICE_WITH_A_FLAG = re.compile(r";[^;]* --[a-z][^;]*$")


class Source(TypedDict):
    name: str
    path: str
    title: str  # what it would call the voice, or ""
    field: str | None


class UndecidedError(Exception):
    """A source cannot be read until one of its `fields` is chosen."""

    def __init__(self, source: int, skip: Skip) -> None:
        self.question = {"source": source, "file": skip.name, "fields": skip.fields}


@dataclass
class Reading:
    speaker: str | None
    tally: Tally = field(default_factory=Tally)
    titles: list[str] = field(default_factory=list)  # of the sources that gave sentences
    spoken: list[int] = field(default_factory=list)  # the sources that name speakers

    def batches(self, sources: list[Source], progress: Callable[[float], None]) -> Iterator[str]:
        def sentences() -> Iterator[str]:
            for number, source in enumerate(sources):
                progress(number / len(sources))
                for batch in self._read(number, source):
                    yield from batch.split("\n")[:-1]

        yield from batches(Deduplicator().fresh(sentences(), self.tally))
        if not self.tally.kept:
            raise SourceError("\n".join(["There is nothing to learn from.", *self.skips()]))

    def skips(self) -> list[str]:
        return self.tally.skips(_MOST_NAMES)

    def _read(self, number: int, source: Source) -> Iterator[str]:
        name, own = source["name"], Tally()
        options = ReadOptions(field=source["field"], speaker=self.speaker)
        try:
            yield from read_texts([(name, Path(source["path"]).read_bytes())], own, options)
        except SourceError as error:
            if own.kept:  # only a file of which nothing was taken can be skipped
                raise
            if undecided := next((skip for skip in own.skipped if skip.fields), None):
                raise UndecidedError(number, undecided) from None
            if own.documents or not own.skipped:
                own.skipped.append(Skip(name, self._fault(name, own, error)))
        else:
            self.titles.append(source["title"])
        if own.speakers:
            self.spoken.append(number)
        own.skipped = [
            skip._replace(reason=_ADVICE_WITH_A_FLAG.sub("", skip.reason)) for skip in own.skipped
        ]
        self.tally.merge(own)

    def _fault(self, name: str, own: Tally, error: SourceError) -> str:
        """Why a file gave no sentence, in words that go on from its name."""
        if (message := str(error)).startswith(f"{name} "):
            return message.removeprefix(f"{name} ").removesuffix(".")
        if message.startswith(f"{name}/"):
            return f"cannot be read: {message.removesuffix('.')}"
        wanted = f"by {self.speaker}" if self.speaker else "to learn from"
        return f"holds no sentence {wanted}" + (f" ({own.causes()})" if own.dropped else "")
