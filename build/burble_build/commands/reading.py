"""What train, extract and evaluate share: the options for reading sources, and the reading."""

import functools
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

import click

from burble.reading import Tally
from burble.reading.options import FORMATS
from burble_build.commands import parameters, terminal
from burble_build.commands.progress import Report
from burble_build.sources import ReadOptions, read_sources

SOURCES_HELP = (
    "A SOURCE is a file, a folder, an http(s) URL, or - for standard input. Burble reads text, "
    "books, Word, PDF, Markdown, HTML, subtitles, CSV, JSON, feeds, the exports of blogs, social "
    "networks and chats, and Wikipedia and Stack Exchange dumps. It tells them apart by itself, "
    "and leaves out what was not published."
)

_NAMES_ON_A_SCREEN = 10  # for each reason; a log gets them all

_OPTIONS = (
    click.argument("sources", nargs=-1, required=True, metavar="SOURCE..."),
    click.option(
        "--format", metavar="NAME", help=f"Read every source as one of: {', '.join(FORMATS)}."
    ),
    click.option("--field", metavar="NAME", help="The CSV column or JSON field that holds prose."),
    click.option(
        "--speaker", metavar="NAME", help="Learn only this person from a chat or a transcript."
    ),
    click.option(
        "--max-documents",
        type=parameters.parse_count,
        metavar="N",
        help="Stop after N articles, posts, rows or files.",
    ),
    click.option(
        "--keep-code", is_flag=True, help="Learn programs, and the code in posts, as code."
    ),
    click.option(
        "--keep-private",
        is_flag=True,
        help="Keep sentences with e-mail addresses, phone numbers, URLs, keys or handles.",
    ),
    click.option(
        "--pretokenized",
        is_flag=True,
        help="A sentence a line, split on spaces; no token is changed or dropped.",
    ),
    click.option(
        "--workers",
        type=parameters.parse_count,
        metavar="N",
        help="Processes. [default: one a core]",
    ),
)


def source_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the parameters `sources`, `workers` and `reading`, a `ReadOptions`."""

    @functools.wraps(command)
    def gather(**given: Any) -> None:
        reading = ReadOptions(
            **{field.name: given.pop(field.name) for field in fields(ReadOptions)}
        )
        command(reading=reading, **given)

    return functools.reduce(lambda inner, option: option(inner), reversed(_OPTIONS), gather)


def read_batches(
    sources: Sequence[str], reading: ReadOptions, tally: Tally, executor: Executor, report: Report
) -> Iterator[str]:
    def progress(done: int, total: int | None) -> None:
        report("Reading", done / total if total else None)

    return read_sources(sources, reading, tally, executor, progress)


@contextmanager
def accounted() -> Iterator[Tally]:
    """A tally that is told on standard error once the work has ended well."""
    tally = Tally()
    yield tally
    for note in tally.notes:
        terminal.note(note)
    for line in tally.skips(_NAMES_ON_A_SCREEN if sys.stderr.isatty() else None):
        terminal.note(line)
    terminal.note(f"{tally.summary()}.")
