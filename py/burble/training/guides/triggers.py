"""Find the pairs of words that keep company at a distance: "reduce … deficit", "whale … boats".

In: the sample. Out: the `triggers` section. An n-gram forgets its subject after "of the"; these
pairs remember it.
"""

from typing import Any

import numpy as np

from burble.model.vocabulary import START
from burble.training.arrays import WORD_BITS, WORD_MASK, Ints, pair, run_lengths, run_starts
from burble.training.encoding import column
from burble.training.guides.arrays import greatest

FUNCTION_WORDS = 70  # the commonest tokens, which tell nothing of a subject
REACH = 3  # content words
LUCK = 0.99  # occurrences that are put down to chance
LEAST_LIFT = 3  # times as often as by chance


def learn_triggers(sample: Ints, vocabulary_size: int, most_pairs: int) -> dict[str, Any]:
    places = np.flatnonzero(sample >= FUNCTION_WORDS).astype(np.int32)
    words, sentences = sample[places], np.cumsum(sample == START, dtype=np.int32)[places]
    found = []
    for distance in range(1, REACH + 1):
        first, second = slice(None, -distance), slice(distance, None)
        apart = (sentences[first] == sentences[second]) & (places[second] - places[first] > 1)
        found.append(pair(words[first][apart], words[second][apart]))
    keys = np.concatenate(found)
    del found
    keys.sort()
    starts = run_starts(keys)
    pairs, seen = keys[starts], run_lengths(starts, len(keys))

    shares = np.bincount(words, minlength=vocabulary_size) / max(len(words), 1)
    expected = shares[pairs >> WORD_BITS] * shares[pairs & WORD_MASK] * len(keys)
    worth = np.round((seen - LUCK) * np.log(seen / expected / LEAST_LIFT), 4)
    pairs = pairs[worth > 0][greatest(worth[worth > 0], most_pairs)]
    firsts, seconds = (pairs >> WORD_BITS).astype(np.intp), pairs & WORD_MASK
    opens_list = np.diff(firsts, prepend=-1) > 0
    return {
        "commonest": FUNCTION_WORDS,
        "sizes": column(np.bincount(firsts, minlength=vocabulary_size)),
        "gaps": column(np.where(opens_list, seconds, np.diff(seconds, prepend=0))),
    }
