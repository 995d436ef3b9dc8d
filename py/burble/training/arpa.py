"""Write a model in the ARPA format that KenLM and SRILM read: the same n-grams, before rounding."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from burble.files import open_atomically
from burble.model.vocabulary import MARKERS, START
from burble.training.arrays import Floats, Ints
from burble.training.estimate import estimate, interpolate, uniform, wholes
from burble.training.trie import Trie

_NEVER = -99  # the customary logarithm of zero
_LINES_AT_ONCE = 50_000


def write_arpa(path: Path, trie: Trie, counts_of_counts: Ints, words: list[str]) -> None:
    with open_atomically(path) as stream:
        for text in _sections(trie, counts_of_counts, np.array(_names(words), object)):
            stream.write(text.encode())


def _names(words: list[str]) -> list[str]:
    """ARPA reserves the markers' spellings, so a word spelt like one gets underscores after it."""
    names, taken = list(MARKERS), set(words)
    for word in words[len(MARKERS) :]:
        name = word
        while word in MARKERS and name in taken:
            name += "_"
        names.append(name)
    return names


def _sections(trie: Trie, counts_of_counts: Ints, names: NDArray[np.object_]) -> Iterator[str]:
    yield "\\data\\\n" + "".join(f"ngram {n}={len(grams)}\n" for n, grams in enumerate(trie, 1))
    weights, probabilities = estimate(trie, counts_of_counts), uniform(trie)
    for order, grams in enumerate(trie):
        probabilities = interpolate(grams, weights[order], probabilities[grams.suffixes])
        logarithms = np.log10(probabilities)
        if order == 0:
            logarithms[START] = _NEVER
        backoffs = None
        if order + 1 < len(trie):
            rests, totals = weights[order + 1].rests, wholes(trie[order + 1], weights[order + 1])
            backoffs = np.log10(np.divide(rests, totals, np.ones(len(rests)), where=totals > 0))
        yield f"\n\\{order + 1}-grams:\n"
        for start in range(0, len(grams), _LINES_AT_ONCE):
            rows = np.arange(start, min(start + _LINES_AT_ONCE, len(grams)))
            columns = [_figures(logarithms[rows]), _spell(trie[: order + 1], rows, names)]
            if backoffs is not None:
                columns.append(_figures(backoffs[rows]))
            yield "\n".join(map("\t".join, zip(*columns, strict=True))) + "\n"
    yield "\n\\end\\\n"


def _figures(values: Floats) -> Iterator[str]:
    return map("{:.7g}".format, np.minimum(values, 0).tolist())


def _spell(trie: Trie, rows: Ints, names: NDArray[np.object_]) -> Iterator[str]:
    """The words of some n-grams of the trie's last order."""
    backwards = []
    for grams in reversed(trie):
        backwards.append(names[grams.words[rows]].tolist())
        rows = grams.prefixes[rows]
    return map(" ".join, zip(*reversed(backwards), strict=True))
