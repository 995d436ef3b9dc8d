"""Find the pairs of words that keep company at a distance: "reduce … deficit", "whale … boats".

In: the sample. Out: the `triggers` section. An n-gram forgets its subject after "of the"; these
pairs remember it.
"""

from typing import Any

import numpy as np

from burble.model.vocabulary import START
from burble.training.encoding import column
from burble.training.guides.arrays import Ints

FUNCTION_WORDS = 70  # the commonest tokens, which tell nothing of a subject
REACH = 4  # content words
LEAST_SEEN = 2
LEAST_LIFT = 3  # times as often as by chance


def learn_triggers(sample: Ints, vocabulary_size: int, most_pairs: int) -> dict[str, Any]:
    places = np.flatnonzero(sample >= FUNCTION_WORDS)
    words, sentences = sample[places], np.cumsum(sample == START)[places]
    keys = []
    for distance in range(1, REACH + 1):
        first, second = slice(None, -distance), slice(distance, None)
        apart = (sentences[first] == sentences[second]) & (places[second] - places[first] > 1)
        keys.append((words[first] * vocabulary_size + words[second])[apart])
    pairs, seen = np.unique(np.concatenate(keys), return_counts=True)
    total = max(int(seen.sum()), 1)
    pairs, seen = pairs[seen >= LEAST_SEEN], seen[seen >= LEAST_SEEN]

    shares = np.bincount(words.astype(np.intp), minlength=vocabulary_size) / max(len(words), 1)
    lift = seen / (shares[pairs // vocabulary_size] * shares[pairs % vocabulary_size] * total)
    worth = np.round((seen - 1) * np.log(lift / LEAST_LIFT), 3)
    best = np.argsort(-worth, kind="stable")[: min(most_pairs, np.count_nonzero(worth > 0))]
    firsts, seconds = np.divmod(np.sort(pairs[best]), vocabulary_size)
    opens_list = np.diff(firsts, prepend=-1) > 0
    return {
        "commonest": FUNCTION_WORDS,
        "sizes": column(np.bincount(firsts.astype(np.intp), minlength=vocabulary_size)),
        "gaps": column(np.where(opens_list, seconds, np.diff(seconds, prepend=0))),
    }
