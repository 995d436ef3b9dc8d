"""Walking the tables: contexts, predecessors, the cache, and columns of large numbers."""

from collections import defaultdict

import numpy as np
from tests.invented import WORDS, every_context, invent, tables_of

from burble.model import columns, ngrams
from burble.model.vocabulary import END, START, UNKNOWN
from burble.training.encoding import column


def test_columns_hold_every_number_up_to_their_limit():
    numbers = [0, 57, 92, 221, 55_260, 55_261, 70_000, columns.LIMIT - 1]
    text = column(np.array(numbers)).encode().decode()
    assert columns.values(columns.read_column({"c": text}, "c", len(numbers))) == numbers
    assert columns.total(text) == sum(numbers)
    assert columns.places(text)[-1] == sum(numbers) + len(numbers) - 1
    assert columns.by_code_point(list(range(70_001)))[ord(text[-2])] == 70_000


def test_a_context_is_the_longest_stored_end_of_the_history():
    tables = tables_of("a b c d\nx b c e", order=4, pretokenized=True)
    a, b, c, d, e = map(tables.vocabulary.id, "abcde")
    context = tables.ngrams.context([START, a, b, c])
    assert (context.length, context.words, context.shorter.words) == (3, [d], [d, e])
    assert [tables.ngrams.context([b]).count(word) for word in (b, c, e)] == [0, 2, 0]
    assert tables.ngrams.context([START, e, b, c]).node == context.shorter.node
    assert tables.ngrams.after(context, UNKNOWN) is tables.ngrams.root
    assert tables.ngrams.context([d, END]) is tables.ngrams.root


def test_predecessors_are_the_bigrams_read_backwards():
    tables, expected = (
        tables_of(invent(800), order=2, budget=5000, pretokenized=True),
        defaultdict(list),
    )
    for history, context in sorted(every_context(tables.ngrams))[1:]:
        for word, count in zip(context.words, context.counts, strict=True):
            expected[word].append((history[0], count))
    assert all(
        tables.ngrams.predecessors(word) == expected[word] for word in tables.ngrams.root.words
    )


def test_ids_beyond_sixteen_bits_survive_the_file():
    words = WORDS[:70_000]
    tables = tables_of(" ".join(words), order=2, budget=None, pretokenized=True)
    for word in (3, 0xD800 - 35, 0xD800, 0xDC00, 0xFEFF, 70_000):
        [(before, count)] = tables.ngrams.predecessors(word)
        assert (tables.ngrams.context([before]).words, count) == ([word], 1)


def test_a_full_cache_is_swept_but_spares_large_contexts(monkeypatch):
    def contents(tables):
        return [(each.node, each.words, each.weights) for _, each in every_context(tables.ngrams)]

    expected = contents(tables_of(invent(300), pretokenized=True))
    monkeypatch.setattr(ngrams, "_SWEEP_AFTER", 200)
    monkeypatch.setattr(ngrams, "_LARGE", 50)
    tables = tables_of(invent(300), pretokenized=True)
    large, small = tables.ngrams.context([START]), tables.ngrams.context([200])
    assert contents(tables) == expected
    assert tables.ngrams.context([START]) is large
    assert tables.ngrams.context([200]) is not small
