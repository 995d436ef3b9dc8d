"""Remember the runs of words that the tables could retell, so that the writer can avoid them.

In: the sample. Out: the `copies` section. All runs would not fit, so it holds those that a walk
along the pruned n-grams is likeliest to come upon. A sentence too short for a run counts as one.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from burble.model.guides import COPIED_RUN, FILTER_BITS, HASH_BASE, HASH_PRIME, words_in
from burble.model.vocabulary import START, UNKNOWN
from burble.training.arrays import Ints, pair, run_lengths, run_starts, sort_keys
from burble.training.encoding import column
from burble.training.guides.arrays import greatest

SPARSENESS = 24  # bits for each run: one new run in this many is taken for a copy
# What a step loses, in bits, when pruning is likely to leave only a trigram, or not even that.
BY_TRIGRAM, BY_RARE_TRIGRAM, BY_BIGRAM = 2, 4, 12
_STEPS_PER_BIT = 16


def learn_copies(sample: Ints, words: Sequence[str], most_runs: int) -> dict[str, Any]:
    spoken = np.array([(index >= UNKNOWN) * words_in(word) for index, word in enumerate(words)])
    places = np.repeat(np.arange(len(sample), dtype=np.int32), spoken.astype(np.uint8)[sample])
    text = sample[places]

    # One entry a run: where in `text` it begins and ends.
    starts = run_starts(np.cumsum(sample == START, dtype=np.int32)[places]).astype(np.int32)
    lengths = run_lengths(starts, len(text))
    openings = np.repeat(starts, lengths)
    ends_run = np.arange(len(text), dtype=np.int32) - openings >= COPIED_RUN - 1
    ends_run[starts + lengths - 1] = True
    lasts = np.flatnonzero(ends_run).astype(np.int32)
    firsts = np.maximum(lasts - COPIED_RUN + 1, openings[lasts])

    # A walk enters a run at its first trigram, and then has to take every step of it.
    entry, steps = _odds(sample)
    entered = np.minimum(places[firsts] + 2, places[lasts])
    walked = np.cumsum(steps, dtype=np.int32)
    chosen = greatest(entry[entered] + walked[places[lasts]] - walked[entered], most_runs)
    firsts, lasts = firsts[chosen], lasts[chosen]

    codes = np.zeros(len(chosen), np.int64)
    for back in reversed(range(COPIED_RUN)):
        word = text[np.maximum(lasts - back, 0)] * (lasts - back >= firsts)
        codes = (codes * HASH_BASE + word) % HASH_PRIME
    length = len(codes) * SPARSENESS // FILTER_BITS + 1
    bits = np.zeros(length * FILTER_BITS, np.uint8)
    bits[codes * codes % HASH_PRIME % len(bits)] = 1
    packed = np.packbits(bits.reshape(length, FILTER_BITS), axis=1, bitorder="little")
    return {"length": length, "bits": column(packed[:, 0].astype(np.int32))}


def _odds(sample: Ints) -> tuple[Ints, Ints]:
    """For each token, in logarithms: its trigram's count, and its chance after the last three."""
    grams, counts = sample, []
    for _ in range(3):
        grams, seen = _extend(grams, sample)
        counts.append(seen)
    logs = np.rint(np.log2(np.arange(1, len(sample) + 1)) * _STEPS_PER_BIT).astype(np.int16)
    two, three, four = (logs[seen - 1] for seen in counts)
    two_before, three_before = np.roll(two, 1), np.roll(three, 1)
    rare = np.where(np.minimum(two, two_before) >= 2 * _STEPS_PER_BIT, BY_RARE_TRIGRAM, BY_BIGRAM)
    loss = np.where(three > 0, BY_TRIGRAM, rare).astype(np.int16) * _STEPS_PER_BIT
    kept_whole = np.minimum(three, three_before) > 0
    return three, np.where(kept_whole, four - three_before, three - two_before - loss)


def _extend(grams: Ints, sample: Ints) -> tuple[Ints, Ints]:
    """From a number for the n-gram at each token, that of the (n+1)-gram there, and its count."""
    keys = pair(np.roll(grams, 1), sample)
    origins = sort_keys(keys)
    lengths = run_lengths(run_starts(keys), len(keys)).astype(np.int32)
    longer = np.empty(len(keys), np.int32)
    longer[origins] = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    return longer, lengths[longer]
