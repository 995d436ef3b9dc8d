"""Learn which families of nouns take "who" and which take "which"."""

from collections.abc import Sequence

import numpy as np

from burble.model.classes import FAMILY, MOST_CLASSES
from burble.model.phrases import IMPERSONAL, PERSONAL
from burble.training.arrays import Ints

FEWEST, ODDS = 3, 4  # uses of one pronoun, and for each use of the other


def personal_families(sample: Ints, vocabulary: Sequence[str], classes: Ints) -> Ints:
    """For each family `PERSONAL`, `IMPERSONAL`, or 0 if the sample does not tell."""
    words = np.array(vocabulary, object)[sample]
    families, words = classes[sample[words != ","]] // FAMILY, words[words != ","]
    who, which = (
        np.bincount(families[:-1][words[1:] == pronoun], minlength=MOST_CLASSES // FAMILY + 1)
        for pronoun in ("who", "which")
    )
    found = PERSONAL * (who >= np.maximum(FEWEST, ODDS * which))
    found += IMPERSONAL * (which >= np.maximum(FEWEST, ODDS * who))
    found[0] = 0  # the words that have no class
    return found
