"""How much of a treebank the parser gets right, from its own tags. Punctuation counts."""

from burble.parsing import Parse
from burble_build.treebank.conllu import Treebank


def accuracy(treebank: Treebank, found: Parse) -> dict[str, float]:
    attached = found.heads == treebank.heads
    right = {
        "tags": found.tags == treebank.tags,
        "UAS": attached,
        "LAS": attached & (found.relations == treebank.relations),
    }
    return {name: float(marks[treebank.heads > 0].mean()) for name, marks in right.items()}
