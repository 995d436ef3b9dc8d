"""Count which classes of word follow which histories, and keep the counts that surprise.

In: the sample, with a class and a role for each word. Out: the `grammar` section. Each level of a
chain knows one thing more about the history than the level before, and stores only where that
changes the odds of a class: "far fewer verbs than usual, once the clause has one".
"""

from collections.abc import Hashable, Iterable
from itertools import accumulate
from typing import Any

import numpy as np

from burble.model.guides import CHAINS, FEATURE_BITS, NEUTRAL
from burble.model.vocabulary import START
from burble.training.encoding import column
from burble.training.guides.arrays import Ints, tabulate
from burble.training.guides.clauses import automaton
from burble.training.guides.roles import Role

LEAST_SEEN = 8  # a rarer context says too little
LEAST_SURPRISE = 2.5  # nats; less could be chance
PRIOR = 0.7  # added to what was seen and to what was expected
STEPS_PER_BIT = 4


def learn_grammar(sample: Ints, classes: Ints, roles: Ints, most_cells: int) -> dict[str, Any]:
    states, transitions = automaton()
    coarse = _numbered((len(state.waiting), state.waiting[-1:]) for state in states)
    fine = _numbered((state.last, state.before) for state in states)
    class_count = int(classes.max()) + 1

    # One entry a token of the sample: what was known just before it.
    reached = _follow(sample, roles, transitions)
    predicted = np.flatnonzero(sample != START)
    openings = np.maximum.accumulate(np.where(sample == START, np.arange(len(sample)), 0))
    recent = [
        classes[sample[np.maximum(predicted - back, openings[predicted])]] for back in (1, 2, 3, 4)
    ]
    features = [*recent, coarse[reached[predicted - 1]], fine[reached[predicted - 1]]]
    targets = classes[sample[predicted]]

    preferences = []
    for chain in CHAINS:
        steps = [features[index] for index in chain]
        preferences += _learn_chain(steps, targets, class_count, most_cells // len(CHAINS))
    return {
        "class_count": class_count,
        "role_count": len(Role),
        "state_count": len(states),
        "classes": column(classes),
        "roles": column(roles),
        "transitions": column(np.array(transitions)),
        "waiting": column(np.array([len(state.waiting) for state in states])),
        "coarse": column(coarse),
        "fine": column(fine),
        "preferences": preferences,
    }


def _numbered(views: Iterable[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(view, len(numbers)) for view in views], np.int64)


def _follow(sample: Ints, roles: Ints, transitions: list[int]) -> Ints:
    """The clause state after each token."""
    width = len(Role)
    rows = [[*transitions[at : at + width], 0] for at in range(0, len(transitions), width)]
    played = np.where(sample == START, width, roles[sample]).astype(np.uint8).tobytes()
    walk = accumulate(played, lambda state, role: rows[state][role], initial=0)
    return np.fromiter(walk, np.int64, len(sample) + 1)[1:]


def _learn_chain(
    features: list[Ints], targets: Ints, class_count: int, most_cells: int
) -> list[dict[str, Any]]:
    """A context is the place of its parent among the level above's, and one feature more."""
    odds = (np.bincount(targets.astype(np.intp), minlength=class_count) / len(targets))[None]
    places = np.zeros(len(targets), np.int64)  # of each token's context so far
    tokens = np.arange(len(targets))  # those whose context is still stored
    levels = []
    for depth, feature in enumerate(features):
        keys = places << FEATURE_BITS | feature[tokens]
        totals = np.bincount(keys.astype(np.intp), minlength=1)
        contexts = np.flatnonzero(totals >= LEAST_SEEN)
        tokens, rows = _locate(contexts, len(totals), keys, tokens)
        seen = tabulate(rows, targets[tokens], None, (len(contexts), class_count))
        odds = odds[contexts >> FEATURE_BITS]
        expected = odds * totals[contexts, None] + 1e-9

        ratios = np.log((seen + PRIOR) / (expected + PRIOR))
        surprise = np.round(seen * ratios - (seen - expected), 3)
        shifts = np.clip(np.rint(ratios / np.log(2) * STEPS_PER_BIT), -NEUTRAL, NEUTRAL)
        allowance = most_cells // (len(features) - depth)
        worthy = np.sort(surprise[surprise > LEAST_SURPRISE])[::-1]
        bar = worthy[allowance] if len(worthy) > allowance else LEAST_SURPRISE
        shifts[surprise <= bar] = 0
        most_cells -= np.count_nonzero(shifts)

        stored = np.flatnonzero(shifts.any(axis=1))
        shifts, odds = shifts[stored], odds[stored] * 2 ** (shifts[stored] / STEPS_PER_BIT)
        odds /= odds.sum(axis=1, keepdims=True)
        tokens, places = _locate(stored, len(contexts), rows, tokens)
        levels.append(
            {
                "contexts": np.diff(contexts[stored], prepend=0).tolist(),
                "sizes": column(np.count_nonzero(shifts, axis=1)),
                "classes": column(np.nonzero(shifts)[1]),
                "shifts": column(shifts[shifts != 0].astype(np.int64) + NEUTRAL),
            }
        )
    return levels


def _locate(chosen: Ints, limit: int, keys: Ints, tokens: Ints) -> tuple[Ints, Ints]:
    """The tokens whose key is among the chosen, and its place there."""
    places = np.full(limit, -1, np.int64)
    places[chosen] = np.arange(len(chosen))
    found = places[keys]
    return tokens[found >= 0], found[found >= 0]
