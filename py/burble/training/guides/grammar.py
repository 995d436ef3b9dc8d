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
from burble.training.arrays import Floats, Ints
from burble.training.encoding import column
from burble.training.guides.arrays import Bytes, greatest, tabulate
from burble.training.guides.clauses import automaton

LEAST_SEEN = 8  # a rarer context says too little
LEAST_SURPRISE = 2.5  # nats; less could be chance
PRIOR = 0.7  # added to what was seen and to what was expected
CELL_SHARES = (0.35, 0.25, 0.17, 0.2, 0.03)  # for each chain


def learn_grammar(sample: Ints, classes: Ints, roles: Ints, most_cells: int) -> dict[str, Any]:
    states, transitions = automaton()
    coarse, fine = _views()
    class_count = int(classes.max()) + 1

    kinds, parts = classes.astype(np.uint8)[sample], roles.astype(np.uint8)[sample]
    predicted = parts[1:] != Role.EDGE
    known = [place[:-1][predicted] for place in histories(kinds, parts)]
    chains = [(chain, kinds[1:][predicted], class_count) for chain in grammar.CLASS_CHAINS]
    chains += [(chain, parts[1:][predicted], len(Role)) for chain in grammar.ROLE_CHAINS]
    preferences = []
    for (chain, targets, count), share in zip(chains, CELL_SHARES, strict=True):
        features = [known[place] for place in chain]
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


def _views() -> tuple[Ints, Ints]:
    """For each state, a number for what waits, and one for what came last."""
    states = automaton()[0]
    coarse = _numbered((len(state.waiting), state.waiting[-1:]) for state in states)
    return coarse, _numbered((state.last, state.before) for state in states)


def _numbered(views: Iterable[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(view, len(numbers)) for view in views], np.int64)


def histories(kinds: Bytes, parts: Bytes) -> list[Bytes]:
    """`Grammar.after` for a whole sample at once: each place of the history after each token."""
    index = np.arange(len(parts), dtype=np.int32)
    edges = parts == Role.EDGE
    openings = np.maximum.accumulate(index * edges)

    def latest(values: Bytes, count: int, marked: NDArray[np.bool_]) -> list[Bytes]:
        """The last `count` marked values, each as an array; the sentence's edge fills up."""
        ranks = np.cumsum(marked, dtype=np.int32) - 1
        floor, chosen = ranks[openings], values[marked]
        return [chosen[np.maximum(ranks - back, floor)] for back in range(count)]

    def opening(values: Bytes, position: int) -> Bytes:
        return values[np.where(index - openings > position, openings + 1 + position, openings)]

    width, transitions, (coarse, fine) = len(Role), automaton()[1], _views()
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
    features: list[Bytes], targets: Bytes, kinds: int, most_cells: int
) -> list[dict[str, Any]]:
    """A context is the place of its parent among the level above's, and one feature more."""
    odds = (np.bincount(targets, minlength=kinds) / len(targets))[None]  # contexts × kinds
    places = np.zeros(len(targets), np.int32)  # of each token's context; `len(odds)` if it has none
    levels = []
    for depth, feature in enumerate(features):
        keys = places << FEATURE_BITS | feature
        totals = np.bincount(keys, minlength=len(odds) + 1 << FEATURE_BITS)
        contexts = np.flatnonzero(totals[: len(odds) << FEATURE_BITS] >= LEAST_SEEN)
        rows = _renumbered(contexts, len(totals))[keys]
        seen = tabulate(rows, targets, None, (len(contexts) + 1, kinds))[:-1]
        odds = odds[contexts >> FEATURE_BITS]
        shifts = _surprises(
            seen, odds * totals[contexts, None], most_cells // (len(features) - depth)
        )
        most_cells -= int(np.count_nonzero(shifts))

        stored = np.flatnonzero(shifts.any(axis=1))
        shifts, odds = shifts[stored], odds[stored] * np.exp2(shifts[stored] / STEPS_PER_BIT)
        odds /= odds.sum(axis=1, keepdims=True)
        places = _renumbered(stored, len(contexts) + 1)[rows]
        levels.append(
            {
                "contexts": np.diff(contexts[stored], prepend=0).tolist(),
                "sizes": column(np.count_nonzero(shifts, axis=1)),
                "kinds": column(np.nonzero(shifts)[1]),
                "shifts": column(shifts[shifts != 0] + NEUTRAL),
            }
        )
    return levels


def _surprises(seen: Ints, expected: Floats, most: int) -> Ints:
    """The shift of each cell whose count is among the `most` surprising, and 0 for the others."""
    cells = np.flatnonzero(np.abs(seen - expected) > 1)  # no other can surprise enough
    count, mean = seen.flat[cells], expected.flat[cells]
    ratios = np.log((count + PRIOR) / (mean + PRIOR))
    deviance = np.round(count * ratios - (count - mean), 3)
    chosen = greatest(deviance, most)
    chosen = chosen[deviance[chosen] > LEAST_SURPRISE]
    shifts = np.zeros(seen.shape, np.int32)
    steps = np.rint(ratios[chosen] / np.log(2) * STEPS_PER_BIT)
    shifts.flat[cells[chosen]] = np.clip(steps, -NEUTRAL, NEUTRAL)
    return shifts


def _renumbered(chosen: Ints, limit: int) -> Ints:
    """For each number below `limit`, its place among the chosen, or one past the last."""
    places = np.full(limit, len(chosen), np.int32)
    places[chosen] = np.arange(len(chosen))
    return places
