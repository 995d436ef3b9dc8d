import pytest

import burble


def test_the_same_seed_writes_nothing_twice(model, tmp_path):
    path = tmp_path / "said.txt"
    written = [line for _ in range(3) for line in model.batch(10, seed=1, history=path)]
    assert len(set(written)) == 30
    assert path.read_text(encoding="utf-8").splitlines() == written


def test_a_line_cut_short_by_a_kill_is_left_on_its_own(model, tmp_path):
    (path := tmp_path / "said.txt").write_bytes("One.\nThe café".encode()[:-1])
    sentence = model.generate(seed=1, history=path)
    assert path.read_bytes().splitlines() == [b"One.", b"The caf\xc3", sentence.encode()]
    assert model.generate(seed=1, history=path) != sentence


def test_a_file_that_is_no_history_is_left_alone(model, tmp_path):
    model.save(path := tmp_path / "voice.json.br")
    before = path.read_bytes()
    with pytest.raises(burble.BurbleError, match="no history"):
        model.generate(history=path)
    assert path.read_bytes() == before
