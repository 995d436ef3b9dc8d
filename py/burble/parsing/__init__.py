"""Tag and parse English with linear classifiers. Only training imports this.

    text → tagger (two passes) → transitions (greedy arc-hybrid) → labeller

`python -m burble_build.treebank` learns `weights.npz`; `CREDIT.txt` says from what.
"""

import io
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from burble.parsing import labeller, tagger, transitions
from burble.parsing.linear import Atoms, Templates, Weights, best, scores
from burble.parsing.text import Text
from burble.text.tags import TAGS
from burble.training.arrays import Ints

_CASES = 4096  # classified at a time, so that their features stay in the cache
_FORBIDDEN = -30_000
# Where a preposition or a comma hangs is often unsure, but either way the words before are whole.
_OPENS_MODIFIER = np.array([tag in ("IN", ",") for tag in (*TAGS, "", "")])


@dataclass(frozen=True)
class Parse:
    """Arrays by place in the text. A margin is how far the choice led the next best."""

    tags: Ints  # indexes into `TAGS`
    heads: Ints  # places; a sentence's root hangs on the blank after it
    relations: Ints  # indexes into `RELATIONS`
    tag_margins: Ints
    arc_margins: Ints  # the least of the moves made while the token was on top of the stack
    edge_margins: Ints  # the same, but for those made before a preposition or a comma
    relation_margins: Ints


def load_weights() -> dict[str, Weights]:
    with np.load(io.BytesIO(pkgutil.get_data(__name__, "weights.npz") or b"")) as archive:
        return {name: np.ascontiguousarray(archive[name].T) for name in archive.files}


def parse(text: Text, weights: Mapping[str, Weights]) -> Parse:
    tags, _ = classify(tagger.FIRST_PASS, weights["first"], tagger.first_atoms(text))
    second_atoms = tagger.second_atoms(text, tags)
    tags, tag_margins = classify(tagger.SECOND_PASS, weights["second"], second_atoms)
    trees, (arc_margins, edge_margins) = attach(text, tags, weights["moves"])
    arc_atoms = labeller.atoms(text, trees.tags, trees.heads)
    relations, relation_margins = classify(labeller.TEMPLATES, weights["relations"], arc_atoms)
    tags[text.firsts - 1] = tags[text.roots] = relations[trees.heads == 0] = 0
    return Parse(
        tags, trees.heads, relations, tag_margins, arc_margins, edge_margins, relation_margins
    )


def classify(templates: Templates, weights: Weights, atoms: Atoms) -> tuple[Ints, Ints]:
    """The best class of each case, and its margin."""
    chosen, margins = np.zeros((2, len(next(iter(atoms.values())))), np.int32)
    for start in range(0, len(chosen), _CASES):
        part = slice(start, start + _CASES)
        features = templates.features({name: values[part] for name, values in atoms.items()})
        chosen[part], margins[part] = best(scores(weights, features), templates.groups)
    return chosen, margins


def attach(text: Text, tags: Ints, weights: Weights) -> tuple[transitions.Trees, Ints]:
    trees, margins = transitions.Trees(text, tags), np.full((2, len(text)), -_FORBIDDEN, np.int32)
    by_length = np.argsort(text.roots - text.firsts, kind="stable")
    for start in range(0, len(by_length), _CASES // 2):
        states = transitions.States(trees, by_length[start : start + _CASES // 2])
        while len(states):
            scored = scores(weights, transitions.TEMPLATES.features(states.atoms()))[:, :3]
            moves, margin = best(
                np.where(states.allowed(), scored, np.int16(_FORBIDDEN)),
                transitions.TEMPLATES.groups,
            )
            edges = states.s0 * ~_OPENS_MODIFIER[trees.tags[states.b0]]
            for least, nodes in zip(margins, (states.s0, edges), strict=True):
                least[nodes] = np.minimum(least[nodes], margin)
            states.advance(moves)
    return trees, margins
