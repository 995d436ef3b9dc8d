"""What one model says of one more token: how well its n-grams vouch for it, and how well it fits.

Nothing here depends on a request, so all of it is worked out once and kept.
"""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

from burble.generate.chance import BIT, log
from burble.generate.fluent import weights
from burble.model.grammar import CLASS_CHAINS, FEATURE_BITS, ROLE_CHAINS, History, Preferences, Role
from burble.model.guides import SAMPLE_TOKENS
from burble.model.ngrams import Context
from burble.model.tables import Tables
from burble.text import CLOSERS, PAIRS, TERMINALS, is_word

RARE = 100_000  # tokens of the corpus for each occurrence
USUAL_FREQUENCY = -10 * BIT  # of a word, as a logarithm
RAREST_BIGRAM, STOCK_BIGRAM = -21 * BIT, -11 * BIT
BACK_OFF_COST = 3 * BIT  # of likelihood, for each token of context
_MOST_KEPT = 25_000  # offers
_MANY = 24  # successors


class Offer(NamedTuple):
    """A token after a context, whatever the rest of the sentence is."""

    score: int
    likelihood: int  # the logarithm of its plain probability, for the temperature to act on
    stock: int  # how much more luck may take from it, for being a common bigram
    kind: int  # its class
    role: int
    seen: int  # the logarithm of how often the corpus has it after the last three tokens, about


class _Level(NamedTuple):
    feature: int  # its place in a history
    places: dict[int, int]
    preferences: Preferences
    weight: int
    rows: dict[int, list[int]]  # by place, as far as they have been needed


class Critic:
    def __init__(self, tables: Tables) -> None:
        self.vocabulary, self.ngrams = tables.vocabulary, tables.ngrams
        self.names = tables.vocabulary.words
        self.comma = tables.vocabulary.id(",")
        guides = tables.guides
        self.grammar, self.triggers, self.copies = guides.grammar, guides.triggers, guides.copies
        self.commonest = self.triggers.commonest if self.triggers else len(self.names)
        self._root = tables.ngrams.root
        # A filter misses much if it saw only a sample, or has less than a bit for each token.
        covered = min(SAMPLE_TOKENS, self.copies.size) if self.copies else SAMPLE_TOKENS
        self.knows_all_runs = tables.info.tokens <= covered
        size = min(max(self._root.total, weights.THINNEST_CORPUS), weights.AMPLE_CORPUS)
        thinness = log(weights.AMPLE_CORPUS) - log(size)
        self._frequency = weights.FREQUENCY + weights.THIN_FREQUENCY * thinness // BIT
        self._crowding = weights.CONTEXT_COUNT + weights.THIN_CONTEXT_COUNT * thinness // BIT
        self.said_before = weights.SAID_BEFORE + weights.THIN_SAID_BEFORE * thinness // BIT
        self._menus: dict[int, dict[int, Offer]] = {}
        self._bounds: dict[int, Sequence[int]] = {}
        self._traits: dict[int, tuple[int, int, int, bool]] = {}
        self._kept = 0
        classes = self.grammar.class_count if self.grammar else 1
        self._neutral = [[0] * classes] * len(CLASS_CHAINS) + [[0] * len(Role)] * len(ROLE_CHAINS)
        self._chains: list[list[_Level]] = [[] for _ in weights.PREFERENCES]
        for index, chain in enumerate(self.grammar.chains if self.grammar else ()):
            for (feature, level), weight in zip(chain, weights.PREFERENCES[index], strict=True):
                self._chains[index].append(_Level(feature, level.places, level, weight, {}))

    def draw(self, context: Context, most: int, rng: Random) -> list[int]:
        """Up to `most` successors: all if there are so few, else by chance and frequency."""
        words = context.words
        if len(words) <= most:
            return words.copy()
        bounds = self._bounds.get(context.node)
        if bounds is None:
            bounds = list(accumulate(context.counts))
            if len(words) > _MANY:
                self._bounds[context.node] = array("q", bounds)
                self._kept += len(words) // _MANY
        total, bits, last = bounds[-1], rng.getrandbits, len(words) - 1
        return [words[bisect_right(bounds, bits(32) * total >> 32, 0, last)] for _ in range(most)]

    def menu(self, context: Context) -> dict[int, Offer]:
        """The offers that have been made after `context`. `appraise` makes the others."""
        if self._kept > _MOST_KEPT:
            self._menus, self._bounds, self._traits, self._kept = {}, {}, {}, 0
        return self._menus.get(context.node) or self._menus.setdefault(context.node, {})

    def appraise(self, context: Context, word: int) -> Offer:
        source, count, passed_over = context, 0, 0
        while source.shorter is not None and not (count := source.count(word)):
            source, passed_over = source.shorter, source.total
        score, kind, role, spoken = self._traits.get(word) or self._traits_of(word)
        reach, stock = source.length, 0
        if reach:
            pair = source
            while pair.shorter is not None and pair.length > 1:
                pair = pair.shorter
            frequency = log(pair.count(word) + 1) - log(self._root.total)
            stock = min(max(frequency, RAREST_BIGRAM), STOCK_BIGRAM) - RAREST_BIGRAM
        else:
            count = self._root.counts[word] or 1

        seen, backed_off = log(count), context.length - reach
        absence = log(16 + 16 * passed_over * count // source.total) - log(16)
        evidence = (
            weights.COUNT * seen
            + self._crowding * log(source.total)
            + weights.BIGRAM * stock
            + weights.CONSPICUOUSLY_ABSENT * absence
        )
        score += evidence // BIT + weights.BY_REACH[min(reach, 3)]
        score += weights.BACKED_OFF * backed_off + weights.SEEN_ONCE * (count == 1)
        likelihood = seen - log(source.total) - BACK_OFF_COST * backed_off
        after_three = seen - BACK_OFF_COST * max(3 - reach, 0)
        self._kept += 1
        return Offer(
            score,
            likelihood,
            spoken * weights.LUCK_OF_STOCK * stock // BIT,
            kind,
            role,
            after_three,
        )

    def preferences(self, history: History) -> list[list[int]]:
        """For each chain of the grammar, a score for each class or role that could come next."""
        found = []
        for chain, row in zip(self._chains, self._neutral, strict=True):
            place = 0
            for feature, places, preferences, weight, rows in chain:
                place = places.get(place << FEATURE_BITS | history[feature], -1)
                if place < 0:
                    break
                if place not in rows:
                    rows[place] = preferences.shifted(row, place, weight)
                row = rows[place]
            found.append(row)
        return found

    def _traits_of(self, word: int) -> tuple[int, int, int, bool]:
        """A token's own score, its class, its role, and whether it is a word."""
        name, count, total = self.names[word], self._root.counts[word], self._root.total
        score = self._frequency * (log(count + 1) - log(total) - USUAL_FREQUENCY) // BIT
        if spoken := is_word(name):
            score += weights.RARE * (count * RARE < total)
            score += weights.NUMBER * name.lstrip("$£€")[:1].isdigit()
        elif name not in TERMINALS and name not in CLOSERS:
            score += (
                weights.COMMA
                if name == ","
                else weights.OPENER
                if name in PAIRS
                else weights.OTHER_MARK
            )
        kind, role = (
            (self.grammar.classes[word], self.grammar.roles[word]) if self.grammar else (0, 0)
        )
        self._traits[word] = score, kind, role, spoken
        return self._traits[word]


_critics: WeakKeyDictionary[Tables, Critic] = WeakKeyDictionary()


def critic_for(tables: Tables) -> Critic:
    if tables not in _critics:
        _critics[tables] = Critic(tables)
    return _critics[tables]
