"""Write the parser's weights, and the writer's list of common words, into the `burble` package."""

from pathlib import Path

import click
import numpy as np

import burble
from burble.parsing import parse
from burble_build.treebank.clustering import learn_classes
from burble_build.treebank.conllu import read_treebank
from burble_build.treebank.learning import learn
from burble_build.treebank.lexicon import common_words
from burble_build.treebank.scoring import accuracy

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("train", type=FILE)
@click.argument("dev", type=FILE)
@click.argument("text", type=FILE)
def main(train: Path, dev: Path, text: Path) -> None:
    """Learn from TRAIN, and print the accuracy on DEV. Both are CoNLL-U files, plain or .xz.

    TEXT, from `burble extract`, is some tens of millions of words, for their classes.
    """
    package, classes = Path(burble.__file__).parent, learn_classes([text.read_text("utf-8")])
    treebank, held_out = read_treebank(train, classes), read_treebank(dev, classes)
    weights = {**classes, **learn(treebank)}
    # Stored by class, so that the zeros lie in long runs.
    by_class = {name: np.ascontiguousarray(table.T) for name, table in weights.items()}
    np.savez_compressed(package / "parsing/weights.npz", allow_pickle=False, **by_class)
    (package / "text/lexicon.txt").write_bytes(common_words(treebank).encode())
    for name, share in accuracy(held_out, parse(held_out.text, weights)).items():
        click.echo(f"{name} {share:.3f}")


if __name__ == "__main__":
    main(prog_name="python -m burble_build.treebank")
