"""The one pass over a table of counts: its rows are summed, and their words numbered.

Only the commonest rows are held, so memory does not grow with the table.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from burble.errors import SourceError
from burble.model.vocabulary import END, MARKERS, START
from burble.reading.formats.counts import END_MARK, START_MARK, is_rows
from burble.training.arrays import Ints, sum_by
from burble.training.casing import INSIDE, ROLES, find_roles
from burble.training.closure import Listed
from burble.training.corpus import Corpus
from burble.training.machine import Machine

_BYTES_A_ROW = 350  # from here to the finished file
_MIXTURE = (
    "These sources mix tables of n-gram counts with text: train a model on each, and blend the two."
)


@dataclass(frozen=True)
class Rows:
    table: list[Listed]  # by length; a token is `type * ROLES + role`, as in a corpus's blocks
    corpus: Corpus  # the types and their counts, to choose a lexicon from
    floor: int  # rows that were this rare or rarer may have been let go


def only_prose(batches: Iterable[str]) -> Iterator[str]:
    for batch in batches:
        if is_rows(batch):
            raise SourceError(_MIXTURE)
        yield batch


def read_rows(batches: Iterable[str], most: int | None, machine: Machine) -> Rows:
    """No more than twice `most` rows, and one batch, are held at a time."""
    counts: Counter[str] = Counter()
    floor = 0
    for batch in batches:
        for line in filter(None, batch.split("\n")):
            ngram, tab, number = line.rpartition("\t")
            if not tab or not number.isdecimal():
                raise SourceError(_MIXTURE)
            counts[ngram] += int(number)
        if most is not None and len(counts) > 2 * most:
            counts = Counter(dict(commonest := counts.most_common(most)))
            floor = max(floor, commonest[-1][1])
            del commonest
        machine.reserve("the n-grams of this --budget", len(counts) * _BYTES_A_ROW)
    if not counts:
        raise SourceError("There is no n-gram to learn from.")
    return _numbered(counts, floor)


def _numbered(counts: Counter[str], floor: int) -> Rows:
    ids = defaultdict(count(len(MARKERS)).__next__, {START_MARK: START, END_MARK: END})
    period = ids["."]
    tokens: defaultdict[int, list[int]] = defaultdict(list)
    weights: defaultdict[int, list[int]] = defaultdict(list)
    for ngram, number in counts.items():
        words = ngram.split(" ")
        tokens[len(words)] += map(ids.__getitem__, words)
        weights[len(words)].append(number)
    # No token holds a space, so none can be taken for a marker.
    types = [*(f" {marker}" for marker in MARKERS), *list(ids)[2:]]

    table, by_role = [], np.zeros(len(types) * ROLES)
    for length in sorted(tokens):
        ngrams = np.array(tokens.pop(length), np.int32).reshape(-1, length)
        part = Listed(ngrams * ROLES + _roles(ngrams, types), np.array(weights[length], np.int64))
        by_role += sum_by(part.ngrams.ravel(), part.counts.repeat(length), len(by_role))
        table.append(part)
    # Sentences need a period to end with, though the table may have none.
    by_role[period * ROLES + INSIDE] = by_role.reshape(-1, ROLES).sum(axis=1).max() + 1
    corpus = Corpus([], "\n".join(types), by_role.astype(np.int64).reshape(-1, ROLES))
    return Rows(table, corpus, floor)


def _roles(ngrams: Ints, types: list[str]) -> Ints:
    """Any row may open a sentence, so a capital on its first word proves nothing."""
    sentences = np.pad(ngrams, ((0, 0), (1, 1)), constant_values=((0, 0), (START, END)))
    return find_roles(sentences.ravel(), types).reshape(sentences.shape)[:, 1:-1]
