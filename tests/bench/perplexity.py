"""How well the tables predict held-out text, beside KenLM, and how many bytes they take for it."""

import json
import lzma
from collections import defaultdict
from pathlib import Path

from burble.model.file import compress, open_tables, repack
from burble.model.vocabulary import MARKERS
from burble.training.encoding import dump
from tests.bench import kenlm_peer, texts
from tests.bench.corpora import burble, speeches_model, trained, wikipedia, wikipedia_model
from tests.bench.report import Row

# Of lmplz's thresholds, these keep a few more n-grams than fit in 3 MB.
PEER_PRUNING = "0 3 4 4"


def run(data: Path, scratch: Path) -> list[Row]:
    return [
        *_unpruned(data, scratch),
        *_pruned(data, scratch),
        *_sizes("Wikipedia, 3 MB", wikipedia_model(data, scratch)),
        *_sizes("speeches, 1.5 MB", speeches_model(scratch)),
    ]


def _unpruned(data: Path, scratch: Path) -> list[Row]:
    train, test = scratch / "train.txt", scratch / "test.txt"
    for path in (train, test):
        text = lzma.decompress((data / "wikitext-2" / f"{path.name}.xz").read_bytes())
        lines = filter(bytes.strip, text.replace(b"<unk>", b"<rare>").split(b"\n"))
        path.write_bytes(b"\n".join(lines) + b"\n")  # KenLM reserves <unk>
    rows, theirs, exported = [], scratch / "peer.arpa", scratch / "ours.arpa"
    for order in (3, 4):
        model = scratch / "unpruned.json"
        options = ["--pretokenized", "--budget", "none", "--order", order, "--arpa", exported]
        burble("train", train, "-o", model, *options)
        kenlm_peer.lmplz(train, theirs, order)
        peer = kenlm_peer.perplexity(theirs, test)
        what = f"WikiText-2 test perplexity, unpruned, order {order}"
        rows += [
            Row(what, _perplexity(model, test), "", peer, "lmplz", "within 0.5%"),
            Row(
                "the same from --arpa, read by KenLM",
                kenlm_peer.perplexity(exported, test),
                "",
                peer,
                "lmplz",
            ),
        ]
    return rows


def _pruned(data: Path, scratch: Path) -> list[Row]:
    """Both learn from a text in which the words that 3 MB has no room for are one token."""
    train = texts.tokens(scratch, "wikipedia", wikipedia(data))
    test = texts.tokens(scratch, "heldout", [data / "wikipedia-text" / "heldout.txt.xz"])
    model = trained(scratch, "wikipedia-tokens", [train], "--pretokenized", "--budget", "3MB")
    tables = open_tables(model)
    known = tables.vocabulary.words[len(MARKERS) :]
    names = defaultdict(lambda: "<rare>", zip(known, known, strict=True)) | {"\n": "\n", "": ""}

    def restrict(batch: str) -> str:
        return " ".join(map(names.__getitem__, batch.replace("\n", " \n ").split(" ")))

    closed_train = texts.rewrite(train, scratch / "closed-train.txt", restrict)
    closed_test = texts.rewrite(test, scratch / "closed-test.txt", restrict)
    arpa, name = scratch / "peer.arpa", f"lmplz --prune {PEER_PRUNING}"
    kenlm_peer.lmplz(closed_train, arpa, 4, PEER_PRUNING)
    peer, peer_ngrams = kenlm_peer.perplexity(arpa, closed_test), kenlm_peer.ngrams(arpa)
    return [
        Row("n-grams of Wikipedia in 3 MB", sum(tables.info.ngrams), "", peer_ngrams, name),
        Row(
            "held-out perplexity, same vocabulary",
            _perplexity(model, test),
            "",
            peer,
            name,
            "lower",
        ),
    ]


def _sizes(name: str, model: Path) -> list[Row]:
    data = model.read_bytes()
    document = json.loads(repack(data, plain=True))
    del document["guides"]
    ngrams = sum(open_tables(model).info.ngrams)
    return [
        Row(
            f"bytes an n-gram, vocabulary included ({name})",
            len(compress(dump(document))) / ngrams,
            "B",
            target="1.4, aim 1.1",
        ),
        Row("the same with the guides of the fluent style", len(data) / ngrams, "B"),
    ]


def _perplexity(model: Path, text: Path) -> float:
    return json.loads(burble("evaluate", model, text, "--pretokenized", "--json"))["perplexity"]
