"""Sort words into classes by the company they keep, so that a class is roughly a part of speech.

In: a sample of token ids. Out: a class for each word. Frequent words are placed by exchange
clustering (Kneser and Ney, 1993), which moves one word at a time to the class that makes a class
bigram model likeliest. The rest are placed all at once, by their neighbours and their spelling.
Scores are whole numbers, so the result does not depend on how a machine rounds a sum.
"""

from collections.abc import Sequence

import numpy as np

from burble.training.arrays import WORD_BITS, WORD_MASK, Ints, pair
from burble.training.guides.arrays import scaled_log, tabulate

MOST_CLASSES = 160
EXCHANGED_PER_CLASS = 10
ROUNDS = 4
OWN_CLASS = 3  # the start, the end and the unknown word never share


def learn_classes(sample: Ints, words: Sequence[str]) -> Ints:
    size = len(words)
    class_count = min(MOST_CLASSES, size, max(OWN_CLASS + 1, round(len(sample) ** 0.35)))
    pairs, counts = np.unique(pair(sample[:-1], sample[1:]), return_counts=True)
    left, right = pairs >> WORD_BITS, pairs & WORD_MASK
    frequent = min(size, class_count * EXCHANGED_PER_CLASS)
    shapes = np.unique([_shape(word) for word in words], return_inverse=True)[1]

    classes = np.minimum(np.arange(size), class_count - 1)
    for _ in range(ROUNDS):
        _exchange(classes, class_count, frequent, left, right, counts)
        _place_rare(classes, class_count, frequent, left, right, counts, shapes)
    return classes


def _shape(word: str) -> str:
    if any(letter.isdigit() for letter in word):
        return "0"
    if word[:1].isupper():
        return "A's" if word.endswith("'s") else "A"
    return word[-2:]


def _exchange(
    classes: Ints, class_count: int, frequent: int, left: Ints, right: Ints, counts: Ints
) -> None:
    """Move each frequent word, in place, to the class where the likelihood gains most."""
    bigrams = tabulate(classes[left], classes[right], counts, (class_count, class_count))
    totals = bigrams.sum(axis=1)
    amounts = np.arange(totals.sum() + 1)
    n_log_n = amounts * scaled_log(np.maximum(amounts, 1))
    by_right = np.argsort(right, kind="stable")
    after_bounds = np.searchsorted(left, np.arange(frequent + 1))
    before_bounds = np.searchsorted(right[by_right], np.arange(frequent + 1))

    def neighbours(others: Ints, seen: Ints, word: int) -> Ints:
        tally = np.bincount(classes[others].astype(np.intp), seen * (others != word), class_count)
        return tally.astype(np.int64)

    def gain(table: Ints, added: Ints) -> Ints:
        used = np.flatnonzero(added)
        cells = table[used]
        return np.asarray((n_log_n[cells + added[used, None]] - n_log_n[cells]).sum(axis=0))

    for word in range(OWN_CLASS, frequent):
        following = slice(after_bounds[word], after_bounds[word + 1])
        preceding = by_right[before_bounds[word] : before_bounds[word + 1]]
        after = neighbours(right[following], counts[following], word)
        before = neighbours(left[preceding], counts[preceding], word)
        total = counts[following].sum()
        doubled = total - after.sum()
        for sign in (-1, 1):
            if sign == 1:
                gains = gain(bigrams.T, after) + gain(bigrams, before)
                gains -= 2 * (n_log_n[totals + total] - n_log_n[totals])
                classes[word] = OWN_CLASS + np.argmax(gains[OWN_CLASS:])
            home = classes[word]
            bigrams[home] += sign * after
            bigrams[:, home] += sign * before
            bigrams[home, home] += sign * doubled
            totals[home] += sign * total


def _place_rare(
    classes: Ints,
    class_count: int,
    frequent: int,
    left: Ints,
    right: Ints,
    counts: Ints,
    shapes: Ints,
) -> None:
    """Give each rare word, in place, the class under which its neighbours are likeliest."""
    known = slice(OWN_CLASS, frequent)
    # Rare words are like the less frequent of the known ones: none is a function word.
    like = slice(class_count, frequent)
    spelling = tabulate(shapes[like], classes[like], None, (int(shapes.max()) + 1, class_count))
    members = spelling.sum(axis=0)
    by_shape = scaled_log(spelling * 20 + 1) * 2 - scaled_log(members + 1)
    by_shape[:, members <= 2] = -(2**44)

    # Rare words × classes. Floats hold these whole numbers exactly, and multiply faster.
    scores = by_shape.astype(np.float64)[shapes[frequent:]]
    for own, other in ((left, right), (right, left)):
        company = tabulate(own, classes[other], counts, (len(classes), class_count))
        typical = np.zeros((class_count, class_count), np.int64)
        np.add.at(typical, classes[known], company[known])
        likelihood = (
            scaled_log(typical * 10 + 1) - scaled_log(typical.sum(axis=1) * 10 + 1)[:, None]
        )
        scores += company[frequent:].astype(np.float64) @ likelihood.T.astype(np.float64)
    classes[frequent:] = OWN_CLASS + np.argmax(scores[:, OWN_CLASS:], axis=1)
