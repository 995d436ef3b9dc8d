"""Learn which first words of sentences owe their capital to that place alone.

The evidence is how a word is written inside sentences, apart for when a capital follows and when
not. So "New" stays a name before "York" and is "new" before "laws", and "The" is always "the".
"""

from collections.abc import Sequence

import numpy as np

from burble.model.vocabulary import BEFORE_CAPITAL, BEFORE_SMALL, END, START, uncapitalize
from burble.text import PAIRS, TERMINALS, is_word
from burble.training.arrays import Ints, Mask

# A token's role. `INSIDE` and `FIRST` are one greater when the next token has a capital.
INSIDE, FIRST, UNSURE = 0, 2, 4
ROLES = 5

# After these a new sentence may begin within the old one, so a capital proves nothing.
_RESTARTS = {*PAIRS, *TERMINALS, ":"}


def find_roles(tokens: Ints, words: Sequence[str]) -> Ints:
    """The role of each of `tokens`, which are whole sentences of indexes into `words`."""
    capital = np.array([word[0].isupper() for word in words])
    restart = np.fromiter(map(_RESTARTS.__contains__, words), np.bool_, len(words))
    roles = np.roll(capital[tokens], -1).astype(np.int32)
    roles[np.roll(restart[tokens], 1)] = UNSURE

    halts = np.fromiter(map(is_word, words), np.bool_, len(words))
    halts[START], halts[END] = False, True
    places = np.flatnonzero(halts[tokens])
    firsts = places[np.searchsorted(places, np.flatnonzero(tokens == START))]
    firsts = firsts[tokens[firsts] != END]
    roles[firsts] = FIRST + capital[tokens[firsts + 1]]
    return roles


def fold_first_words(types: Sequence[str], counts: Ints) -> tuple[Ints, Ints]:
    """The type that each type is in each role (types × roles), and each type's `folding`."""
    small_ids = _uncapitalized_ids(types)
    as_written, as_small = counts[:, INSIDE:FIRST], counts[small_ids, INSIDE:FIRST]
    # Where a word never stands before the same kind of token, all its uses decide. A capital that
    # is never seen inside a sentence gives way to any small form.
    overall: Mask = as_small.sum(axis=1) >= as_written.sum(axis=1)
    folds = np.where(as_small == as_written, overall[:, None], as_small > as_written)
    own_ids = np.arange(len(types), dtype=np.int32)
    folds &= (small_ids != own_ids)[:, None]

    folded = np.repeat(own_ids[:, None], ROLES, axis=1)
    folded[:, FIRST:UNSURE] = np.where(folds, small_ids[:, None], own_ids[:, None])
    return folded, folds[:, 0] * BEFORE_SMALL + folds[:, 1] * BEFORE_CAPITAL


def fold_nothing(types: Sequence[str], counts: Ints) -> tuple[Ints, Ints]:
    own_ids = np.arange(len(types), dtype=np.int32)
    return np.broadcast_to(own_ids[:, None], counts.shape), np.zeros(len(types), np.int32)


def _uncapitalized_ids(types: Sequence[str]) -> Ints:
    """The id of each type without its capital, where the corpus has that, or else its own."""
    ids = {word: index for index, word in enumerate(types) if word[0].islower()}
    found = (ids.get(uncapitalize(word), index) for index, word in enumerate(types))
    return np.fromiter(found, np.int32, len(types))
