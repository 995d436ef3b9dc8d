"""Learn what guides the fluent style beyond word n-grams, each within its share of the budget."""

from collections.abc import Sequence
from typing import Any

from burble.training.arrays import Ints
from burble.training.guides.classes import learn_classes
from burble.training.guides.copies import learn_copies
from burble.training.guides.grammar import learn_grammar
from burble.training.guides.roles import learn_roles
from burble.training.guides.triggers import learn_triggers

# Bytes of budget for each entry; an entry itself takes a byte or two.
PER_PREFERENCE, PER_TRIGGER, PER_RUN = 28, 13, 11
AMPLE_BUDGET = 1_800_000  # any more goes to the n-grams alone
LEAST_BUDGET = 60_000  # for grammar and triggers: the automaton alone takes some kilobytes
LEAST_TOKENS = 2_000  # less text can only be repeated
UNPRUNED_BYTES = 3  # for each token, about what all n-grams take


def learn_guides(sample: Ints, words: Sequence[str], budget: int | None) -> dict[str, Any]:
    """`sample` is whole sentences as ids, each between `START` and `END`."""
    if len(sample) < LEAST_TOKENS:
        return {}
    room = min(budget or AMPLE_BUDGET, AMPLE_BUDGET)
    # Tables that keep everything can retell everything, but they also leave room to say so.
    spare = (budget or len(sample) * 2 * UNPRUNED_BYTES) - len(sample) * UNPRUNED_BYTES
    guides = {"copies": learn_copies(sample, words, max(room // PER_RUN, spare // 2))}
    if room >= LEAST_BUDGET:
        classes = learn_classes(sample, words)
        roles = learn_roles(sample, words, classes)
        guides["grammar"] = learn_grammar(sample, classes, roles, room // PER_PREFERENCE)
        guides["triggers"] = learn_triggers(sample, len(words), room // PER_TRIGGER)
    return guides
