"""The next word's distribution: the model's contexts and the writer's memory, summed."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from burble.model.ngrams import ONE, Context
from burble.model.tables import Tables
from burble.model.vocabulary import START, UNKNOWN
from burble.predict.memory import SPAN, as_trained, recall
from burble.predict.ranking import Spellings, Table, likeliest
from burble.text import is_word

_LARGE = 100  # successors: from here on, a context's table is worth keeping
_TABLES_KEPT = 256
_COMMONEST = 32


@dataclass(frozen=True)
class Part:
    share: float
    table: Table
    spellings: Spellings
    context: tuple[str, ...] | None  # None for the writer's memory


class Mixture:
    def __init__(self, parts: Sequence[Part]) -> None:
        self._parts = parts

    def tokens(self, prefix: str = "") -> Iterator[tuple[str, float]]:
        """The tokens that begin with `prefix` in any case, with their probabilities, best first."""
        prefix = prefix.casefold()
        terms = [
            (part.share, part.table.weights, ranked)
            for part in self._parts
            if (ranked := part.table.ranked(prefix, part.spellings))
        ]
        return likeliest(terms)

    def words(self, prefix: str = "") -> Iterator[tuple[str, float]]:
        return (pair for pair in self.tokens(prefix) if is_word(pair[0]))

    def context(self, word: str) -> tuple[str, ...]:
        """The longest of the model's contexts that `word` has followed."""
        contexts = (part.context for part in self._parts if word in part.table.weights)
        return next((context for context in contexts if context is not None), ())


class Predictor:
    """One model's indexes for prediction. They are built once, and go when the model does."""

    def __init__(self, tables: Tables) -> None:
        self._vocabulary, self._ngrams = tables.vocabulary, tables.ngrams
        self._table = partial(_table, tables.vocabulary.words)
        self._large_table = lru_cache(_TABLES_KEPT)(self._table)
        self._memory = lru_cache(1)(partial(recall, tables.vocabulary, tables.info.pretokenized))
        self._root = self._table(self._ngrams.root)
        self._spellings = Spellings(self._root.weights)
        self._latest: tuple[object, Mixture] = None, Mixture([])

    def after(self, earlier: str, tokens: tuple[str, ...], prefix: str) -> Mixture:
        """What follows `tokens`, the beginning of a sentence that comes after `earlier`."""
        # "Wall" keeps its capital before "S…", and loses it before "p…".
        ids = self._vocabulary.encode([*tokens, prefix] if prefix else tokens)[: len(tokens)]
        key = earlier[-SPAN:], tokens, ids
        latest_key, mixture = self._latest
        if key != latest_key:  # it stays the same for every letter of a word
            history = as_trained(self._vocabulary, tokens, ids)
            memory = self._memory(key[0])
            parts, left = [], 1.0
            for claim, table, total in memory.tables(history):
                parts.append(Part(left * claim / total, table, memory.spellings, None))
                left *= 1 - claim
            context = self._ngrams.context([START, *ids])
            mixture = Mixture([*self._chain(context, history, left), *parts])
            self._latest = key, mixture
        return mixture

    def within(self, ids: Sequence[int]) -> Mixture:
        """What follows these words, by the model alone."""
        words = [self._vocabulary.words[word] for word in ids]
        return Mixture(list(self._chain(self._ngrams.context(ids), words, 1.0)))

    def _chain(self, context: Context, history: Sequence[str], share: float) -> Iterator[Part]:
        while context.shorter is not None:
            table = (self._table if len(context.words) < _LARGE else self._large_table)(context)
            yield Part(share / ONE, table, self._spellings, tuple(history[-context.length :]))
            share *= context.backoff / ONE
            context = context.shorter
        yield Part(share / ONE, self._root, self._spellings, ())


def _table(words: Sequence[str], context: Context) -> Table:
    markers = bisect_right(context.words, UNKNOWN)
    spelt = map(words.__getitem__, context.words[markers:])
    return Table(dict(zip(spelt, context.weights[markers:], strict=True)))


_predictors: WeakKeyDictionary[Tables, Predictor] = WeakKeyDictionary()


def predictor_for(tables: Tables) -> Predictor:
    if tables not in _predictors:
        _predictors[tables] = Predictor(tables)
    return _predictors[tables]


def prepare(tables: Tables) -> None:
    """Do now what would make a first keystroke slow: rank all that follows the commonest words."""
    predictor = predictor_for(tables)
    for word in range(min(_COMMONEST, len(tables.vocabulary.words))):
        predictor.within([word]).tokens()
    # These two build the indexes of words by spelling and in any case.
    predictor.within([]).tokens("a")
    tables.vocabulary.find("")
