"""The stages of training, in order."""

import zlib
from collections.abc import Iterable

from burble.model.tables import FORMAT, VERSION
from burble.model.vocabulary import MARKERS, MOST_WORDS
from burble.training import trie
from burble.training.corpus import read_corpus
from burble.training.counting import count
from burble.training.encoding import column, dump, encode_levels
from burble.training.estimate import estimate
from burble.training.guides import learn_guides
from burble.training.lexicon import choose_lexicon
from burble.training.machine import Machine
from burble.training.pruning import Ranking
from burble.training.settings import Progress, Settings, Trained
from burble.training.shards import deal


def run(
    batches: Iterable[str], settings: Settings, machine: Machine, progress: Progress
) -> Trained:
    store, budget = machine.new_store(), settings.budget
    corpus = read_corpus(batches, settings.pretokenized, machine, store)
    lexicon = choose_lexicon(
        corpus, settings, min(budget // 36, MOST_WORDS) if budget else MOST_WORDS
    )
    shards, sample = deal(corpus, lexicon.ids, settings.order, machine, store, progress)
    counts = count(shards, lexicon.counts, budget and 2 * budget, machine, store, progress)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "info": {
            "title": settings.title,
            "credit": settings.credit,
            "license": settings.license,
            "pretokenized": settings.pretokenized,
            "sentences": corpus.sentences,
            "tokens": corpus.tokens,
            "blocked": " ".join(settings.block),
            "default_blocks": settings.default_blocks,
        },
        "vocabulary": {
            "words": " ".join(lexicon.words[len(MARKERS) :]),
            "folding": column(lexicon.folding),
        },
    }
    if not settings.pretokenized:
        document["guides"] = learn_guides(sample, lexicon.words, budget)
    ranking = Ranking(counts.trie, counts.census)
    size = len(ranking) if budget is None else min(len(ranking), int(budget / 1.3))
    while True:
        kept = trie.select(counts.trie, ranking.best(size))
        step = 0 if size == len(ranking) else 0.5
        document["ngrams"] = encode_levels(kept, estimate(kept, counts.census), step)
        plain = dump(document)
        packed = machine.compress(plain) if machine.compress else None
        actual = len(packed or zlib.compress(plain))
        if budget is None or actual <= budget or not size:
            break
        size = int(size * budget / actual * 0.95)
    notes = ["So little text can only be repeated."] if corpus.tokens < 2000 else []
    return Trained(plain, packed, notes)
