"""The next word's distribution: the model's contexts and the writer's memory, summed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from burble.model.ngrams import ONE, Context
from burble.model.tables import Tables
from burble.model.vocabulary import START, UNKNOWN, Vocabulary
from burble.predict.casing import meant
from burble.predict.memory import SPAN, as_trained, recall
from burble.predict.ranking import Spellings, Table, likeliest
from burble.text import is_word

_LARGE = 100  # successors: from here on, a context's table is worth keeping
_TABLES_KEPT = 128
_COMMONEST = 32


class Part(NamedTuple):
    share: float
    table: Table
    context: tuple[str, ...] = ()  # the words whose successors these are, if they are the model's


class Mixture:
    def __init__(self, parts: Sequence[Part], spellings: Sequence[Spellings] = ()) -> None:
        self._parts, self._spellings = parts, spellings

    def tokens(self, prefix: str = "") -> Iterator[tuple[str, float]]:
        """The tokens that begin with `prefix` in any case, with their probabilities, best first."""
        terms = [(part.share, part.table) for part in self._parts]
        if not prefix:
            return likeliest(terms)
        return likeliest(
            terms, set().union(*(words.beginning(prefix) for words in self._spellings))
        )

    def words(self, prefix: str = "") -> Iterator[tuple[str, float]]:
        return (pair for pair in self.tokens(prefix) if is_word(pair[0]))

    def context(self, word: str) -> tuple[str, ...]:
        """The longest of the model's contexts that `word` has followed."""
        return next((part.context for part in self._parts if part.table.weight(word)), ())


class Predictor:
    """One model's indexes for prediction. They are built once, and go when the model does."""

    def __init__(self, tables: Tables) -> None:
        self._vocabulary, self._ngrams = tables.vocabulary, tables.ngrams
        self._longest, self._pretokenized = tables.info.order - 1, tables.info.pretokenized
        self._table = partial(_table, tables.vocabulary)
        self._large_table = lru_cache(_TABLES_KEPT)(self._table)
        self._memory = lru_cache(1)(partial(recall, tables.vocabulary, self._pretokenized))
        self._root = self._table(self._ngrams.root, False)
        self._spellings = Spellings(self._root.ranked)
        self._latest: tuple[object, Mixture] = None, Mixture([])

    def after(self, earlier: str, tokens: tuple[str, ...], prefix: str) -> Mixture:
        """What follows `tokens`, the beginning of a sentence that comes after `earlier`."""
        if self._pretokenized:
            ids = self._vocabulary.encode(tokens)
        else:
            ids = meant(self._vocabulary, self._ngrams, tokens, prefix)
        key = earlier[-SPAN:], tokens, ids
        latest_key, mixture = self._latest
        if key != latest_key:  # it stays the same for every letter of a word
            history = as_trained(self._vocabulary, tokens, ids)
            memory = self._memory(key[0])
            parts, left = [], 1.0
            for claim, table, total in memory.tables(history):
                parts.append(Part(left * claim / total, table))
                left *= 1 - claim
            context = self._ngrams.context([START, *ids])
            # A text's first words may be a mere phrase, unless they are a well-known opening.
            is_opening = earlier or (context.length > len(ids) and len(context.words) >= _LARGE)
            chain = self._chain(context, history, left, 0 if is_opening else len(ids))
            mixture = Mixture([*chain, *parts], [self._spellings, memory.spellings])
            self._latest = key, mixture
        return mixture

    def within(self, ids: Sequence[int]) -> Mixture:
        """What follows these words, by the model alone."""
        words = [self._vocabulary.words[word] for word in ids]
        return Mixture(list(self._chain(self._ngrams.context(ids), words, 1.0)))

    def phrase(self, ids: Sequence[int]) -> Mixture:
        """What follows these words where nothing is known of what came before them."""
        words = [self._vocabulary.words[word] for word in ids]
        return Mixture(list(self._chain(self._ngrams.context(ids), words, 1.0, len(ids))))

    def _chain(
        self, context: Context, history: Sequence[str], share: float, phrase_length: int = 0
    ) -> Iterator[Part]:
        """The model's sum over ever shorter contexts.

        Kneser-Ney's short contexts say what follows once a longer one has failed: "Wall Street",
        but not after "the". Where the words before are only unknown, plain counts are the answer.
        """
        while context.shorter is not None:
            is_plain = context.length == phrase_length < self._longest
            make_table = self._table if len(context.words) < _LARGE else self._large_table
            if is_plain:  # Witten-Bell: each distinct successor stands for one yet unseen
                whole = context.total + len(context.words)
                rest = whole - sum(context.counts)
            else:
                whole, rest = ONE, context.backoff
            words = tuple(history[-context.length :])
            yield Part(share / whole, make_table(context, is_plain), words)
            share *= rest / whole
            context = context.shorter
        yield Part(share / ONE, self._root)


def _table(vocabulary: Vocabulary, context: Context, is_plain: bool) -> Table:
    """A view of the context's own lists. Only the ranking takes memory, which the page lacks."""
    ids, weights = context.words, context.counts if is_plain else context.weights
    first, id_of = bisect_right(ids, UNKNOWN), vocabulary.id

    def weight(word: str) -> int:
        wanted = id_of(word)
        place = bisect_left(ids, wanted, first)
        return weights[place] if place < len(ids) and ids[place] == wanted else 0

    places = sorted(range(first, len(ids)), key=weights.__getitem__, reverse=True)
    return Table([vocabulary.words[ids[place]] for place in places], weight)


_predictors: WeakKeyDictionary[Tables, Predictor] = WeakKeyDictionary()


def predictor_for(tables: Tables) -> Predictor:
    if tables not in _predictors:
        _predictors[tables] = Predictor(tables)
    return _predictors[tables]


def prepare(tables: Tables) -> None:
    """Do now what would make a first keystroke slow: rank all that follows the commonest words."""
    predictor = predictor_for(tables)
    for word in range(min(_COMMONEST, len(tables.vocabulary.words))):
        predictor.within([word])
    # These two build the indexes of words by spelling and in any case.
    predictor.after("", (), "a").tokens("a")
    tables.vocabulary.find("")
