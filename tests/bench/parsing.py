"""The parser's accuracy on the dev part of UD English EWT, and its speed on one core."""

from pathlib import Path

from burble.parsing import load_weights, parse
from burble.parsing.classes import word_classes
from burble.parsing.text import Text
from burble_build.treebank.conllu import read_treebank
from burble_build.treebank.scoring import accuracy
from tests.bench import corpora
from tests.bench.report import Row


def run(data: Path, scratch: Path) -> list[Row]:
    weights = load_weights()
    dev = read_treebank(data / "sentences" / "en_ewt-ud-dev.conllu", weights)
    shares = accuracy(dev, parse(dev.text, weights))
    targets = {"UAS": "0.83, aim 0.87"}
    rows = [Row(name, share, "", target=targets.get(name, "")) for name, share in shares.items()]

    def from_words():
        classes = word_classes(dev.vocabulary, weights)
        parse(Text.of(dev.text.words, dev.vocabulary, classes), weights)

    speed = (dev.heads > 0).sum() / corpora.seconds(from_words)
    return [
        *rows,
        Row("tagged, parsed and labelled", speed, "tokens/s", target="60,000, aim 150,000"),
    ]
