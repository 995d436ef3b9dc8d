import io

import pytest

import burble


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
