"""Make sentences easier to parse.

Asides in brackets are left out, and a sentence is cut into parts at its semicolons and colons: the
parser errs less on short text, and each part may be a sentence of its own.
"""

from collections.abc import Sequence

import numpy as np

from burble.model.vocabulary import END, MARKERS, START
from burble.text.verbatim import MARKS
from burble.training.arrays import Ints, Mask

LONGEST = 70  # tokens in a part; longer ones are seldom parsed rightly
_VERSE = 0.04  # of "the" and "and" inside sentences have a capital


def prepare(sample: Ints, vocabulary: Sequence[str], are_posts: bool) -> tuple[Ints, list[bool]]:
    """The parts, each from `START` to `END`, and whether each is a whole sentence."""
    if are_posts:
        return _parts(sample, np.zeros(len(sample), np.bool_))
    tokens = _apart(_without_asides(sample, vocabulary), vocabulary)
    parts, is_whole = _parts(tokens, _among(tokens, vocabulary, "; :"))
    return _mend_case(parts, vocabulary), is_whole


def without_code(sample: Ints, vocabulary: Sequence[str]) -> Ints:
    is_code = np.array([word.startswith(MARKS) for word in vocabulary])[sample]
    lines = np.cumsum(sample == START)
    kept: Ints = sample[np.bincount(lines, is_code)[lines] == 0]
    return kept


def _apart(tokens: Ints, vocabulary: Sequence[str]) -> Ints:
    """An item of a list may be several sentences."""
    is_capital = np.array([word[0].isupper() for word in vocabulary])[tokens]
    is_unquoted = np.cumsum(_among(tokens, vocabulary, "“ ”")) % 2 == 0
    ends = np.flatnonzero(_among(tokens, vocabulary, ".") & np.roll(is_capital, -1) & is_unquoted)
    return np.insert(tokens, np.repeat(ends + 1, 2), np.tile([END, START], len(ends)))


def _among(tokens: Ints, vocabulary: Sequence[str], words: str) -> Mask:
    wanted = words.split()
    return np.array([word in wanted for word in vocabulary])[tokens]


def _mend_case(tokens: Ints, vocabulary: Sequence[str]) -> Ints:
    """Common words lose the capitals of a quotation's start, of shouting, and of verse."""
    capitals, small = (_among(tokens, vocabulary, words).sum() for words in ("The And", "the and"))
    is_opening = np.roll(_among(tokens, vocabulary, "“ ‘ — -- ! ?") | (tokens == START), 1)
    is_shouted = np.array([len(word) > 2 and word.isupper() for word in vocabulary])[tokens]
    is_verse = capitals > _VERSE * small
    ids = {word: index for index, word in enumerate(vocabulary) if index >= len(MARKERS)}
    counts = np.bincount(tokens, minlength=len(vocabulary))
    smaller = np.array([ids.get(word.lower(), index) for index, word in enumerate(vocabulary)])
    smaller[: len(MARKERS)] = range(len(MARKERS))
    is_common = (counts[smaller] * 2 > counts)[tokens]
    loses_capital = is_common & (is_verse | is_opening | is_shouted)
    mended: Ints = np.where(loses_capital, smaller[tokens], tokens)
    return mended


def _without_asides(tokens: Ints, vocabulary: Sequence[str]) -> Ints:
    opens, closes = _among(tokens, vocabulary, "( [ {"), _among(tokens, vocabulary, ") ] }")
    depths = np.cumsum(opens.astype(np.int32) - closes)
    depths -= depths[np.maximum.accumulate((tokens == START) * np.arange(len(tokens)))]
    return tokens[((depths == 0) & ~closes) | (tokens == END)]


def _parts(tokens: Ints, is_cut: Mask) -> tuple[Ints, list[bool]]:
    origins = np.repeat(np.arange(len(tokens)), 1 + 2 * is_cut)
    parts, cuts = tokens[origins], np.flatnonzero(is_cut[origins])
    parts[cuts[1::3]], parts[cuts[2::3]] = END, START
    starts, ends = np.flatnonzero(parts == START), np.flatnonzero(parts == END)
    is_whole = ~is_cut[origins[starts]] & ~is_cut[origins[ends]]
    lengths = ends - starts - 1
    kept = (lengths > 2) & (lengths <= LONGEST)
    return parts[np.repeat(kept, lengths + 2)], is_whole[kept].tolist()
