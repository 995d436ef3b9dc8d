"""Sentence starts and ends for a table of counts that has none.

Where a listed n-gram follows, a sentence did not end. So only the occurrences that no longer n-gram
accounts for can be at a boundary, and the word's part of speech says how many of those are.
"""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from burble.model.vocabulary import END, MARKERS, START
from burble.text import TERMINALS, is_word
from burble.text.lexicon import guessed_tags, listed_tags
from burble.training.arrays import Floats, Ints, Mask, sum_by
from burble.training.closure import Listed, spell
from burble.training.trie import Trie

_SUBJECTS = re.compile("I|s?he|we|they")
_OBJECTS = re.compile(r"me|him|her|us|them|\w+sel(?:f|ves)")
_OPENING_TAGS = {"PRP": 0.5, "PRPV": 0.5, "EX": 0.5, "DT": 0.15, "PRP$": 0.1}
_CLOSING_TAGS = {"NN": 0.2, "NNS": 0.2, "NNP": 0.2, "PRP": 0.1}


def starts(trie: Trie, words: Sequence[str], order: int) -> Iterator[Listed]:
    """N-grams of up to `order` tokens that begin with `START`."""
    shares = _shares(words, _OPENING_TAGS, _OBJECTS)
    for (ngrams, _), spare in _unaccounted(trie, [grams.suffixes for grams in trie], order):
        yield _listed(np.insert(ngrams, 0, START, axis=1), spare * shares[ngrams[:, 0]])


def periods(trie: Trie, words: Sequence[str], order: int) -> Iterator[Listed]:
    """N-grams of up to `order` tokens that end with a period."""
    shares, period = _shares(words, _CLOSING_TAGS, _SUBJECTS), words.index(".", len(MARKERS))
    for (ngrams, _), spare in _unaccounted(trie, [grams.prefixes for grams in trie], order):
        yield _listed(_followed_by(ngrams, period), spare * shares[ngrams[:, -1]])


def ends(trie: Trie, words: Sequence[str], order: int) -> Iterator[Listed]:
    """N-grams of up to `order` tokens in which `END` follows a sentence's last mark."""
    is_terminal = terminals(words)
    for (ngrams, _), spare in _unaccounted(trie, [grams.prefixes for grams in trie], order):
        yield _listed(_followed_by(ngrams, END), spare * is_terminal[ngrams[:, -1]])


def terminals(words: Sequence[str]) -> Mask:
    return np.array([word in TERMINALS for word in words])


def _unaccounted(trie: Trie, halves: list[Ints], order: int) -> Iterator[tuple[Listed, Floats]]:
    """Each order below `order`, with the counts left over by the n-grams that it is `halves` of."""
    for longer, listed in enumerate(spell(trie[: order - 1]), start=1):
        spare = listed.counts.astype(np.float64)
        if longer < len(trie):
            spare -= sum_by(halves[longer], trie[longer].counts, len(spare))
        yield listed, spare


def _shares(words: Sequence[str], by_tag: dict[str, float], never: re.Pattern[str]) -> Floats:
    """The share of each id's spare count that is at the boundary. If no tag fits, any word does."""
    real = words[len(MARKERS) :]
    tags = ((listed_tags(word) or guessed_tags(word))[0] for word in real)
    pairs = zip(real, tags, strict=True)
    shares = [0 if never.fullmatch(word) else by_tag.get(tag, 0) for word, tag in pairs]
    if not any(shares):
        shares = [min(by_tag.values()) * is_word(word) for word in real]
    return np.array([0] * len(MARKERS) + shares)


def _followed_by(ngrams: Ints, word: int) -> Ints:
    return np.insert(ngrams, ngrams.shape[1], word, axis=1)


def _listed(ngrams: Ints, counts: Floats) -> Listed:
    return Listed(ngrams[counts > 0], np.ceil(counts[counts > 0]).astype(np.int64))
