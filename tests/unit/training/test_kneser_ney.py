"""The estimate against a case worked by hand, and against the textbook's formulas."""

import math
from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.invented import every_context, invent, probability, tables_of

from burble.model.ngrams import ONE
from burble.model.vocabulary import END, START, UNKNOWN

EXACT = {"budget": None, "pretokenized": True}


def test_a_case_worked_by_hand():
    # Too few n-grams to estimate discounts, so they are 0.5, 1 and 1.5.
    tables = tables_of("a b\na b\na c\n", order=2, **EXACT)
    # a, b and c follow one token each and $ follows two: 5 in all, of which 2.5 is discounted and
    # shared among a, b, c, $ and the unknown word.
    assert probability(tables, "", "b") == pytest.approx(0.5 / 5 + 0.1)
    assert probability(tables, "", "$") == pytest.approx(1 / 5 + 0.1)
    assert probability(tables, "", "unseen") == pytest.approx(0.1)
    # After a come b twice and c once, which leaves (1 + 0.5) / 3 to the unigrams.
    assert probability(tables, "a", "b") == pytest.approx(1 / 3 + 0.5 * 0.2)
    assert probability(tables, "a", "c") == pytest.approx(0.5 / 3 + 0.5 * 0.2)
    assert probability(tables, "a", "$") == pytest.approx(0.5 * 0.3)
    assert probability(tables, "^", "a") == pytest.approx(1.5 / 3 + 0.5 * 0.2)


def plain_counts(sentences, order):
    return Counter(
        tuple(ids[start : start + length])
        for ids in sentences
        for length in range(1, order + 1)
        for start in range(len(ids) - length + 1)
    )


def textbook(plain, order, vocabulary_size):
    extensions = Counter(gram[1:] for gram in plain)
    successors, counts_of_counts = defaultdict(dict), Counter()
    for gram in plain.keys() - {(START,)}:
        count = plain[gram] if len(gram) == order or gram[0] == START else extensions[gram]
        successors[gram[:-1]][gram[-1]] = count
        counts_of_counts[len(gram), count] += 1

    def discounts(length):
        n = [counts_of_counts[length, count] for count in range(5)]
        if all(n[1:]):
            fitted = [k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k] for k in (1, 2, 3)]
            if min(fitted) > 0:
                return [0, *fitted]
        return [0, 0.5, 1, 1.5]

    def chance(history, word):
        lower = chance(history[1:], word) if history else 1 / (vocabulary_size - 1)
        counts, taken = successors[history], discounts(len(history) + 1)
        if not counts:
            return lower
        own = counts.get(word, 0)
        rest = sum(taken[min(count, 3)] for count in counts.values())
        return (own - taken[min(own, 3)] + rest * lower) / sum(counts.values())

    return chance


def encoded(tables, text):
    return [[START, *tables.vocabulary.encode(line.split()), END] for line in text.splitlines()]


@pytest.mark.parametrize("order", [2, 3, 4, 5])
def test_an_unpruned_model_is_the_textbook_one(order):
    text = invent(600, 300)
    tables = tables_of(text, order=order, **EXACT)
    expected = textbook(plain_counts(encoded(tables, text), order), order, len(tables.vocabulary))
    for ids in encoded(tables, invent(25, 320, seed=1)):
        for place in range(1, len(ids)):
            ours = tables.ngrams.probability(tables.ngrams.context(ids[:place]), ids[place])
            history = tuple(ids[max(place - order + 1, 0) : place])
            assert ours == pytest.approx(expected(history, ids[place]), rel=1e-5)


@pytest.mark.parametrize("order", [2, 5])
def test_an_unpruned_model_holds_every_plain_count(order):
    text = invent(300, 300)
    tables = tables_of(text, order=order, **EXACT)
    plain, stored = plain_counts(encoded(tables, text), order), {}
    for history, context in every_context(tables.ngrams):
        assert not history or context.total == plain[history]
        stored |= {
            (*history, w): n for w, n in zip(context.words, context.counts, strict=True) if n
        }
    del plain[(START,)], stored[(UNKNOWN,)]
    assert stored == plain


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    sentences=st.integers(1, 300),
    words=st.integers(1, 200),
    order=st.integers(2, 5),
    budget=st.integers(700, 4000),
)
def test_distributions_sum_to_one_after_pruning(sentences, words, order, budget):
    tables = tables_of(invent(sentences, words), order=order, budget=budget, pretokenized=True)
    ngrams = tables.ngrams
    for number, (_, context) in enumerate(every_context(ngrams)):
        assert sum(context.weights) + context.backoff == ONE
        if number % 10 == 0:
            chances = [ngrams.probability(context, word) for word in ngrams.root.words]
            assert math.fsum(chances) == pytest.approx(1, abs=1e-9)
            assert chances[START] == 0 < min(chances[END:])


def test_a_handful_of_counts_does_not_swamp_what_was_seen(model):
    assert probability(model.tables, "Wall Street", "Journal") > 0.3
