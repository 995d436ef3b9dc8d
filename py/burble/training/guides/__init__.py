"""Learn what guides the fluent style beyond word n-grams, each within its share of the budget."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from burble.training.guides.classes import learn_classes
from burble.training.guides.copies import learn_copies
from burble.training.guides.grammar import learn_grammar
from burble.training.guides.roles import learn_roles
from burble.training.guides.triggers import learn_triggers

# Bytes of budget for each entry; an entry itself takes a byte or two.
PER_PREFERENCE, PER_TRIGGER, PER_RUN = 25, 20, 8
AMPLE_BUDGET = 2_000_000  # more than this goes to the n-grams alone
LEAST_BUDGET = 60_000  # the grammar's automaton alone takes some kilobytes
LEAST_TOKENS = 2_000  # so little text can only be repeated


def learn_guides(
    sample: NDArray[np.int32], words: Sequence[str], budget: int | None
) -> dict[str, Any]:
    """`sample` is whole sentences as ids, each between `START` and `END`."""
    tokens = sample.astype(np.int64)
    room = min(budget or AMPLE_BUDGET, AMPLE_BUDGET)
    if len(tokens) < LEAST_TOKENS:
        return {}
    guides = {"copies": learn_copies(tokens, words, room // PER_RUN)}
    if room >= LEAST_BUDGET:
        classes = learn_classes(tokens, words)
        roles = learn_roles(tokens, words, classes)
        guides["grammar"] = learn_grammar(tokens, classes, roles, room // PER_PREFERENCE)
        guides["triggers"] = learn_triggers(tokens, len(words), room // PER_TRIGGER)
    return guides
