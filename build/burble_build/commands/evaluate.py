"""`burble evaluate`: how well a model foresees text that it has not seen."""

from dataclasses import asdict, replace
from pathlib import Path

import click

from burble.evaluate import TYPED_WORDS
from burble.evaluate import evaluate as measure
from burble_build.commands import parameters, terminal
from burble_build.commands.progress import progress_bar
from burble_build.commands.reading import SOURCES_HELP, accounted, read_batches, source_options
from burble_build.machine import build_machine
from burble_build.sources import ReadOptions


@click.command(epilog=SOURCES_HELP)
@click.argument("model", type=parameters.PATH)
@source_options
@click.option(
    "--typed-words",
    type=parameters.parse_count,
    default=TYPED_WORDS,
    metavar="N",
    help=f"Accuracy and keystrokes come from an even sample of N words. [default: {TYPED_WORDS}]",
)
@parameters.as_json
def evaluate(
    model: Path,
    sources: tuple[str, ...],
    reading: ReadOptions,
    workers: int | None,
    typed_words: int,
    as_json: bool,
) -> None:
    """Measure a model on text that it has not seen.

    Reports perplexity as KenLM counts it, the share of unknown tokens, how often the next word is
    suggested first or among three, and the keystrokes that three suggestions save.
    """
    tables = parameters.load_model(model).tables
    reading = replace(reading, pretokenized=reading.pretokenized or tables.info.pretokenized)
    with accounted() as tally, progress_bar("Reading") as report:
        with build_machine(None, workers) as machine:
            batches = read_batches(sources, reading, tally, machine.executor, report)
            sentences = [line for batch in batches for line in batch.split("\n") if line.strip()]
        scores = measure(tables, sentences, reading.pretokenized, typed_words, report)
    if as_json:
        terminal.say_json(asdict(scores))
        return
    terminal.say_table(
        {
            "Perplexity": f"{scores.perplexity:,.2f} over {scores.tokens:,} tokens",
            "Without unknowns": f"{scores.known_perplexity:,.2f}",
            "Unknown tokens": f"{scores.unknown_rate:.2%}",
            "Top-1 accuracy": f"{scores.top1_accuracy:.1%} of {scores.typed_words:,} words",
            "Top-3 accuracy": f"{scores.top3_accuracy:.1%}",
            "Keystrokes saved": f"{scores.keystrokes_saved:.1%}",
        }
    )
