"""Which tables to mix after a text. A model's indexes are built once, and go when it does."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from burble.model.ngrams import ONE
from burble.model.tables import Tables
from burble.model.vocabulary import START
from burble.predict.casing import Reading, readings
from burble.predict.distribution import Distribution, interpolate
from burble.predict.index import Index, tabulate
from burble.predict.memory import SPAN, recall
from burble.predict.ranking import Table, likeliest

_COMMONEST = 32


class Mixture(NamedTuple):
    parts: list[tuple[float, Table]]

    def tokens(self) -> Iterator[tuple[str, float]]:
        """Each with its probability, best first."""
        return likeliest(self.parts)


class Predictor:
    def __init__(self, tables: Tables) -> None:
        vocabulary = self._vocabulary = tables.vocabulary
        self._ngrams, self._pretokenized = tables.ngrams, tables.info.pretokenized
        self._by_token = tabulate(vocabulary.words, lambda token: (vocabulary.id(token),))
        self._memory = lru_cache(1)(partial(recall, vocabulary, self._pretokenized))
        self._latest: tuple[object, Distribution] | None = None

    @cached_property
    def index(self) -> Index:
        return Index(self._vocabulary, self._ngrams.root)

    def after(self, earlier: str, tokens: tuple[str, ...]) -> Distribution:
        """What follows `tokens`, the beginning of a sentence that comes after `earlier`."""
        key = earlier[-SPAN:], tokens
        if self._latest is None or key != self._latest[0]:  # it is the same all through a word
            spellings = [token.casefold() for token in tokens]
            if self._pretokenized:
                read = [self._exactly([START, *self._vocabulary.encode(tokens)])]
            else:
                read = readings(self._ngrams, self.index.variants, spellings)
            self._latest = (
                key,
                Distribution(self.index, self._memory(key[0]), ["", *spellings], read),
            )
        return self._latest[1]

    def within(self, ids: Sequence[int]) -> Mixture:
        """What follows these tokens by the model alone, to which capitals matter."""
        chain = interpolate([self._exactly(ids)])
        return Mixture([(share / ONE, self._by_token(link).table) for link, _, share in chain])

    def _exactly(self, ids: Sequence[int]) -> Reading:
        return Reading(self._ngrams.context(ids), tuple(ids), 1.0)


_predictors: WeakKeyDictionary[Tables, Predictor] = WeakKeyDictionary()


def predictor_for(tables: Tables) -> Predictor:
    if tables not in _predictors:
        _predictors[tables] = Predictor(tables)
    return _predictors[tables]


def prepare(tables: Tables) -> None:
    """Do now what would make a first keystroke slow: rank all that follows the commonest words."""
    predictor = predictor_for(tables)
    for word in range(min(_COMMONEST, len(tables.vocabulary))):
        predictor.index.by_spelling(tables.ngrams.context([word]))
    predictor.after("", ()).terms("")  # adds up the unigrams, and indexes the words with capitals
