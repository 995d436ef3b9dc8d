"""Gather and score the candidates for one hole."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from burble.generate.constraints import Required
from burble.generate.fluent import candidates, scoring
from burble.generate.fluent.phrase import phrases_of
from burble.generate.fluent.scoring import Place, Said
from burble.generate.fluent.steering import Scored, Steering
from burble.generate.fluent.tree import Rivals
from burble.generate.request import Request
from burble.generate.sampling import BIT, odds


class Need(NamedTuple):
    """What the draft so far asks of the next phrase."""

    place: Place
    said: Said
    wanted: int  # words, with those of its own holes
    fewest: int
    room: int  # the most
    others: int  # holes that are open elsewhere
    unmet: Sequence[Required]
    may_stand_in: bool
    shunned: tuple[str, ...]  # the phrase that is being swapped


def gather(
    request: Request, need: Need, steering: Steering, enough: int, rng: Random
) -> list[Scored]:
    """Back off until there are `enough` candidates that do not jar."""
    place, said, wanted, fewest, room, others, unmet, may_stand_in, shunned = need
    phrases = phrases_of(request.voices[place.voice].tables)
    vivid, cohesion = scoring.vivid(request.temperature), phrases.table.cohesion
    promise, bearable = (
        scoring.promise(phrases, vivid, fewest),
        scoring.risk(place.hole) + scoring.DOUBT,
    )
    scored: dict[tuple[str, ...], Scored] = {}
    steered, sound = steering.extras(place, unmet), 0
    for found in candidates.steps(phrases, place.hole, place.section, promise, rng):
        for stored in (*found, *steered):
            if not (adapted := steering.adapt(stored, place, unmet, may_stand_in)):
                continue
            candidate, score, pull = adapted
            phrase = candidate.phrase
            tokens, size, holes = phrase.tokens, phrase.words, len(phrase.holes)
            if tokens in scored or tokens == shunned or size + holes > room:
                continue
            score += scoring.fit(candidate, place, said, cohesion) + scoring.merit(phrase, vivid)
            for inner in phrase.holes:
                size += scoring.expected_words(inner)
                pull += scoring.outlook(phrases, inner)
            pull += scoring.off_aim(size, wanted) // (1 + others + holes)
            scored[tokens], sound = (candidate, score, pull), sound + (score > bearable)
        if sound >= enough:
            break
        steered = []
    return list(scored.values())


def weighed(scored: Sequence[Scored], temperature: float) -> tuple[list[int], Rivals]:
    """The weight of each in a draw, alone and with its phrase."""
    scores = [(score + pull) * BIT // scoring.POINTS_A_BIT for _, score, pull in scored]
    weights, phrases = odds(scores, temperature), [each[0].phrase for each in scored]
    return weights, list(zip(phrases, weights, strict=True))
