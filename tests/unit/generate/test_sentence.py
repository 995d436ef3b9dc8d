import json
import pickle

import pytest

import burble


def test_a_token_names_the_context_that_chose_it_and_its_rivals():
    model = burble.train("We saw red fish. They ate red meat. They had red meat.")
    first, _, _, fish, *_ = model.generate(start="We saw red fish", seed=1).tokens
    assert (first.context, first.given) == (("",), True)
    assert fish.context == ("We", "saw", "red")
    assert [rival.word for rival in fish.candidates[:2]] == ["fish", "meat"]
    assert fish.probability == pytest.approx(fish.candidates[0].probability)


@pytest.mark.parametrize("style", ["fluent", "classic", "greedy"])
def test_the_options_of_a_sentence_write_it_again(model, style):
    sentence = model.generate(style=style)
    options = json.loads(json.dumps(sentence.to_dict()))["options"]
    assert model.generate(**options) == sentence


def test_a_batch_begins_with_the_sentence_of_its_seed_and_never_repeats(model):
    batch = list(model.batch(150, seed=4))
    assert batch[0] == model.generate(seed=4)
    assert len(set(batch)) == 150


@pytest.mark.parametrize(
    "options",
    [{}, {"style": "classic"}, {"words": 30}, {"replace": (2, "lantern")}, {"swap": 0}],
)
def test_each_sentence_of_a_batch_can_be_written_again(model, options):
    batch = list(model.batch(40, seed=4, **options))
    assert len(set(batch)) > 10
    assert [next(model.write(sentence.options)) for sentence in batch] == batch


def test_a_negative_seed_is_its_own(model):
    for options in ({}, {"words": 30}):
        assert model.generate(seed=-1, **options) != model.generate(seed=1, **options)


def test_a_sentence_does_not_depend_on_what_was_written_before(model_path, model):
    list(model.batch(30, seed=9, contain="door"))
    assert model.generate(seed=5) == burble.load(model_path).generate(seed=5)


def test_a_sentence_pickles_as_its_text(model):
    sentence = model.generate(seed=1)
    assert pickle.loads(pickle.dumps(sentence)) == sentence.text
