"""Synthetic text of any length, whose words and n-grams go on growing as real text's do.

Each part is a real corpus written again. Some words are swapped for others of like frequency and
the same case, which makes new n-grams, and some rare ones get new spellings, which makes new words.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np

from burble.files import open_atomically

SWAPPED = 0.55  # of the words past the commonest
COMMONEST = 10
RARE_COUNT = 3
RESPELT = 0.6  # of the rare words
SENTENCES_A_PARAGRAPH = 5
SYLLABLES = np.array([first + second for first in "bdfgklmnprstvz" for second in "aeiou"], object)
WORDS_AT_ONCE = 2_000_000


def write_parts(sentences: Path, paths: list[Path]) -> None:
    """The first of `paths` gets the real text, and each of the others a variation, if missing."""
    if all(path.exists() for path in paths):
        return
    names, stream = _read(sentences)
    counts = np.bincount(stream)
    by_rank = np.argsort(-counts, kind="stable")
    plain = np.array([name.isalpha() for name in names])
    plain[by_rank[:COMMONEST]] = False
    small = np.array([name.islower() for name in names])
    families = [by_rank[(plain & (small == case))[by_rank]] for case in (True, False)]
    rare = plain & (counts <= RARE_COUNT)

    for seed, path in enumerate(paths):
        if not path.exists():
            random = np.random.default_rng(seed)
            with open_atomically(path) as file:
                for piece in np.array_split(stream, len(stream) // WORDS_AT_ONCE + 1):
                    words = _vary(piece, names, families, rare, random) if seed else names[piece]
                    file.write(_as_paragraphs(words, piece == 0).encode())


def _read(sentences: Path) -> tuple[np.ndarray, np.ndarray]:
    """The distinct words, as spaces part them, and the text as indexes. Word 0 ends a sentence."""
    ids = defaultdict(count(1).__next__, {"\0": 0})

    def pieces() -> Iterator[np.ndarray]:
        with sentences.open(encoding="utf-8") as lines:
            while batch := lines.read(1_000_000):
                words = (batch + lines.readline()).replace("\n", " \0 ").split()
                yield np.fromiter(map(ids.__getitem__, words), np.int32, len(words))

    stream = np.concatenate(list(pieces()))
    return np.array(list(ids), object), stream


def _vary(piece, names, families, rare, random) -> np.ndarray:
    varied = piece.copy()
    for family in families:
        ranks = np.full(len(names), -1)
        ranks[family] = np.arange(len(family))
        swapped = np.flatnonzero((ranks[piece] >= 0) & (random.random(len(piece)) < SWAPPED))
        nearby = (ranks[piece[swapped]] + 1) * np.exp(random.uniform(-0.3, 0.3, len(swapped)))
        varied[swapped] = family[np.minimum(nearby.astype(int), len(family) - 1)]
    words = names[varied]
    respelt = np.flatnonzero(rare[varied] & (random.random(len(piece)) < RESPELT))
    words[respelt] += random.choice(SYLLABLES, len(respelt))
    return words


def _as_paragraphs(words: np.ndarray, ends: np.ndarray) -> str:
    words[np.flatnonzero(ends)[::SENTENCES_A_PARAGRAPH]] = "\n\n"
    return (" ".join(words.tolist()) + " ").replace("\0 ", "").replace(" \n\n ", "\n\n")
