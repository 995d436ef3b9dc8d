import pytest
from tests.invented import numbered

from burble.parsing import load_weights
from burble.parsing.classes import word_classes
from burble.training.phrases.trees import parse_sample


@pytest.fixture(scope="session")
def trees():
    """Sentences, with no capital for being first, to their trees."""
    weights = load_weights()

    def parsed(*sentences):
        sample, vocabulary = numbered(*sentences)
        return list(parse_sample(sample, vocabulary, word_classes(vocabulary, weights), weights))

    return parsed
