"""`burble predict`: the next word, or the rest of a half-typed one."""

from pathlib import Path

import click

from burble_build.commands import parameters, terminal


@click.command(context_settings={"allow_extra_args": True})
@click.argument("model", type=parameters.PATH)
@click.argument("text")
@click.option(
    "-n", "count", type=parameters.parse_count, default=3, metavar="N", help="N words. [default: 3]"
)
@parameters.block
@parameters.default_blocks
@parameters.as_json
def predict(
    model: Path, text: str, count: int, block: tuple[str, ...], default_blocks: bool, as_json: bool
) -> None:
    """Suggest the next word, or finish or mend a half-typed one.

    Prints a word a line, the likeliest first. A space at the end of TEXT asks for the next word.
    --json adds each word's probability and the counts behind it.

    \b
      burble predict book.json.br "We must "
      burble predict book.json.br "They will recie"
    """
    if click.get_current_context().args:
        raise click.UsageError('Put the text in quotes, as in "We must ".')
    words = parameters.load_model(model).predict(text, count, block, default_blocks)
    if as_json:
        terminal.say_json([word.to_dict() for word in words])
    else:
        for word in words:
            terminal.say(word)
    if not words and text[-1:].isalnum():
        terminal.note("No word completes that. End the text with a space to get the next word.")
