"""Write a trie and its weights as the JSON that `burble.model` reads. See docs/format.md."""

import json
from typing import Any

import numpy as np

from burble.errors import ModelError, OptionError
from burble.model import columns
from burble.model.file import check_shape
from burble.training import quantising
from burble.training.arrays import Floats, Ints, Mask, run_lengths, run_starts
from burble.training.estimate import Weights
from burble.training.favourites import upsets
from burble.training.trie import Trie

_MENDING_ROUNDS = 2  # giving some bigrams precise counts moves the means of the others
_POWERS_OF_TEN = 10 ** np.arange(18, dtype=np.int64)


def dump(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def check_limits(json: bytes) -> bytes:
    """Never write a file that the loader would refuse."""
    try:
        check_shape(json, "This model")
    except ModelError as error:
        raise OptionError(f"{error} Set a smaller --budget.") from None
    return json


def column(values: Ints) -> str:
    codes = values.astype("<u4") + columns.ZERO
    codes[codes >= columns.SURROGATES.start] += len(columns.SURROGATES)
    return str(codes.tobytes(), "utf-32-le")


def encode_ngrams(trie: Trie, weights: list[Weights], step: float, is_word: Mask) -> dict[str, Any]:
    """The section `ngrams`, rounded to bins `step` wide, or exact if that is 0."""
    levels = [_encode_bins(trie, weights, order, step, is_word) for order in range(len(trie))]
    places = np.arange(len(trie[0]))  # of each n-gram among those of its context
    for level, grams in zip(levels[1:], trie[1:], strict=True):
        starts = run_starts(grams.prefixes)
        sizes = run_lengths(starts, len(grams))
        among_shorter = places[grams.suffixes]
        gaps = np.diff(among_shorter, prepend=0) - 1
        gaps[starts] = among_shorter[starts]
        level |= {"sizes": column(sizes - 1), "gaps": column(gaps)}
        places = np.arange(len(grams)) - np.repeat(starts, sizes)
    return {"rest": _mass_units(weights[0].rests, step)[0], "levels": levels}


def _encode_bins(
    trie: Trie, weights: list[Weights], order: int, step: float, is_word: Mask
) -> dict[str, Any]:
    grams, masses = trie[order], weights[order].masses
    rests = np.zeros(len(grams))
    if order + 1 < len(trie):
        contexts = trie[order + 1].prefixes
        rests[contexts] = weights[order + 1].rests[contexts]
    if step:
        precise = np.zeros(len(grams), np.bool_)
        palette = quantising.rounded(masses, grams.counts, rests, step, precise)
        for _ in range(_MENDING_ROUNDS if order == 1 else 0):
            precise |= upsets(
                grams, is_word, np.rint(palette.counts).astype(np.int64)[palette.bins]
            )
            palette = quantising.rounded(masses, grams.counts, rests, step, precise)
    else:
        palette = quantising.exact(masses, grams.counts, rests)
    if len(palette.masses) > columns.LIMIT:
        raise OptionError("This text has too many different counts for one file: set a --budget.")
    return {
        "masses": _mass_units(palette.masses, step),
        "counts": _positive(palette.counts),
        "rests": _mass_units(palette.rests[1::2], step),
        "shades": column(palette.bins),
    }


def _mass_units(masses: Floats, step: float) -> list[int]:
    if not step:
        return _positive(masses * quantising.EXACT_UNIT)
    # Two significant digits are more than the bins hold, and compress well.
    units = masses * quantising.ROUNDED_UNIT
    scales = _POWERS_OF_TEN[np.searchsorted(_POWERS_OF_TEN[2:], units)]
    return _positive(np.rint(units / scales) * scales)


def _positive(values: Floats) -> list[int]:
    return list(np.maximum(np.rint(values), 1).astype(np.int64).tolist())
