"""`burble train`: sources to a model file, and an account of what went into it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from burble import training
from burble.files import write_atomically
from burble.model.vocabulary import MARKERS
from burble.training import Settings
from burble.training.settings import UNITS
from burble_build.commands import outputs, parameters, terminal
from burble_build.commands.progress import progress_bar
from burble_build.commands.reading import SOURCES_HELP, accounted, read_batches, source_options
from burble_build.machine import build_machine
from burble_build.sources import ReadOptions


@click.command(epilog=SOURCES_HELP)
@click.option(
    "-o",
    "--output",
    type=parameters.parse_file_name,
    metavar="NAME.json.br",
    help="The model to write. [default: named after the first source]",
)
@click.option(
    "--title", default="", help="The voice's name on the page. [default: the file's name]"
)
@click.option("--credit", default="", help="Who wrote the text.")
@click.option("--license", default="", help="The text's licence.")
@click.option(
    "--budget",
    type=parameters.parse_size,
    default="1.5MB",
    show_default=True,
    metavar="SIZE|none",
    help="The file is pruned to at most this size.",
)
@click.option(
    "--order",
    type=int,
    default=training.Settings.order,
    show_default=True,
    metavar="N",
    help="The longest run of tokens that is counted: 2 to 5.",
)
@click.option(
    "--unit",
    type=click.Choice(UNITS),
    default="word",
    help="With letter, learn a list of names and write new ones.",
)
@parameters.block
@parameters.default_blocks
@source_options
@click.option(
    "--memory",
    type=parameters.parse_size,
    metavar="SIZE",
    help="Stay under this much memory, such as 4GB, by spilling to disk.",
)
@click.option(
    "--arpa", type=parameters.parse_file_name, metavar="FILE", help="Write an ARPA file as well."
)
def train(
    sources: tuple[str, ...],
    reading: ReadOptions,
    output: Path | None,
    memory: int | None,
    workers: int | None,
    **given: Any,
) -> None:
    """Learn a voice from text.

    \b
      burble train book.txt
      burble train posts/ -o blog.json.br --title "My blog"
      burble train dump.xml.bz2 -o wikipedia.json.br --budget 3MB --memory 4GB
    """
    output = output or outputs.default_output(sources)
    outputs.check_outputs(output, given["arpa"], sources)
    settings = Settings(pretokenized=reading.pretokenized, **given)
    train_to_file(sources, reading, settings, output, memory, workers)


def train_to_file(
    sources: Sequence[str],
    reading: ReadOptions,
    settings: Settings,
    output: Path,
    memory: int | None = None,
    workers: int | None = None,
) -> None:
    with (
        accounted() as tally,
        build_machine(memory, workers) as machine,
        progress_bar("Reading") as report,
    ):
        batches = read_batches(sources, reading, tally, machine.executor, report)
        trained = training.train(batches, settings, machine, report, lambda: tally.has_chat)
        is_plain = output.suffix.lower() == ".json"
        data = trained.json if is_plain or trained.compressed is None else trained.compressed
        write_atomically(output, data)
    for note in trained.notes:
        terminal.note(note)
    contents = (
        f"{sum(trained.ngrams):,} n-grams, a vocabulary of {trained.ngrams[0] - len(MARKERS):,}"
    )
    terminal.note(f"Wrote {output}: {contents}, {terminal.size(len(data))}.")
