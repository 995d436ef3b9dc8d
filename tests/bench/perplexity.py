"""How well the tables predict held-out text, beside KenLM, and how many bytes they take for it."""

import json
import lzma
import math
import statistics
from pathlib import Path

from burble.model.file import compress, open_tables, repack
from burble.model.tables import Tables
from burble.model.vocabulary import END, MARKERS, START
from burble.text import is_word
from burble.training.encoding import dump
from tests.bench import kenlm_peer, texts
from tests.bench.corpora import burble, speeches_model, trained, wikipedia, wikipedia_model
from tests.bench.report import Row

# Of lmplz's thresholds, these keep a few more n-grams than Burble does in 3 MB.
PEER_PRUNING = {"pretokenized": "0 3 4 4", "default": "0 4 5 5"}


def run(data: Path, scratch: Path) -> list[Row]:
    return [
        *_unpruned(data, scratch),
        *_pruned("pretokenized", data, scratch),
        *_pruned("default", data, scratch),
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
            Row(what, _perplexity(open_tables(model), test), "", peer, "lmplz", "within 0.5%"),
            Row(
                "the same from --arpa, read by KenLM",
                kenlm_peer.perplexity(exported, test),
                "",
                peer,
                "lmplz",
            ),
        ]
    return rows


def _pruned(kind: str, data: Path, scratch: Path) -> list[Row]:
    """A pretokenized model is pruned for perplexity alone, and a default one for writing too.

    KenLM gets the text as the model knows it: in its case, and with one token for all other words.
    """
    train = texts.tokens(scratch, "wikipedia", wikipedia(data))
    test = texts.tokens(scratch, "heldout", [data / "wikipedia-text" / "heldout.txt.xz"])
    model = wikipedia_model(data, scratch)
    if kind == "pretokenized":
        model = trained(scratch, "wikipedia-tokens", [train], "--pretokenized", "--budget", "3MB")
    tables = open_tables(model)
    vocabulary = tables.vocabulary
    names = {word: word for word in vocabulary.words[len(MARKERS) :]}

    def as_known(line: str) -> str:
        tokens = line.split()
        known = [names.get(token, "<rare>") for token in tokens]
        first = next((place for place, token in enumerate(tokens) if is_word(token)), 0)
        if tokens and tokens[first] in names:
            known[first] = vocabulary.words[vocabulary.encode(tokens[: first + 2])[first]]
        return " ".join(known)

    def restrict(batch: str) -> str:
        return "\n".join(map(as_known, batch.split("\n")))

    closed_train = texts.rewrite(train, scratch / "closed-train.txt", restrict)
    closed_test = texts.rewrite(test, scratch / "closed-test.txt", restrict)
    arpa, name = scratch / "peer.arpa", f"lmplz --prune {PEER_PRUNING[kind]}"
    kenlm_peer.lmplz(closed_train, arpa, 4, PEER_PRUNING[kind])
    peer, ours = kenlm_peer.perplexity(arpa, closed_test), _perplexity(tables, closed_test)
    return [
        Row(
            f"n-grams of Wikipedia in 3 MB, {kind}",
            sum(tables.info.ngrams),
            "",
            kenlm_peer.ngrams(arpa),
            name,
        ),
        Row("their held-out perplexity, same vocabulary", ours, "", peer, name, "lower"),
    ]


def _sizes(name: str, model: Path) -> list[Row]:
    data = model.read_bytes()
    document = json.loads(repack(data, plain=True))
    del document["phrases"]
    ngrams = sum(open_tables(model).info.ngrams)
    return [
        Row(
            f"bytes an n-gram, vocabulary included ({name})",
            len(compress(dump(document))) / ngrams,
            "B",
            target="1.4, aim 1.1",
        ),
        Row("the same with the phrase tables", len(data) / ngrams, "B"),
    ]


def _perplexity(tables: Tables, text: Path) -> float:
    """Of tokens exactly as they stand, each sentence's end included, as KenLM counts it."""
    ngrams, losses = tables.ngrams, []
    for line in text.read_text(encoding="utf-8").splitlines():
        context = ngrams.context([START])
        for word in [*map(tables.vocabulary.id, line.split()), END]:
            losses.append(-math.log(ngrams.probability(context, word)))
            context = ngrams.after(context, word)
    return math.exp(statistics.fmean(losses))
