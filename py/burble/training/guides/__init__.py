"""Learn what guides the fluent style beyond word n-grams, each within its share of the budget."""

from collections.abc import Sequence
from typing import Any

from burble.training.arrays import Ints
from burble.training.guides.classes import learn_classes
from burble.training.guides.copies import learn_copies
from burble.training.guides.grammar import learn_grammar
from burble.training.guides.roles import learn_roles
from burble.training.guides.triggers import learn_triggers

PER_PREFERENCE, PER_TRIGGER = 28, 13  # bytes of budget for an entry, which takes one or two
AMPLE_BUDGET = 1_800_000  # any more goes to the n-grams alone
LEAST_BUDGET = 60_000  # for grammar and triggers: the automaton alone takes some kilobytes
LEAST_TOKENS = 2_000  # less text can only be repeated


def learn_guides(
    sample: Ints, words: Sequence[str], budget: int | None, tokens: int
) -> dict[str, Any]:
    """`sample` is whole sentences as ids, each from `START` to `END`, out of `tokens` in all."""
    if len(sample) < LEAST_TOKENS:
        return {}
    room = min(budget or AMPLE_BUDGET, AMPLE_BUDGET)
    guides = {"copies": learn_copies(sample, words, _most_runs(tokens, budget))}
    if room >= LEAST_BUDGET:
        classes = learn_classes(sample, words)
        roles = learn_roles(sample, words, classes)
        guides["grammar"] = learn_grammar(sample, classes, roles, room // PER_PREFERENCE)
        guides["triggers"] = learn_triggers(sample, len(words), room // PER_TRIGGER)
    return guides


def _most_runs(tokens: int, budget: int | None) -> int:
    """The less the tables are pruned, the more they can retell. A run takes about a byte."""
    if budget is None:
        return tokens
    bytes_a_run = max(10 * tokens / budget, 3.5)
    return int(budget / bytes_a_run)
