"""Remember the runs of words that the tables could retell, so that the writer can avoid them.

In: the sample. Out: the `copies` section. All runs would not fit, so it holds those that a walk
along the n-grams is likeliest to come upon. A sentence too short for a run counts as one.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from burble.model.guides import COPIED_RUN, FILTER_BITS, HASH_BASE, HASH_PRIME
from burble.model.vocabulary import START, UNKNOWN
from burble.text import is_word
from burble.training.encoding import column
from burble.training.guides.arrays import Ints, scaled_log

SPARSENESS = 24  # bits for each run: one new run in this many is taken for a copy


def learn_copies(sample: Ints, words: Sequence[str], most_runs: int) -> dict[str, Any]:
    spoken = np.array([index >= UNKNOWN and is_word(word) for index, word in enumerate(words)])
    places = np.flatnonzero(spoken[sample])
    sentences = np.cumsum(sample == START)[places]
    text = sample[places]

    # One entry a word: the run that ends there, which is shorter near a sentence's start.
    index = np.arange(len(text))
    firsts = np.maximum(index - COPIED_RUN + 1, np.searchsorted(sentences, sentences))
    codes = np.zeros(len(text), np.int64)
    for back in reversed(range(COPIED_RUN)):
        inside = index - back >= firsts
        codes = (codes * HASH_BASE + text[np.maximum(index - back, 0)] * inside) % HASH_PRIME
    wanted = (index - firsts + 1 == COPIED_RUN) | (np.diff(sentences, append=-1) != 0)

    ease = np.cumsum(_ease(sample))
    likelihood = (ease[places] - ease[places[firsts]])[wanted]
    ranked = codes[wanted][np.argsort(-likelihood, kind="stable")]
    kept = ranked[np.sort(np.unique(ranked, return_index=True)[1])[:most_runs]]

    length = len(kept) * SPARSENESS // FILTER_BITS + 1
    bits = np.zeros(length * FILTER_BITS, np.uint8)
    bits[kept * kept % HASH_PRIME % len(bits)] = 1
    packed = np.packbits(bits.reshape(length, FILTER_BITS), axis=1, bitorder="little")
    return {"length": length, "bits": column(packed[:, 0].astype(np.int64))}


def _ease(sample: Ints) -> Ints:
    """For each token, the logarithm of how readily it follows the two before it."""
    pairs = np.roll(sample, 2) << 21 | np.roll(sample, 1)
    trigrams, contexts = _occurrences(pairs << 21 | sample), _occurrences(pairs)
    # Most of a single occurrence is discounted, and pruning is apt to take the rest.
    return scaled_log(trigrams * 10 - 9) - scaled_log(contexts * 10)


def _occurrences(keys: Ints) -> Ints:
    _, inverse, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return counts[inverse].astype(np.int64)
