"""Write a trie and its weights as the JSON that `burble.model` reads. See docs/format.md."""

import json
from typing import Any

import numpy as np

from burble.model import columns
from burble.model.levels import MASS_UNIT
from burble.training.arrays import Floats, Ints, run_lengths, run_starts, sum_by
from burble.training.estimate import Weights
from burble.training.trie import Trie


def dump(document: dict[str, Any]) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def column(values: Ints) -> str:
    codes = values.astype("<u4") + columns.ZERO
    codes[codes >= columns.SURROGATES.start] += len(columns.SURROGATES)
    return codes.tobytes().decode("utf-32-le")


def encode_levels(trie: Trie, weights: list[Weights], step: float) -> list[dict[str, Any]]:
    sections = []
    places_below = np.arange(len(trie[0]))
    for order, (grams, own) in enumerate(zip(trie, weights, strict=True)):
        starts = run_starts(grams.prefixes)
        sizes = run_lengths(starts, len(grams))
        branching = np.zeros(len(own.rests), np.int32)
        branching[grams.prefixes[starts]] = 1
        places = places_below[grams.suffixes] if order else places_below
        gaps = np.diff(places, prepend=0) - 1
        gaps[starts] = places[starts]
        places_below = np.arange(len(grams)) - np.repeat(starts, sizes)

        rests = own.rests[grams.prefixes[starts]]
        counts = np.maximum(grams.counts, 1)
        shades = _palette(
            _bins(own.masses, step),
            _bins(np.maximum(counts - own.masses - 2, 0), 2 * step) if step else counts,
        )
        backoffs = _palette(_bins(rests, step), np.zeros(len(rests), np.int64))
        sections.append(
            {
                "masses": _means(shades, own.masses * MASS_UNIT),
                "counts": _means(shades, counts),
                "rests": _means(backoffs, rests * MASS_UNIT),
                "branching": column(branching),
                "sizes": column(sizes - 1),
                "backoffs": column(backoffs),
                "gaps": column(gaps),
                "shades": column(shades),
            }
        )
    return sections


def _bins(values: Floats, step: float) -> Ints:
    return np.rint(np.sqrt(values) / step if step else values * 1024).astype(np.int64)


def _palette(major: Ints, minor: Ints) -> Ints:
    keys = major * (int(minor.max(initial=0)) + 1) + minor
    return np.searchsorted(np.unique(keys), keys)


def _means(groups: Ints, values: Floats | Ints) -> list[int]:
    means = sum_by(groups, values, 0) / np.bincount(groups)
    return list(np.rint(means).astype(np.int64).tolist())
