"""Choose the words that the model will know, and number them by falling frequency.

Whatever is left out (rare, blocked or unprintable) is learnt as `UNKNOWN`, so no trace of it stays.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from burble.blocking import Blocklist
from burble.errors import SourceError
from burble.model.fields import UNPRINTABLE
from burble.model.vocabulary import LONGEST_WORD, MARKERS, UNKNOWN
from burble.text import is_word
from burble.training.arrays import Ints, Mask, run_starts, sum_by
from burble.training.casing import fold_first_words, fold_nothing
from burble.training.corpus import Corpus
from burble.training.settings import Settings

_EXACTLY_RANKED = 2000


@dataclass(frozen=True)
class Lexicon:
    words: list[str]  # by id, the markers too
    counts: Ints  # by id
    folding: Ints  # by id
    ids: Ints  # the id of each type of the corpus in each role
    complete: bool  # no word was left out for lack of room

    def word_mask(self) -> Mask:
        """By id, whether it is a word: neither a marker nor punctuation."""
        mask = np.array([is_word(word) for word in self.words])
        mask[: len(MARKERS)] = False
        return mask


def choose_lexicon(
    corpus: Corpus, settings: Settings, most: int, keeps_case: bool = False
) -> Lexicon:
    types = corpus.spellings.split("\n")
    fold = fold_nothing if settings.pretokenized or keeps_case else fold_first_words
    folded, folding = fold(types, corpus.counts)
    counts = sum_by(folded.ravel(), corpus.counts.ravel(), len(types)).astype(np.int64)

    blocked = Blocklist(settings.block, default=False) if settings.block else ()
    allowed = (
        index
        for index in _by_falling_count(types, counts)
        if _is_storable(types[index]) and types[index] not in blocked
    )
    chosen = np.array(
        [*range(len(MARKERS)), *_in_bands(types, list(islice(allowed, most)))], np.intp
    )
    if len(chosen) == len(MARKERS):
        raise SourceError("There is no word to learn: all are blocked or unprintable.")

    # Copies, since words scattered among all the types would keep their memory from being freed.
    spellings = " ".join(types[index] for index in chosen[len(MARKERS) :].tolist())
    ids = np.full(len(types), UNKNOWN, np.int32)
    ids[chosen] = np.arange(len(chosen))
    return Lexicon(
        words=[*MARKERS, *spellings.split(" ")],
        counts=sum_by(ids, counts, len(chosen)).astype(np.int64),
        folding=folding[chosen],
        ids=ids[folded],
        complete=next(allowed, None) is None,
    )


def notes_on_blocks(corpus: Corpus, settings: Settings, source: str) -> list[str]:
    """Names the words to block that are nowhere, even among the words too rare to keep."""
    if not settings.block:
        return []
    types = corpus.spellings.split("\n")[len(MARKERS) :]
    if not (unmatched := Blocklist(settings.block, default=False).unmatched(types)):
        return []
    names = ", ".join(f'"{word}"' for word in unmatched)
    return [f"Nothing in the {source} matches --block {names}: check the spelling."]


def _by_falling_count(types: list[str], counts: Ints) -> Iterator[int]:
    """Every word that occurs. Equals come alphabetically, not in the order of the text."""
    order = np.argsort(-counts[len(MARKERS) :], kind="stable") + len(MARKERS)
    order = order[counts[order] > 0]
    for equals in np.split(order, run_starts(counts[order])[1:]):
        yield from sorted(equals.tolist(), key=types.__getitem__)


def _in_bands(types: list[str], ranked: list[int]) -> list[int]:
    """Sort the rarer words alphabetically within bands of rank, which compresses far better."""
    start = _EXACTLY_RANKED
    while start < len(ranked):
        stop = start * 3 // 2
        ranked[start:stop] = sorted(ranked[start:stop], key=types.__getitem__)
        start = stop
    return ranked


def _is_storable(word: str) -> bool:
    return len(word) <= LONGEST_WORD and (word.isprintable() or not UNPRINTABLE.search(word))
