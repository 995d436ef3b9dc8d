"""`demo` with two small voices of our own in place of the downloads, and no page built."""

import pytest
from click.testing import CliRunner

import burble
from burble.errors import SourceError
from burble_build.commands import demo
from burble_build.demo.voices import DefaultVoice


@pytest.fixture
def run(monkeypatch, tmp_path, book):
    """Gives the titles of the site's voices, the voices that were fetched, and the notes."""
    fetched, site = [], []

    def fetch(voice):
        fetched.append(voice.name)
        if voice.name == "offline":
            raise SourceError("There is no network.")
        return [book]

    def run(*arguments, title="Story"):
        voices = [DefaultVoice(name, title, "", "", "", "") for name in ("kitchen", "offline")]
        monkeypatch.setattr(demo, "VOICES", voices)
        fetched.clear()
        result = CliRunner().invoke(demo.demo, ["--no-serve", *map(str, arguments)])
        assert result.exit_code == 0
        return [burble.load(path).info.title for path in site.pop()], fetched, result.stderr

    monkeypatch.setenv("BURBLE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(demo, "fetch", fetch)
    monkeypatch.setattr(demo, "write_site", lambda models, *_: site.append(models))
    return run


def test_a_voice_is_trained_once_unless_it_changes_or_is_damaged(run, tmp_path):
    assert run()[:2] == (["Story"], ["kitchen", "offline"])
    assert run()[:2] == (["Story"], ["offline"])
    assert run(title="Tale")[0] == ["Tale"]
    (tmp_path / "cache" / "models" / "kitchen.json.br").write_bytes(b"damaged")
    assert run(title="Tale")[0] == ["Tale"]


def test_given_models_replace_or_join_and_a_missing_voice_is_told(
    run, model_path, other_model_path
):
    titles, fetched, notes = run(model_path, other_model_path)
    assert (titles, fetched) == (["Kitchen", "Harbour"], ["offline"])
    assert "left out. There is no network." in notes
