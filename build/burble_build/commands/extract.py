"""`burble extract`: the sentences that training would see."""

import re
import sys

import click

from burble.text.verbatim import CODE_LINE
from burble_build.commands import terminal
from burble_build.commands.progress import progress_bar
from burble_build.commands.reading import SOURCES_HELP, accounted, read_batches, source_options
from burble_build.sources import ReadOptions
from burble_build.workers import count_workers, worker_pool

_CODE_MARK = re.compile(f"^{CODE_LINE}", re.MULTILINE)


@click.command(epilog=SOURCES_HELP)
@source_options
def extract(sources: tuple[str, ...], reading: ReadOptions, workers: int | None) -> None:
    """Print the clean sentences that train would see.

    \b
      burble extract posts/ | head
      burble extract dump.xml.bz2 --max-documents 100 > sentences.txt
    """
    with (
        accounted() as tally,
        worker_pool(count_workers(workers)) as executor,
        progress_bar("Reading", wanted=not sys.stdout.isatty()) as report,
    ):
        for batch in read_batches(sources, reading, tally, executor, report):
            terminal.say_lines(batch if reading.pretokenized else _CODE_MARK.sub("", batch))
