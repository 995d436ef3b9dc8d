"""Sentences as the tagger and the parser see them: flat arrays, with blanks between sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from burble.model.classes import FAMILY
from burble.model.vocabulary import END, START
from burble.parsing.linear import Atoms
from burble.text.archaisms import modern
from burble.training.arrays import Ints

_SHAPES = [(re.compile(kind), mark) for kind, mark in (("[A-Z]+", "X"), (r"[^\W\dX]+", "x"))]
_NUMBER = re.compile(r"\d")


@dataclass(frozen=True)
class Text:
    """Each sentence lies between two blanks of its own, so a look past its ends finds none of
    its neighbours' words. The blank after it is the root of its tree."""

    words: Ints  # by place: an index into the vocabulary
    firsts: Ints  # by sentence: the place of its first token
    roots: Ints  # by sentence: the place after its last token
    spelling: Atoms  # by place

    @classmethod
    def of(cls, words: Ints, vocabulary: Sequence[str], classes: Ints) -> "Text":
        """`words` are whole sentences, each from `START` to `END`. `classes` go by word."""
        used, words_used = np.unique(words, return_inverse=True)
        facts = np.array([_spelling(vocabulary[word]) for word in used.tolist()], np.uint32)
        spelling = dict(zip(_FACTS, facts.T.take(words_used, axis=1), strict=True))
        spelling["class"] = classes[words].astype(np.uint32)
        spelling["family"] = spelling["class"] // FAMILY
        for blank, mark in ((START, 1), (END, 2)):
            for values in spelling.values():
                values[words == blank] = mark
        return cls(
            words, np.flatnonzero(words == START) + 1, np.flatnonzero(words == END), spelling
        )

    def __len__(self) -> int:
        return len(self.words)


def around(name: str, values: Ints, reach: int) -> dict[str, Ints]:
    """Atoms for a fact at each place and near it: "tag", "tag<1" before it, "tag>1" after it."""
    atoms = {name: values}
    for step in range(1, reach + 1):
        atoms |= {f"{name}<{step}": np.roll(values, step), f"{name}>{step}": np.roll(values, -step)}
    return atoms


_FACTS = ("word", "shape", "prefix2", "prefix3", "suffix1", "suffix2", "suffix3", "suffix4")


def _spelling(token: str) -> list[int]:
    word = modern(_NUMBER.sub("0", token.lower()))
    shape = re.sub(r"\d+", "0", token)
    for kind, mark in _SHAPES:
        shape = kind.sub(mark, shape)
    facts = word, shape, word[:2], word[:3], word[-1:], word[-2:], word[-3:], word[-4:]
    return [crc32(fact.encode(errors="replace")) for fact in facts]
