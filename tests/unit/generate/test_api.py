import io
import multiprocessing
from operator import methodcaller

import pytest

import burble
from burble.evaluate import evaluate


@pytest.mark.parametrize("name", ["book.txt", "my posts/first.md"])
def test_a_file_name_is_not_taken_for_the_text(name):
    with pytest.raises(burble.SourceError, match="pass Path"):
        burble.train(name)


def test_an_open_file_is_one_text(prose, model):
    assert burble.train(io.StringIO(prose)).info.tokens == model.info.tokens


def test_a_mistyped_setting_is_named(prose):
    with pytest.raises(burble.OptionError, match="state_size"):
        burble.train(prose, state_size=2)


def test_a_blend_needs_sensible_shares(model):
    for shares in ([], [model, model], [(model, -1)], [(model, 0)], [("a.json.br", 1)]):
        with pytest.raises(burble.OptionError):
            burble.blend(shares)


@pytest.mark.parametrize("name", ["voice.json.br", "voice.json"])
def test_a_saved_model_writes_the_same(model, tmp_path, name):
    model.save(tmp_path / name)
    assert burble.load(tmp_path / name).generate(seed=7) == model.generate(seed=7)


def test_a_model_is_saved_to_and_loaded_from_an_open_file(model):
    model.save(stream := io.BytesIO())
    stream.seek(0)
    assert burble.load(stream).generate(seed=7) == model.generate(seed=7)


def test_models_and_blends_work_in_other_processes(model, other_model):
    writers = [model, burble.blend([(model, 1), (other_model, 2)])]
    write = methodcaller("generate", seed=7)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(write, writers) == list(map(write, writers))


def test_evaluate_takes_a_model_or_its_tables(model):
    sentences = ["The boats came home."]
    assert evaluate(model, iter(sentences)) == evaluate(model.tables, sentences)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda model: burble.load(None),
        lambda model: burble.load(3),
        lambda model: burble.load("a\0b"),
        lambda model: burble.load(b"model bytes"),
        lambda model: burble.load(io.StringIO("{}")),
        lambda model: burble.loads("text"),
        lambda model: burble.loads(None),
        lambda model: burble.blend(None),
        lambda model: burble.blend(model),
        lambda model: burble.train(None),
        lambda model: burble.train([3]),
        lambda model: burble.train("One. Two.", order="3"),
        lambda model: burble.train("One. Two.", budget="1MB"),
        lambda model: burble.train("One. Two.", title=None),
        lambda model: burble.train("One. Two.", block=3),
        lambda model: burble.train("One. Two.", format=["text"]),
        lambda model: burble.Options.from_dict(None),
        lambda model: model.save(None),
        lambda model: model.save(io.StringIO()),
        lambda model: model.write({"seed": 1}),
        lambda model: model.generate("We must"),
        lambda model: model.generate(style=["fluent"]),
        lambda model: model.generate(form=[]),
        lambda model: model.generate(history=3),
        lambda model: model.batch("3"),
        lambda model: model.paragraphs(None),
        lambda model: model.predict(None),
        lambda model: model.predict("We", block=None),
        lambda model: evaluate(model.tables, "a string"),
        lambda model: evaluate(model, [None]),
        lambda model: evaluate("model.json.br", ["One."]),
        lambda model: evaluate(model, ["One."], typed_words=0),
    ],
)
def test_each_mistake_is_a_burble_error(model, mistake, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(burble.BurbleError):
        mistake(model)
    assert not list(tmp_path.iterdir())
