"""Put the common words of a large text into classes, by counting the words that stand near them.

Each word goes to the class that shares most of its unusually frequent neighbours, again and again.
The classes are then put into families in the same way.
"""

from collections.abc import Iterable

import numpy as np

from burble.model.classes import FAMILY
from burble.model.vocabulary import MARKERS
from burble.parsing.classes import class_key
from burble.training.arrays import Floats, Ints
from burble.training.corpus import read_corpus
from burble.training.lexicon import choose_lexicon
from burble.training.machine import SERIAL
from burble.training.sampling import take_sample
from burble.training.settings import Settings

SMALL_WORDS, CAPITALISED_WORDS = 28_000, 14_000
CLASSES, FAMILIES = 800, 90
NEIGHBOURS = 2_000  # the commonest words, which count when they are next to a word
FUNCTION_WORDS, CONTENT_WORDS = 150, 6_000  # the nearest of the latter counts, past the former
ROUNDS = 12


def learn_classes(sentences: Iterable[str]) -> dict[str, Ints]:
    """From batches of sentences, one a line: each word's key, ascending, and its class."""
    store = SERIAL.new_store()
    corpus = read_corpus(sentences, False, SERIAL, store)
    lexicon = choose_lexicon(corpus, Settings(), 4 * (SMALL_WORDS + CAPITALISED_WORDS))
    ranked = [int(n) for n in np.argsort(-lexicon.counts, kind="stable") if n >= len(MARKERS)]
    spelt = [n for n in ranked if lexicon.words[n].replace("-", "").isalpha()]
    small = [n for n in spelt if lexicon.words[n].islower()][:SMALL_WORDS]
    capitalised = [n for n in spelt if not lexicon.words[n].islower()][:CAPITALISED_WORDS]
    words = np.sort([*small, *capitalised])

    excess = _excess(_context_counts(take_sample(corpus, lexicon, corpus.length, store), words))
    # The commoner words say what a class is, as the rarer ones' counts are mostly luck.
    classes = _cluster(excess, CLASSES, np.log(lexicon.counts[words]) ** 3)
    families = _cluster(_pooled(excess, classes, CLASSES, 1), FAMILIES, np.ones(CLASSES))
    within = [np.count_nonzero(families[:n] == families[n]) for n in range(CLASSES)]
    numbers = (families + 1) * FAMILY + np.minimum(within, FAMILY - 1)
    keys, firsts = np.unique([class_key(lexicon.words[n]) for n in words], return_index=True)
    return {
        "key_gaps": np.diff(keys, prepend=0).astype(np.int16),
        "classes": numbers[classes[firsts]].astype(np.int16),
    }


def _context_counts(tokens: Ints, words: Ints) -> Floats:
    """Words × contexts."""
    rows = np.full(tokens.max() + 1, -1)
    rows[words] = np.arange(len(words))
    places = np.flatnonzero(rows[tokens] >= 0)
    content = np.flatnonzero(tokens > FUNCTION_WORDS)
    blocks = []
    for near, size in (
        (places - 1, NEIGHBOURS),
        (places + 1, NEIGHBOURS),
        (content.take(np.searchsorted(content, places) - 1), CONTENT_WORDS),
        (content.take(np.searchsorted(content, places, "right"), mode="clip"), CONTENT_WORDS),
    ):
        cells = (rows[tokens[places]] * size + tokens[near])[tokens[near] < size]
        block = np.bincount(cells, minlength=len(words) * size).reshape(-1, size)
        blocks.append(block.astype(np.float32))
    return np.hstack(blocks)


def _excess(counts: Floats) -> Floats:
    """The logarithm of how much more often than by chance each pair was seen, or 0."""
    shares = counts.sum(axis=0) ** 0.75 + 1
    counts /= counts.sum(axis=1, keepdims=True) * (shares / shares.sum()) + 0.5
    return _scaled(np.log(np.maximum(counts, 1, out=counts), out=counts))


def _scaled(rows: Floats) -> Floats:
    rows /= np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None] + 1e-9
    return rows


def _pooled(rows: Floats, classes: Ints, size: int, weights: Floats | int) -> Floats:
    return _scaled((np.eye(size)[:, classes] * weights).astype(np.float32) @ rows)


def _cluster(rows: Floats, size: int, weights: Floats) -> Ints:
    """K-means. Each class begins as one of the first rows, which are the commonest words."""
    seeds = np.random.default_rng(0).choice(len(rows) // 4, size, replace=False)
    pooled = rows[seeds]
    for _ in range(ROUNDS):
        shared = rows @ pooled.T
        # Less its mean, or a class that is a little like everything would take half the words.
        classes: Ints = (shared - shared.mean(axis=0)).argmax(axis=1)
        pooled = _pooled(rows, classes, size, weights)
    return classes
