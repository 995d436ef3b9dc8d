"""Count which classes of word follow which histories, and keep the counts that surprise.

In: the sample, with a class and a role for each word. Out: the `grammar` section. Each level of a
chain knows one thing more about the history than the level before, and stores only where that
changes the odds of a class: "far fewer verbs than usual, once the clause has one".
"""

from collections.abc import Hashable, Iterable
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from burble.model import grammar
from burble.model.grammar import FEATURE_BITS, NEUTRAL, STEPS_PER_BIT, Role
from burble.model.vocabulary import END, START
from burble.training.encoding import column
from burble.training.guides.arrays import Ints, tabulate
from burble.training.guides.clauses import automaton

LEAST_SEEN = 8  # a rarer context says too little
LEAST_SURPRISE = 2.5  # nats; less could be chance
PRIOR = 0.7  # added to what was seen and to what was expected
CELL_SHARES = (0.35, 0.25, 0.17, 0.2, 0.03)  # for each chain

Bytes = NDArray[np.uint8]


def learn_grammar(sample: Ints, classes: Ints, roles: Ints, most_cells: int) -> dict[str, Any]:
    states, transitions = automaton()
    coarse = _numbered((len(state.waiting), state.waiting[-1:]) for state in states)
    fine = _numbered((state.last, state.before) for state in states)
    class_count = int(classes.max()) + 1

    known = _histories(classes[sample], roles[sample], coarse, fine, transitions)
    predicted = np.flatnonzero((sample != START) & (sample != END))
    chains = [(chain, classes, class_count) for chain in grammar.CLASS_CHAINS]
    chains += [(chain, roles, len(Role)) for chain in grammar.ROLE_CHAINS]
    preferences = []
    for (chain, kinds, count), share in zip(chains, CELL_SHARES, strict=True):
        features = [known[place][predicted - 1] for place in chain]
        targets = kinds[sample[predicted]]
        preferences += _learn_chain(features, targets, count, int(most_cells * share))
    return {
        "class_count": class_count,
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


def _histories(
    classes: Ints, roles: Ints, coarse: Ints, fine: Ints, transitions: list[int]
) -> list[Bytes]:
    """`Grammar.after` for a whole sample at once: each place of the history after each token."""
    index = np.arange(len(roles))
    edges = roles == Role.EDGE
    openings = np.maximum.accumulate(index * edges)
    kinds, parts = classes.astype(np.uint8), roles.astype(np.uint8)

    def latest(values: Bytes, count: int, marked: NDArray[np.bool_]) -> list[Bytes]:
        """The last `count` marked values, each as an array; the sentence's edge fills up."""
        ranks = np.cumsum(marked) - 1
        floor, chosen = ranks[openings], values[marked]
        return [chosen[np.maximum(ranks - back, floor)] for back in range(count)]

    def opening(values: Bytes, position: int) -> Bytes:
        return values[np.where(index - openings > position, openings + 1 + position, openings)]

    width = len(Role)
    rows = [transitions[at : at + width] for at in range(0, len(transitions), width)]
    walk = accumulate(parts.tobytes(), lambda state, role: rows[state][role], initial=0)
    states = np.fromiter(walk, np.int32, len(parts) + 1)[1:]
    every = np.ones(len(parts), bool)
    shaping = edges | np.isin(np.arange(width), list(grammar.LANDMARKS))[parts]
    return [
        *latest(kinds, grammar.ROLES - grammar.CLASSES, every),
        *latest(parts, grammar.SHAPE - grammar.ROLES, every),
        *latest(parts, grammar.OPENING - grammar.SHAPE, shaping),
        opening(kinds, 0),
        opening(parts, 1),
        coarse.astype(np.uint8)[states],
        fine.astype(np.uint8)[states],
    ]


def _learn_chain(
    features: list[Bytes], targets: Ints, kinds: int, most_cells: int
) -> list[dict[str, Any]]:
    """A context is the place of its parent among the level above's, and one feature more."""
    odds = (np.bincount(targets.astype(np.intp), minlength=kinds) / len(targets))[None]
    places = np.zeros(len(targets), np.int64)  # of each token's context so far
    tokens = np.arange(len(targets))  # those whose context is still stored
    levels = []
    for depth, feature in enumerate(features):
        keys = places << FEATURE_BITS | feature[tokens]
        totals = np.bincount(keys.astype(np.intp), minlength=1)
        contexts = np.flatnonzero(totals >= LEAST_SEEN)
        tokens, rows = _locate(contexts, len(totals), keys, tokens)
        seen = tabulate(rows, targets[tokens], None, (len(contexts), kinds))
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
                "kinds": column(np.nonzero(shifts)[1]),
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
