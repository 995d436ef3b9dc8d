"""How new and how varied fluent sentences are, and the samples for a blind read of their grammar.

Each sentence has its own seed, as the page writes them. With `--scratch`, the samples stay in
`quality/*.txt` there, beside real sentences. Numbers mean little without that read: a writer can
buy any of them with nonsense.
"""

import random
import re
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import mean

import burble
from tests.bench import corpora
from tests.bench.report import Row

SEEDS = range(1000)
FEWEST, MOST = 8, 25  # words
COPIED_RUN, NEAR_COPY, WORDS_COUNTED = 8, 0.6, 3000
TARGETS = {"vocabulary": "0.9", "repeats": "0.02", "copied": "0.02", "near copies": "0.05"}


def run(data: Path, scratch: Path) -> list[Row]:
    texts = {
        name: corpora.burble("extract", *corpora.voice(name)).splitlines()
        for name in ("speeches", "wikipedia", "moby-dick", "shakespeare")
    }
    texts["frankenstein"] = corpora.burble("extract", *corpora.novel(data)).splitlines()
    posts = corpora.burble("extract", data / "stackexchange/beer/Posts.xml").splitlines()
    texts["stack-exchange"] = _first_words(posts, 60_000)
    rows = []
    for name, sentences in texts.items():
        (source := scratch / f"{name}.corpus").write_text("\n\n".join(sentences), encoding="utf-8")
        model = burble.load(
            corpora.trained(scratch, f"quality-{name}", [source], "--format", "text")
        )
        written = [model.generate(seed=seed, min_words=FEWEST, max_words=MOST) for seed in SEEDS]
        real = [text for text in sentences if FEWEST <= len(_words(text)) <= MOST]
        random.Random(0).shuffle(real)
        for suffix, sample in (("", written), ("-real", real[: len(SEEDS)])):
            (scratch / f"{name}{suffix}.txt").write_text("\n".join(sample) + "\n", encoding="utf-8")
        measures = _measures(*(list(map(_words, each)) for each in (written, real, sentences)))
        rows += [
            Row(f"{name}: {k}", v, "", target=TARGETS.get(k, "14")) for k, v in measures.items()
        ]
    return rows


def _first_words(sentences, limit):
    words = 0
    return [text for text in sentences if (words := words + len(text.split())) < limit]


def _words(text):
    return tuple(re.findall(r"[a-z0-9']+", text.lower().replace("’", "'")))


def _measures(written, real, corpus):
    holders = defaultdict(list)
    for sentence in corpus:
        for pair in set(pairwise(sentence)):
            holders[pair].append(sentence)
    runs = {run for sentence in corpus for run in _runs(sentence)}

    def is_near(sentence):
        pairs = set(pairwise(sentence))
        shared = Counter(id(source) for pair in pairs for source in holders[pair])
        return max(shared.values(), default=0) > NEAR_COPY * len(pairs)

    def vocabulary(sample):
        return len(set([word for sentence in sample for word in sentence][:WORDS_COUNTED]))

    return {
        "vocabulary": vocabulary(written) / vocabulary(real),
        "repeats": 1 - len(set(written)) / len(written),
        "copied": mean(not runs.isdisjoint(_runs(sentence)) for sentence in written),
        "near copies": mean(map(is_near, written)),
        "mean words": mean(map(len, written)),
    }


def _runs(sentence):
    return [sentence[at : at + COPIED_RUN] for at in range(max(len(sentence) - COPIED_RUN + 1, 1))]
