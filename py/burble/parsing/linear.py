"""A linear classifier over hashed features, which the tagger, the parser and the labeller share.

An *atom* is one fact about each case, such as the next word, as an array of whole numbers. A
*template* joins up to four atoms into a feature. All arithmetic is on integers, so every machine
gets the same trees.
"""

from collections.abc import Mapping, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from burble.training.arrays import Ints

NAT = 16  # a weight of this much multiplies the odds by e

Atoms = Mapping[str, NDArray[np.integer]]
Weights = Ints  # hashed features × classes, of a byte each

_WIDEST = 4  # atoms in a template


class Templates:
    """`text` lists the templates, parted by blanks, with their atoms joined by "+".

    A mistake between two classes of one of the `groups` is harmless, so margins leave it out.
    """

    def __init__(self, text: str, bits: int, groups: Ints) -> None:
        self.groups = groups
        templates = [template.split("+") for template in text.split()]
        self.size, self._shift = 1 << bits, 32 - bits
        self._names = sorted({name for template in templates for name in template})
        self._salts = np.array([[crc32(each.encode())] for each in text.split()], np.uint32)
        self._atoms = np.zeros((_WIDEST, len(templates)), np.intp)
        self._factors = np.zeros((_WIDEST, len(templates), 1), np.uint32)
        for column, template in enumerate(templates):
            for row, name in enumerate(template):
                self._atoms[row, column] = self._names.index(name)
                self._factors[row, column] = crc32(f"{name} in {template}".encode()) | 1

    def features(self, atoms: Atoms) -> Ints:
        """The rows of the weights that each case has: templates × cases."""
        values = np.array([atoms[name] for name in self._names], np.uint32)
        hashes = np.repeat(self._salts, values.shape[1], axis=1)
        for rows, factors in zip(self._atoms, self._factors, strict=True):
            term = values[rows]
            term *= factors
            hashes += term
        hashes >>= self._shift
        return hashes.view(np.int32)


def scores(weights: Weights, features: Ints) -> Ints:
    """Cases × classes."""
    total = np.zeros((features.shape[1], weights.shape[1]), np.int16)
    for rows in features:
        total += weights.take(rows, axis=0)
    return total


def best(scored: Ints, groups: Ints) -> tuple[Ints, Ints]:
    """Each case's best class, and its margin over the best of another group of classes."""
    cases, classes = np.arange(len(scored)), scored.argmax(axis=1)
    others = np.where(groups[classes, None] == groups, np.iinfo(np.int16).min, scored)
    return classes, scored[cases, classes].astype(np.int32) - others[cases, others.argmax(axis=1)]


def grouped(names: Sequence[str], alike: str) -> Ints:
    """A group for each class. `alike` lists those that share one, joined by "="."""
    firsts = {name: group.split("=")[0] for group in alike.split() for name in group.split("=")}
    return np.array([names.index(firsts.get(name, name)) for name in names], np.int8)
