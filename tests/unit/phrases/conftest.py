import numpy as np
import pytest

from burble.model.vocabulary import END, MARKERS, START
from burble.parsing import load_weights
from burble.parsing.classes import word_classes
from burble.text import tokenize
from burble.training.phrases.trees import parse_sample


@pytest.fixture(scope="session")
def trees():
    """Sentences, with no capital for being first, to their trees."""
    weights = load_weights()

    def parsed(*sentences):
        ids = {marker: index for index, marker in enumerate(MARKERS)}
        sample = [
            word
            for sentence in sentences
            for word in (START, *(ids.setdefault(t, len(ids)) for t in tokenize(sentence)), END)
        ]
        classes = word_classes(list(ids), weights)
        return list(parse_sample(np.array(sample), list(ids), classes, weights))

    return parsed
