"""Multinomial logistic regression on hashed features, by Adagrad, with the weights averaged."""

import numpy as np

from burble.parsing.linear import NAT, Weights
from burble.training.arrays import Floats, Ints, Mask

_DROPOUT = 0.15  # of the features, so that the model does not lean on words that other texts lack
_NEGLIGIBLE = 0.01  # a smaller gradient is skipped, which keeps the weights sparse
_BATCH = 256


class Regression:
    def __init__(self, size: int, classes: int, rate: float, rng: np.random.Generator) -> None:
        self._weights, self._sum, self._squares = np.zeros((3, size, classes), np.float32)
        self._rate, self._rng, self._snapshots = rate, rng, 0

    def step(self, features: Ints, right: Mask, allowed: Mask | bool = True) -> Floats:
        """Move toward the `right` classes (cases × classes). Return the chances before that."""
        kept = self._rng.random(features.shape, np.float32) >= _DROPOUT
        scored = np.einsum("fnc,fn->nc", self._weights.take(features, axis=0), kept)
        scored = np.where(allowed, scored, -np.inf)
        chances: Floats = np.exp(scored - scored.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        wanted = (chances + 1e-9) * right
        gradient = (chances - wanted / wanted.sum(axis=1, keepdims=True)).astype(np.float32)

        cases, classes = np.nonzero(np.abs(gradient) > _NEGLIGIBLE)
        cells = (features[:, cases] * right.shape[1] + classes).ravel()
        pushes = (gradient[cases, classes] * kept[:, cases]).ravel()
        squares = self._squares.reshape(-1)
        np.add.at(squares, cells, pushes * pushes)
        steps = self._rate * pushes / np.sqrt(squares[cells] + 0.05)
        np.subtract.at(self._weights.reshape(-1), cells, steps)
        return chances

    def fit(self, features: Ints, classes: Ints, epochs: int) -> "Regression":
        right = np.eye(self._weights.shape[1], dtype=np.bool_)
        for epoch in range(epochs):
            order = self._rng.permutation(len(classes))
            for cases in np.array_split(order, len(order) // _BATCH + 1):
                self.step(features[:, cases], right[classes[cases]])
            if epoch >= epochs // 2:
                self.snapshot()
        return self

    def snapshot(self) -> None:
        self._sum += self._weights
        self._snapshots += 1

    def rounded(self, most: int) -> Weights:
        """The mean of the snapshots, as small integers, without all but the `most` useful."""
        mean = self._sum * (NAT * (1 - _DROPOUT) / self._snapshots)
        use = np.abs(mean) * self._squares**0.25
        mean[use <= np.partition(use.ravel(), -most)[-most]] = 0
        weights: Weights = np.clip(np.rint(mean), -127, 127).astype(np.int8)
        return weights
