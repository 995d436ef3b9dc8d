"""`burble generate`: write sentences in one voice, or in a blend."""

from pathlib import Path
from typing import Any

import click

import burble
from burble.generate.options import FORMS, STYLES, Swap
from burble_build.commands import parameters, terminal


def parse_replacement(text: str) -> tuple[int, str]:
    index, _, word = text.partition("=")
    if not (index.isdecimal() and word):
        raise click.BadParameter(f"{text!r} is not INDEX=WORD, such as 3=lantern.")
    return int(index), word


def parse_swap(text: str) -> Swap:
    return int(text) if text.isdecimal() else parse_replacement(text)


@click.command()
@click.argument("models", nargs=-1, required=True, metavar="MODEL[:SHARE]...")
@click.option(
    "-n", "count", type=parameters.parse_count, default=1, metavar="N", help="Write N results."
)
@click.option("--seed", type=int, help="The same seed and options give the same sentences.")
@click.option(
    "--style",
    type=click.Choice(list(STYLES), case_sensitive=False),
    help="; ".join(map(" ".join, STYLES.items())) + ". The first is the default.",
)
@click.option("--start", help="Begin with this text, as typed.")
@click.option(
    "--contain", multiple=True, metavar="WORD", help="Use this word or phrase. Up to three."
)
@click.option("--end", help="End with these words.")
@click.option("--min-words", type=int, metavar="N", help="At least N words a sentence.")
@click.option("--max-words", type=int, metavar="N", help="At most N words a sentence.")
@click.option("--max-chars", type=int, metavar="N", help="At most N characters.")
@click.option(
    "--temperature", type=float, metavar="T", help="Below 1 is safer, above 1 wilder. [default: 1]"
)
@click.option(
    "--sentences", type=int, metavar="N", help="Make each result a paragraph of N, on one topic."
)
@click.option(
    "--replace",
    type=parse_replacement,
    multiple=True,
    metavar="INDEX=WORD",
    help="Rewrite the seed's sentence from token INDEX (the first is 0), taking WORD there.",
)
@click.option(
    "--swap",
    type=parse_swap,
    multiple=True,
    metavar="INDEX[=RIVAL]",
    help="Draw phrase INDEX of the seed's sentence again, or take RIVAL there. --json lists them.",
)
@click.option("--variant", type=int, metavar="N", help="Another outcome of the last of those.")
@click.option("--form", type=click.Choice(FORMS, case_sensitive=False), help="Write verse.")
@click.option("--words", type=int, metavar="N", help="Write about N words, in paragraphs.")
@click.option(
    "--history",
    type=parameters.parse_file_name,
    metavar="FILE",
    help="Write nothing that this file holds, and add to it what is written.",
)
@parameters.block
@parameters.default_blocks
@click.option(
    "--json", "as_json", is_flag=True, help="Print JSON Lines: the seed, tokens and phrases."
)
def generate(
    models: tuple[str, ...], count: int, as_json: bool, history: Path | None, **given: Any
) -> None:
    """Write sentences, one a line.

    Two or more models make a blend, which trades phrases within a sentence.

    \b
      burble generate book.json.br -n 5
      burble generate book.json.br --start "We must" --contain lantern --seed 7
      burble generate book.json.br:0.7 blog.json.br:0.3
    """
    for option in ("replace", "swap"):
        if given[option] and given["seed"] is None:
            raise click.UsageError(f"--{option} needs the --seed of the sentence to rewrite.")
    shares = parameters.parse_blend(models)
    for path, _ in shares[1:]:
        if ".json" not in path and not Path(path).exists():
            raise click.UsageError(f'There is no model {path}. Did you mean --start "{path}"?')
    options = burble.Options.from_dict(given)
    voices = [(parameters.load_model(path), share) for path, share in shares]
    writer = burble.blend(voices) if len(voices) > 1 else voices[0][0]
    results = writer.write(options, count, history)
    if options.words and count == 1 and not as_json:
        results = writer.paragraphs(**options.to_dict())
    for number, sentence in enumerate(results):
        if as_json:
            terminal.say_json(sentence.to_dict())
        else:
            terminal.say_lines("\n" * bool(number and (options.form or options.words)) + sentence)
