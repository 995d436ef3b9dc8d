"""Capitals. The model tells "white house" from "White House", but a typist need not."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from math import fsum
from operator import attrgetter
from typing import NamedTuple

from burble.model.ngrams import Context, Ngrams
from burble.model.vocabulary import START, UNKNOWN
from burble.predict.spellings import Variants
from burble.text import capitalize, is_word

_RECENT = 6  # tokens: the longest context, and two more that tell how it is written
_BEAM = 2
_NEGLIGIBLE = 0.02


class Reading(NamedTuple):
    context: Context
    ids: tuple[int, ...]  # they end with the context's words
    share: float


def readings(ngrams: Ngrams, variants: Variants, spellings: Sequence[str]) -> list[Reading]:
    """The likeliest ways to case a sentence's beginning, by beam search. Their shares sum to 1."""
    opening = (START,) if len(spellings) <= _RECENT else ()
    beam = [Reading(ngrams.context(opening), opening, 1.0)]
    for spelling in spellings[-_RECENT:]:
        reached: dict[int, Reading] = {}
        for word in variants.of(spelling) or [UNKNOWN]:
            for context, ids, share in beam:
                after = ngrams.after(context, word)
                share *= max(ngrams.probability(context, word), 1e-99)
                share += reached[after.node].share if after.node in reached else 0
                reached[after.node] = Reading(after, (*ids, word), share)
        beam = nlargest(_BEAM, reached.values(), key=attrgetter("share"))
        beam = [reading for reading in beam if reading.share > _NEGLIGIBLE * beam[0].share]
        total = fsum(reading.share for reading in beam)
        beam = [Reading(context, ids, share / total) for context, ids, share in beam]
    return beam


def as_typed(forms: Mapping[str, float], tokens: Sequence[str], prefix: str) -> str:
    """The form of a word that suits the `prefix` typed after `tokens`, else its likeliest."""
    ranked = sorted(forms, key=forms.__getitem__, reverse=True)
    words = list(filter(is_word, tokens))
    if not words:
        ranked = list(map(capitalize, ranked))
    recent = [word for word in (*words[-2:], prefix) if word]
    if len(recent) > 1 and _is_shouted("".join(recent), 3):  # one word may just be "I" or "NATO"
        return ranked[0].upper()
    if prefix.islower() and "".join(words).islower():  # this typist leaves capitals out
        return ranked[0]
    for form in ranked:
        if all(one.isupper() == other.isupper() for one, other in zip(form, prefix, strict=False)):
            return form
    if _is_shouted(prefix, 2):
        return ranked[0].upper()
    return capitalize(ranked[0]) if prefix[0].isupper() else ranked[0]


def _is_shouted(text: str, fewest: int) -> bool:
    return text.isupper() and sum(map(str.isupper, text)) >= fewest
