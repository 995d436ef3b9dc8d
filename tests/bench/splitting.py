"""The sentence splitter beside pySBD and nupunkt, and how often tokens join to what they were."""

import importlib
import json
import lzma
import sys
import time
from itertools import accumulate

from burble.reading import Tally, clean
from burble.text import chunks, join, split_sentences, tokenize
from tests.bench import corpora
from tests.bench.peers import installed
from tests.bench.report import Row

PEERS = ("pysbd==0.3.4", "nupunkt==0.8.0")


def run(data, scratch):
    golden = json.loads((data / "sentences" / "golden-rules-en.json").read_text(encoding="utf-8"))
    treebank = treebank_paragraphs(data / "sentences" / "en_ewt-ud-dev.conllu")
    held_out = data / "wikipedia-text" / "heldout.txt.xz"
    lines = lzma.decompress(held_out.read_bytes()).decode().splitlines()
    articles = [line for line in lines if line and not line.startswith("<")]

    measures = [
        ("Golden Rules passed", f"of {len(golden)}", "", lambda s: rules_passed(s, golden)),
        ("boundary F1 within UD EWT's paragraphs", "", "≥ 0.90", lambda s: f1(s, treebank)),
        ("splitting Wikipedia", "MB/s", "≥ 5", lambda s: speed(s, articles[:2000])),
    ]
    rows = []
    splitters = peers()
    for what, unit, target, measure in measures:
        ours = measure(split_sentences)
        rows += [Row(what, ours, unit, measure(s), name, target) for name, s in splitters.items()]
    rows.append(Row("splitting, cleaning and chunking", speed(to_chunks, [articles]), "MB/s"))

    sources = {
        "Wikipedia": [held_out],
        "speeches": corpora.voice("speeches"),
        "novels": [data / "gutenberg" / name for name in ("pg84.txt", "1661-8.txt", "11-0.txt")],
        "Stack Exchange": [data / "stackexchange" / "beer" / "Posts.xml"],
    }
    for name, paths in sources.items():
        sentences = corpora.burble("extract", *paths).splitlines()
        same = sum(join(tokenize(sentence)) == sentence for sentence in sentences)
        share = 100 * same / len(sentences)
        rows.append(Row(f"exact after tokenise and join: {name}", share, "%", target="≥ 99"))
    return rows


def peers():
    sys.path.append(str(installed(*PEERS)))
    return {
        "pySBD": importlib.import_module("pysbd").Segmenter().segment,
        "nupunkt": importlib.import_module("nupunkt").sent_tokenize,
    }


def treebank_paragraphs(path):
    paragraphs = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(("# newdoc", "# newpar")):
            paragraphs.append([])
        elif line.startswith("# text = "):
            paragraphs[-1].append(line.removeprefix("# text = "))
    return [paragraph for paragraph in paragraphs if paragraph]


def rules_passed(split, rules):
    return sum([s.strip() for s in split(rule["text"])] == rule["sentences"] for rule in rules)


def f1(split, paragraphs):
    """Over the boundaries inside paragraphs: a paragraph's end is given, and does not count."""
    agreed = total = 0
    for sentences in paragraphs:
        true, found = boundaries(sentences), boundaries(split(" ".join(sentences)))
        agreed += len(true & found)
        total += len(true) + len(found)
    return 2 * agreed / total


def boundaries(sentences):
    return set(accumulate(len("".join(sentence.split())) for sentence in sentences[:-1]))


def to_chunks(paragraphs):
    return chunks("\n".join(clean(paragraphs, Tally())))


def speed(task, inputs):
    task(inputs[0])  # A peer loads its model on first use.
    began = time.process_time()
    for text in inputs:
        task(text)
    seconds = time.process_time() - began
    return sum(len("".join(text).encode()) for text in inputs) / 1e6 / seconds
