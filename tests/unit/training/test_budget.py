"""A file is never larger than its budget, nearly fills it, and spends it well."""

import math
import random
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise

import brotli
import pytest
from tests.invented import WORDS, invent, tables_of

import burble
from burble.errors import OptionError
from burble.model.file import read_tables, repack
from burble.model.vocabulary import END, START, UNKNOWN
from burble.training import Machine, Settings, train
from burble.training.fitting import Scales, fit

TEXT = invent(4000)


def compressed(text, budget, **settings):
    return train([text], Settings(budget=budget, pretokenized=True, **settings)).compressed


@pytest.mark.parametrize("budget", [600, 2_500, 12_000, 30_000])
def test_a_pruned_file_fills_its_budget(budget):
    assert 0.9 * budget <= len(compressed(TEXT, budget)) <= budget


def test_the_phrases_count_against_the_budget(toy_corpus, toy):
    trained = train(toy_corpus, Settings(budget=12_000))
    assert len(trained.compressed) <= 12_000
    assert 100 < len(read_tables(trained.compressed, "").phrases) < len(toy.tables.phrases)


def test_a_model_that_fits_is_exact_and_one_that_just_misses_still_fills():
    text = invent(1500)
    exact = compressed(text, None)
    assert compressed(text, len(exact)) == exact
    for budget in (len(exact) - 1, len(exact) * 95 // 100):
        assert 0.9 * budget <= len(compressed(text, budget)) <= budget


def test_a_text_of_nothing_but_new_words_fills_the_budget_with_them():
    words = random.Random(0).sample(WORDS, 6000)
    text = "\n".join(" ".join(words[start : start + 6]) for start in range(0, len(words), 6))
    assert 7_200 <= len(compressed(text, 8_000)) <= 8_000


def test_long_words_do_not_overflow_the_budget():
    chance = random.Random(0)
    text = "\n".join(chance.randbytes(90).hex() for _ in range(300))
    assert 4_500 <= len(compressed(text, 5_000)) <= 5_000


def test_a_budget_that_nothing_fits_is_refused():
    with pytest.raises(OptionError, match=r"100 bytes is too small: this model needs \d+"):
        compressed(TEXT, 100)


def test_without_brotli_the_model_still_fits_once_compressed():
    trained = train([TEXT], Settings(budget=12_000, pretokenized=True), Machine())
    assert trained.compressed is None
    assert 9_000 < len(brotli.compress(trained.json)) <= 12_000


def test_pruning_drops_what_matters_least():
    def loss(budget):
        tables = tables_of(invent(4000, 150), budget=budget, pretokenized=True)
        ngrams, total = tables.ngrams, 0
        for line in invent(300, 150, seed=1).splitlines():
            ids = [START, *tables.vocabulary.encode(line.split()), END]
            for place in range(1, len(ids)):
                total -= math.log(ngrams.probability(ngrams.context(ids[:place]), ids[place]))
        return total

    assert loss(11_000) < loss(None) * 1.02


def test_pruning_and_rounding_keep_the_most_frequent_next_word():
    tables = tables_of(TEXT, budget=12_000, pretokenized=True)
    ngrams, period = tables.ngrams, tables.vocabulary.id(".")
    true = defaultdict(Counter)
    for line in TEXT.splitlines():
        for first, second in pairwise(tables.vocabulary.encode(line.split())):
            if second not in (UNKNOWN, period):
                true[first][second] += 1
    for first, counts in true.items():
        if max(counts.values()) > 2:
            context = ngrams.context([first])
            stored = zip(context.counts, context.words, strict=True)
            _, best = max(pair for pair in stored if pair[1] in counts)
            assert counts[best] >= 0.9 * max(counts.values())


def test_a_large_file_is_compressed_once():
    content = bytes(random.Random(0).choices(b"aaaabbc", k=4_000_000))
    lengths = []

    def compress(data):
        lengths.append(len(data))
        return brotli.compress(data, quality=1)

    _, packed = fit(lambda n: content[:n], 1_500_000, len(content), 800_000, 0, Scales(compress))
    assert 770_000 <= packed.size <= 800_000
    assert sum(length > 1_000_000 for length in lengths) == 1


def test_counts_too_varied_to_keep_exactly_are_rounded(prose, monkeypatch):
    exact = burble.train(prose)
    values = repack(exact.tables.data, plain=True).count(b",")
    monkeypatch.setattr("burble.training.encoding.check_shape", partial(refuse_over, values - 1))
    assert burble.train(prose).tables.data != exact.tables.data


def refuse_over(most, plain, name):
    if plain.count(b",") > most:
        raise burble.ModelError(f"{name} is too large.")
