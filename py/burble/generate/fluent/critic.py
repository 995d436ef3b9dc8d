"""What one more token is worth: how well the corpus vouches for it, and how well it fits.

Scores are whole numbers (see `chance.BIT`). The weights were fitted so that scores foretell how
outside judges rate a sentence; `docs/how-it-works.md` has the method.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

from burble.generate.chance import BIT, log
from burble.model.grammar import FEATURE_BITS, History, Preferences, Role
from burble.model.ngrams import Context
from burble.model.tables import Tables
from burble.model.vocabulary import END, UNKNOWN
from burble.text import PAIRS, TERMINALS, is_word

W = dict(
    d0=-400,
    d1=-120,
    d2=-20,
    d3=0,
    lc=6,
    lt=-12,
    lbi=6,
    luni=14,
    skip=-15,
    absent=-20,
    single=-5,
    content=-15,
    cap=-15,
    num=0,
    comma=-20,
    semi=-70,
    bracket=-100,
    rare=0,
    n0=20,
    n1=0,
    harsh=64,
    trig1=70,
    trigany=30,
    rep=-10,
    stale=-50,
    endwait=-250,
    late=-200,
    short=-4,
    waitlate=-30,
    copy=-500,
    pairrep=-200,
    B=16,
    K=6,
    K2=3,
    lock=1,
    lo=9,
    hi=20,
    over=3,
)
# For each chain of the grammar and each of its levels.
PREFERENCE_WEIGHTS = [[4, 1, 2, 5], [0, 6, 5], [0, 2, 3, 3, 3, 3, 3], [0, 3, 3, 3, 3, 3, 3], [2, 2]]

_CACHE_LIMIT = 60_000  # offers
_MANY = 24  # successors


class Offer(NamedTuple):
    word: int
    score: int  # whatever the rest of the sentence is
    likelihood: int  # the logarithm of its plain probability, for the temperature to act on
    spread: int  # how much chance may take from its score
    kind: int  # its class
    role: int


class Critic:
    """One model's scores. What depends on a context alone is worked out once and kept."""

    def __init__(self, tables: Tables) -> None:
        self.vocabulary, self.ngrams, self.guides = tables.vocabulary, tables.ngrams, tables.guides
        self.names = tables.vocabulary.words
        self.terminals = [word for mark in ".?!" if (word := self.vocabulary.id(mark)) != UNKNOWN]
        self.commonest = tables.guides.triggers.commonest if tables.guides.triggers else 0
        self._root = tables.ngrams.root
        self._offers: dict[int, Offer] = {}
        self._bounds: dict[int, list[int]] = {}
        self._size = len(self.names)
        grammar = tables.guides.grammar
        width = max(grammar.class_count, len(Role)) if grammar else 1
        self._neutral = [0] * width
        self._chains = [
            [
                (feature, level.places, level, weight, dict[int, list[int]]())
                for (feature, level), weight in zip(chain, weights, strict=True)
            ]
            for chain, weights in zip(
                grammar.chains if grammar else (), PREFERENCE_WEIGHTS, strict=False
            )
        ] or [[] for _ in PREFERENCE_WEIGHTS]

    def draw(self, context: Context, most: int, rng: Random) -> Sequence[int]:
        """Up to `most` successors: all if there are so few, else by chance and frequency."""
        words = context.words
        if len(words) <= most:
            return words
        bounds = self._bounds.get(context.node)
        if bounds is None:
            bounds = list(accumulate(context.counts))
            if len(words) > _MANY:
                self._bounds[context.node] = bounds
        total, bits = bounds[-1], rng.getrandbits
        return [words[bisect_right(bounds, bits(32) * total >> 32)] for _ in range(most)]

    def offer(self, context: Context, word: int) -> Offer:
        key = context.node * self._size + word
        offer = self._offers.get(key)
        if offer is None:
            if len(self._offers) > _CACHE_LIMIT:
                self._offers.clear()
                self._bounds.clear()
            offer = self._offers[key] = self._appraise(context, word)
        return offer

    def preferences(self, history: History) -> list[list[int]]:
        """For each chain, a score for each class or role that could come next."""
        rows = []
        for chain in self._chains:
            row, place = self._neutral, 0
            for feature, places, level, weight, known in chain:
                found = places.get(place << FEATURE_BITS | history[feature])
                if found is None:
                    break
                place = found
                row = known.get(place) or known.setdefault(place, level.shifted(row, place, weight))
            rows.append(row)
        return rows

    def features(self, context: Context, word: int) -> dict[str, float]:
        source, count, absent_from = context, 0, 0
        while True:
            index = bisect_left(source.words, word)
            if index < len(source.words) and source.words[index] == word:
                count = source.counts[index]
                break
            absent_from = source.total
            source = source.shorter
        pair, link = 0, source
        while link.length > 1:
            link = link.shorter
        if link.length:
            pair = link.counts[bisect_left(link.words, word)]
        name = self.names[word]
        count = max(count, 1)
        return {
            f"d{min(source.length, 3)}": BIT,
            "lc": log(count),
            "lt": log(source.total) if source.length else log(count),
            "lbi": log(pair + 1) - log(self._root.total) + 21 * BIT,
            "luni": log(self._root.counts[word] + 1) - log(self._root.total) + 10 * BIT,
            "skip": BIT * (context.length - source.length),
            "absent": log(16 + 16 * absent_from * count // source.total) - log(16),
            "single": BIT * (count == 1),
            "content": BIT * (word >= self.commonest),
            "cap": BIT * (name[0].isupper() and name[:2] not in ("I", "I'")),
            "num": BIT * name[0].isdigit(),
            "comma": BIT * (name == ","),
            "bracket": BIT * (name in PAIRS),
            "semi": BIT
            * (
                not is_word(name)
                and name != ","
                and name not in TERMINALS
                and name not in PAIRS
                and name not in PAIRS.values()
            ),
            "rare": BIT * (self._root.counts[word] * 100_000 < self._root.total),
            "_p": log(count) - log(source.total) - 3 * BIT * (context.length - source.length),
        }

    def _appraise(self, context: Context, word: int) -> Offer:
        f = self.features(context, word)
        p = f.pop("_p")
        grammar = self.guides.grammar
        kind, role = (grammar.classes[word], grammar.roles[word]) if grammar else (0, 0)
        spread = W["n0"] + W["n1"] * min(max(f["lbi"], 0), 10 * BIT) // BIT * is_word(
            self.names[word]
        )
        return Offer(word, sum(W[k] * v for k, v in f.items()) // BIT, p, spread, kind, role)


_critics: WeakKeyDictionary[Tables, Critic] = WeakKeyDictionary()


def critic_for(tables: Tables) -> Critic:
    if tables not in _critics:
        _critics[tables] = Critic(tables)
    return _critics[tables]
