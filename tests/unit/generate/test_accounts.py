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


def test_a_sentence_does_not_depend_on_what_was_written_before(model_path, model):
    list(model.batch(30, seed=9, contain="door"))
    assert model.generate(seed=5) == burble.load(model_path).generate(seed=5)


def test_any_token_can_be_replaced_by_any_of_its_rivals(model):
    sentence = model.generate(seed=3, min_words=8)
    for index, token in enumerate(sentence.tokens):
        kept = "".join(earlier.before + earlier.text for earlier in sentence.tokens[:index])
        for rival in token.candidates[:3]:
            rewritten = model.generate(seed=3, min_words=8, replace=(index, rival.word))
            assert rewritten.startswith(kept)
            assert rewritten.tokens[index].word.lower() == rival.word.lower()
            assert next(model.write(rewritten.options)) == rewritten


def test_choosing_a_period_ends_the_sentence(model):
    assert model.generate(start='"We must go', seed=1, replace=(3, ".")) == '"We must."'


def test_a_replacement_past_the_end_is_refused(model):
    with pytest.raises(burble.OptionError, match="Cannot replace token 500"):
        model.generate(seed=1, replace=(500, "door"))


def test_a_sentence_pickles_as_its_text(model):
    sentence = model.generate(seed=1)
    assert pickle.loads(pickle.dumps(sentence)) == sentence.text
