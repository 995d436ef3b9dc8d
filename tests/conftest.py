"""Two small texts, and the voices trained on them, shared by every test."""

from pathlib import Path

import pytest

import burble
from tests.toy import toy_sentences

PROSE = Path(__file__).parent / "prose"


@pytest.fixture(scope="session")
def prose():
    """A story with dialogue, brackets, abbreviations, money and the Wall Street Journal."""
    return (PROSE / "harbour.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def other_prose():
    """Recipes: few words in common with the story, so that a blend's voices can be told apart."""
    return (PROSE / "kitchen.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def model(prose):
    return burble.train(prose, title="Harbour", credit="The Burble project", license="MIT")


@pytest.fixture(scope="session")
def other_model(other_prose):
    return burble.train(other_prose, title="Kitchen", credit="The Burble project", license="MIT")


@pytest.fixture(scope="session")
def model_path(model, tmp_path_factory):
    path = tmp_path_factory.mktemp("voice") / "harbour.json.br"
    model.save(path)
    return path


@pytest.fixture(scope="session")
def other_model_path(other_model, tmp_path_factory):
    path = tmp_path_factory.mktemp("voice") / "kitchen.json.br"
    other_model.save(path)
    return path


@pytest.fixture(scope="session")
def toy_corpus():
    return toy_sentences(4000)


@pytest.fixture(scope="session")
def toy(toy_corpus):
    return burble.train(" ".join(toy_corpus))
