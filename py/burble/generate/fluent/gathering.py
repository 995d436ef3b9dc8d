"""Gather and score the candidates for one hole.

Decoding and scoring phrases is most of a sentence's work. So each is first estimated from the
tables' columns, and one that could hardly be drawn is passed over.
"""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from burble.generate.constraints import Required
from burble.generate.fluent import candidates, scoring
from burble.generate.fluent.candidates import Candidate, Sample
from burble.generate.fluent.phrase import phrases_of
from burble.generate.fluent.scoring import HOLE_WORDS, Place, Said
from burble.generate.fluent.steering import Scored, Steering
from burble.generate.fluent.tree import Rivals
from burble.generate.request import Request
from burble.generate.sampling import BIT, odds

FEWEST = 3  # candidates that are scored and do not jar, whatever their estimates
MARGIN = 2 * scoring.POINTS_A_BIT  # below the best so far, where an estimate is too low
UNKNOWN = 10**6  # the estimate of what the columns cannot tell


class Need(NamedTuple):
    """What the draft so far asks of the next phrase."""

    place: Place
    said: Said
    wanted: int  # words, with those of its own holes
    room: int  # the most
    others: int  # holes that are open elsewhere
    unmet: Sequence[Required]
    may_stand_in: bool
    shunned: tuple[str, ...]  # the phrase that is being swapped


def gather(
    request: Request, need: Need, steering: Steering, enough: int, rng: Random
) -> list[Scored]:
    """Back off until there are `enough` candidates that do not seem to jar."""
    place, said, wanted, room, others, unmet, may_stand_in, shunned = need
    hole, phrases = place.hole, phrases_of(request.voices[place.voice].tables)
    vivid, cohesion = scoring.vivid(request.temperature), phrases.table.cohesion
    promise, size_of = scoring.promise(phrases, vivid), phrases.table.size
    risk = scoring.risk(hole) * (hole.role != "root")
    scored: dict[tuple[str, ...], Scored] = {}
    best, sound = -UNKNOWN, 0

    def score_all(found: Iterable[Candidate]) -> None:
        nonlocal best, sound
        for stored in found:
            if not (each := steering.adapt(stored, place, unmet, may_stand_in)):
                continue
            candidate, score, pull = each
            phrase = candidate.phrase
            tokens, size, holes = phrase.tokens, phrase.words, len(phrase.holes)
            if tokens in scored or tokens == shunned or size + holes > room:
                continue
            score += scoring.fit(candidate, place, said, cohesion) + scoring.merit(phrase, vivid)
            for inner in phrase.holes:
                size += scoring.expected_words(inner)
                pull += scoring.outlook(phrases, inner)
            pull += scoring.off_aim(size, wanted) // (1 + others + holes)
            scored[tokens] = candidate, score, pull
            best, sound = max(best, score + pull), sound + (score > bearable)

    def score_likeliest() -> None:
        waiting.sort(key=itemgetter(0), reverse=True)
        for estimate, index, found in waiting:
            if estimate < best - MARGIN and sound >= FEWEST:
                break
            score_all(candidates.decoded(phrases, hole, index, found))
        waiting.clear()

    bearable, promising = scoring.risk(hole) + scoring.DOUBT, 0
    waiting: list[tuple[int, int, Sample]] = []
    score_all(steering.extras(place, unmet))
    for step in candidates.steps(phrases, hole, place.section, promise, rng):
        for found in step:
            prior = risk + scoring.prior(found, hole, cohesion)
            is_known = steering.is_idle and found.match != candidates.JOINED
            for index in found.indexes:
                estimate, (words, holes) = prior + promise(index), size_of(index)
                promising += estimate > bearable
                off = scoring.off_aim(words + HOLE_WORDS * holes, wanted) // (1 + others + holes)
                waiting.append((estimate + off if is_known else UNKNOWN, index, found))
        if promising + sound >= enough or not steering.is_idle:
            score_likeliest()
            if sound >= (FEWEST if steering.is_idle else enough):
                break
    score_likeliest()
    return list(scored.values())


def weighed(scored: Sequence[Scored], temperature: float) -> tuple[list[int], Rivals]:
    """The weight of each in a draw, alone and with its phrase."""
    scores = [(score + pull) * BIT // scoring.POINTS_A_BIT for _, score, pull in scored]
    weights, phrases = odds(scores, temperature), [each[0].phrase for each in scored]
    return weights, list(zip(phrases, weights, strict=True))
