"""Train each classifier on what the one before it really gives, mistakes and all."""

import numpy as np

from burble.parsing import attach, classify, labeller, tagger, transitions
from burble.parsing.linear import Atoms, Templates, Weights
from burble.training.arrays import Ints, Mask
from burble_build.treebank.conllu import Treebank
from burble_build.treebank.regression import Regression

# How many weights each classifier keeps, so that all fit in 1.5 MB.
KEPT = {"first": 90_000, "second": 110_000, "moves": 560_000, "relations": 70_000}
FOLDS = 5
EPOCHS, PARSER_EPOCHS = 8, 24
RATE, PARSER_RATE = 0.15, 0.035
SENTENCES_A_STEP = 48


def learn(treebank: Treebank) -> dict[str, Weights]:
    rng, text = np.random.default_rng(0), treebank.text
    is_token = treebank.heads > 0
    fold = np.arange(len(text)) * FOLDS * 4 // len(text) % FOLDS  # stretches, so topics differ
    weights: dict[str, Weights] = {}

    def fit(name: str, templates: Templates, atoms: Atoms, classes: Ints, cases: Mask) -> Weights:
        features = templates.features(atoms)[:, cases]
        model = Regression(templates.size, len(templates.groups), RATE, rng)
        return model.fit(features, classes[cases], EPOCHS).rounded(KEPT[name])

    def tag(name: str, templates: Templates, atoms: Atoms) -> Ints:
        """Learn a pass, and return each fold's tags from a tagger that has not seen it."""
        weights[name] = fit(name, templates, atoms, treebank.tags, is_token)
        tags = np.zeros(len(text), np.int32)
        for held in (fold == number for number in range(FOLDS)):
            others = fit(name, templates, atoms, treebank.tags, is_token & ~held)
            tags[held] = classify(templates, others, atoms)[0][held]
        return tags

    tags = tag("first", tagger.FIRST_PASS, tagger.first_atoms(text))
    tags = tag("second", tagger.SECOND_PASS, tagger.second_atoms(text, tags))
    weights["moves"] = _learn_moves(treebank, tags, rng)
    trees, _ = attach(text, tags, weights["moves"])
    arcs = labeller.atoms(text, trees.tags, trees.heads)
    is_right = is_token & (trees.heads == treebank.heads)
    weights["relations"] = fit("relations", labeller.TEMPLATES, arcs, treebank.relations, is_right)
    return weights


def _learn_moves(treebank: Treebank, tags: Ints, rng: np.random.Generator) -> Weights:
    """The parser follows its own draws, and learns the best move from wherever they lead."""
    text = treebank.text
    model = Regression(transitions.TEMPLATES.size, 3, PARSER_RATE, rng)
    for epoch in range(PARSER_EPOCHS):
        trees = transitions.Trees(text, tags if epoch % 4 else treebank.tags)
        lengths = (text.roots - text.firsts) * rng.uniform(0.7, 1.3, len(text.roots))
        batches = np.array_split(np.argsort(lengths), len(lengths) // SENTENCES_A_STEP + 1)
        for batch in rng.permutation(len(batches)):
            states = transitions.States(trees, batches[batch])
            while len(states):
                allowed = states.allowed()
                costs = np.where(allowed, _costs(states, treebank.heads), len(text))
                right = costs == costs.min(axis=1, keepdims=True)
                features = transitions.TEMPLATES.features(states.atoms())
                chances = model.step(features, right, allowed) + 1e-9
                chances *= (allowed if epoch else right) / rng.exponential(size=chances.shape)
                states.advance(chances.argmax(axis=1))
        if epoch >= PARSER_EPOCHS // 3:
            model.snapshot()
    # A fourth column makes a row one machine word, which is gathered much faster.
    return np.pad(model.rounded(KEPT["moves"]), ((0, 0), (0, 1)))


def _costs(states: transitions.States, heads: Ints) -> Ints:
    """How many right arcs each move puts out of reach: Goldberg and Nivre's dynamic oracle."""
    trees, s0, b0 = states.trees, states.s0, states.b0
    firsts = trees.text.firsts[np.searchsorted(trees.text.roots, states.roots)]
    places = np.minimum(
        firsts[:, None] + np.arange((states.roots - firsts).max()), states.roots[:, None]
    )
    buffered = places >= b0[:, None]
    stacked = ~buffered & (trees.heads[places] == 0)
    orphans = (buffered & (heads[places] == s0[:, None])).sum(axis=1)
    shift = (stacked & (heads[places] == b0[:, None])).sum(axis=1)
    shift += (stacked & (places == heads[b0][:, None])).any(axis=1) & (heads[b0] != s0)
    left = orphans + ((heads[s0] == trees.below[s0]) | (heads[s0] > b0))
    return np.stack([shift, left, orphans + (heads[s0] >= b0)], axis=1)
