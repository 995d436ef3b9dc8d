import math

import pytest

import burble
from burble.errors import SourceError
from burble.evaluate import evaluate
from burble.model.vocabulary import END, START, UNKNOWN


def test_perplexity_scores_every_token_and_each_end(model):
    vocabulary, ngrams = model.tables.vocabulary, model.tables.ngrams
    ids = [START, vocabulary.id("the"), UNKNOWN, vocabulary.id("came"), vocabulary.id("."), END]
    chances = [ngrams.probability(ngrams.context(ids[:at]), ids[at]) for at in range(1, 6)]
    scores = evaluate(model.tables, ["The zebra came."])
    assert scores.perplexity == pytest.approx(math.prod(chances) ** (-1 / 5))
    assert scores.known_perplexity == pytest.approx((math.prod(chances) / chances[1]) ** (-1 / 4))
    assert (scores.tokens, scores.unknown_rate) == (4, 1 / 4)


def test_keystrokes_worked_by_hand():
    tables = burble.train("Cats chase mice.").tables
    # 17 characters with the last space: a key for each word, the period and that space.
    known = evaluate(tables, ["Cats chase mice."])
    assert known.keystrokes_saved == pytest.approx(1 - 5 / 17)
    assert (known.typed_words, known.top1_accuracy, known.top3_accuracy) == (3, 1, 1)
    unknown = evaluate(tables, ["Dogs eat bones."])
    assert (unknown.keystrokes_saved, unknown.top3_accuracy) == (0, 0)


def test_a_space_that_must_be_deleted_costs_a_key():
    tables = burble.train("Cats—always cats.").tables
    # "Cats" saves two keys (taken, then its space deleted); "Dogs" is typed in full.
    assert evaluate(tables, ["Cats—Dogs"]).keystrokes_saved == pytest.approx(2 / 10)


def test_a_word_is_helped_only_once_it_has_been_typed():
    tables = burble.train("Cats chase mice.").tables
    assert evaluate(tables, ["Zebras graze."]).keystrokes_saved == 0
    assert evaluate(tables, ["Zebras graze.", "Zebras graze."]).keystrokes_saved > 0.2


def test_the_sample_limits_typing_but_not_perplexity(model):
    sentences = [f"The boats came home at {hour}." for hour in range(40)]
    whole = evaluate(model.tables, sentences)
    sampled = evaluate(model.tables, sentences, typed_words=24)
    assert (whole.typed_words, sampled.typed_words) == (240, 24)
    assert sampled.perplexity == whole.perplexity


def test_no_text_is_an_error(model):
    with pytest.raises(SourceError, match="no sentence"):
        evaluate(model.tables, [])
