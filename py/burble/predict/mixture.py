"""The next word's distribution: the model's contexts and the writer's memory, summed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

from burble.model.ngrams import ONE, Context
from burble.model.tables import Tables
from burble.model.vocabulary import MARKERS, START, UNKNOWN
from burble.predict.memory import SPAN, Memory
from burble.predict.ranking import Spellings, Table, likeliest
from burble.text import is_word, split_sentences, tokenize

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
        self._pretokenized = tables.info.pretokenized
        self._root = self._table(self._ngrams.root)
        self._spellings = Spellings(self._root.weights)
        self._large: dict[int, Table] = {}
        self._memory = "", Memory([])
        self._latest: tuple[object, Mixture] = None, Mixture([])

    def after(self, earlier: str, tokens: tuple[str, ...], prefix: str) -> Mixture:
        """What follows `tokens`, the beginning of a sentence that comes after `earlier`."""
        # "Wall" keeps its capital before "S…", and loses it before "p…".
        ids = self._vocabulary.encode([*tokens, prefix] if prefix else tokens)[: len(tokens)]
        key = earlier[-SPAN:], tokens, ids
        if self._latest[0] != key:  # the same for every letter of a word
            history = self._as_trained(tokens, ids)
            parts, left = [], 1.0
            memory = self._remember(key[0])
            for claim, table, total in memory.tables(history):
                parts.append(Part(left * claim / total, table, memory.spellings, None))
                left *= 1 - claim
            context = self._ngrams.context([START, *ids])
            self._latest = key, Mixture([*self._chain(context, history, left), *parts])
        return self._latest[1]

    def within(self, ids: Sequence[int]) -> Mixture:
        """What follows these words anywhere in a sentence."""
        words = [self._vocabulary.words[word] for word in ids]
        return Mixture(list(self._chain(self._ngrams.context(ids), words, 1.0)))

    def _chain(self, context: Context, history: Sequence[str], share: float) -> Iterator[Part]:
        while context.shorter is not None:
            words = tuple(history[-context.length :])
            yield Part(share / ONE, self._cached_table(context), self._spellings, words)
            share *= context.backoff / ONE
            context = context.shorter
        yield Part(share / ONE, self._root, self._spellings, ())

    def _cached_table(self, context: Context) -> Table:
        if len(context.words) < _LARGE:
            return self._table(context)
        table = self._large.pop(context.node, None) or self._table(context)
        self._large[context.node] = table  # last in the order of use
        if len(self._large) > _TABLES_KEPT:
            del self._large[next(iter(self._large))]
        return table

    def _table(self, context: Context) -> Table:
        markers = sum(word <= UNKNOWN for word in context.words[: len(MARKERS)])
        words = map(self._vocabulary.words.__getitem__, context.words[markers:])
        return Table(dict(zip(words, context.weights[markers:], strict=True)))

    def _remember(self, text: str) -> Memory:
        if self._memory[0] != text:
            whole_words = text.partition(" ")[2] if len(text) == SPAN else text
            sentences = [
                self._as_trained(tokens, self._vocabulary.encode(tokens))
                for tokens in _sentences(whole_words, self._pretokenized)
            ]
            self._memory = text, Memory(sentences)
        return self._memory[1]

    def _as_trained(self, tokens: Sequence[str], ids: Sequence[int]) -> list[str]:
        """A sentence's start, "", and its tokens, without a capital that merely opens it."""
        words = ["", *tokens]
        first = next((index for index, token in enumerate(tokens) if is_word(token)), None)
        if first is not None and ids[first] != UNKNOWN:
            words[first + 1] = self._vocabulary.words[ids[first]]
        return words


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


_tokenize = lru_cache(maxsize=256)(tokenize)  # a remembered sentence is met again and again


def _sentences(text: str, pretokenized: bool) -> list[list[str]]:
    lines = text.split("\n")
    if pretokenized:
        return [line.split() for line in lines]
    return [_tokenize(sentence) for line in lines for sentence in split_sentences(line)]
