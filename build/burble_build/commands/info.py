"""`burble info`: what a model file holds."""

from dataclasses import asdict
from pathlib import Path

import click

from burble.model.vocabulary import MARKERS
from burble_build.commands import parameters, terminal

_ITEMS = {"code": "lines, mostly of code"}


@click.command()
@click.argument("model", type=parameters.PATH)
@parameters.as_json
def info(model: Path, as_json: bool) -> None:
    """Describe a model: its source, licence and size."""
    tables = parameters.load_model(model).tables
    about, words, size = tables.info, tables.info.ngrams[0] - len(MARKERS), len(tables.data)
    phrases = len(tables.phrases or ())
    if as_json:
        terminal.say_json({**asdict(about), "vocabulary": words, "phrases": phrases, "bytes": size})
        return
    rows = {
        "Title": about.title,
        "Credit": about.credit,
        "Licence": about.license,
        "Learnt from": f"{about.sentences:,} {_ITEMS.get(about.item, about.item + 's')}, "
        + f"{about.tokens:,} tokens"
        + ", pretokenized" * about.pretokenized,
        "Order": str(about.order),
        **{f"{order}-grams": f"{count:,}" for order, count in enumerate(about.ngrams, 1)},
        "Phrases": f"{phrases:,}" if phrases else "none, so fluent writes from n-grams",
        "Slurs": "blocked" if about.default_blocks else "not blocked",
        "Private": "yes: it was made from a chat" * about.private,
        "Size": terminal.size(size),
    }
    terminal.say_table({label: value for label, value in rows.items() if value})
