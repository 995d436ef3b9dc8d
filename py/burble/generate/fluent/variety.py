"""Keep different seeds from writing the same sentence, by turning down the likeliest at random.

A draft's surprise is the logarithm of the odds against its draws.
"""

from random import Random

from burble.generate.fluent import joining
from burble.generate.fluent.phrase import Phrases
from burble.generate.request import Request
from burble.generate.sampling import BIT, below, log
from burble.model import kinds
from burble.model.phrases import Hole

VARIETY = 16 * BIT  # the surprise that is never turned down
OVER_STOCK = BIT  # that a short text can give, beyond the logarithm of its phrases
POST_MORE = 4 * BIT  # a bot must not repeat itself for years
LESS_AN_ATTEMPT = BIT // 8
OTHER_HEADS = 4 * BIT  # that a noun's hole gives, beyond its phrases of the same head


def needed(request: Request, attempt: int, rng: Random) -> int:
    """A draft with one bit less than the most has enough half the time, and so on.

    A short text cannot give long odds. To ask for a low temperature is to ask for likelier
    sentences, and to ask for a word is to want it said well rather than in a new way.
    """
    most = min(int(VARIETY * min(request.temperature, 1)), log(request.stock) + OVER_STOCK)
    most += POST_MORE * request.is_post
    chance = log(below(1 << 16, rng) + 1) - 16 * BIT
    return (most + chance - LESS_AN_ATTEMPT * attempt) * request.constraints.is_free


def expected(phrases: Phrases, hole: Hole) -> int:
    """The surprise that filling a hole can give, by the number of its good fillers."""
    if hole.role == joining.PREDICATE:
        return log(len(phrases.predicates(hole.kind).get(hole.governor, ())))
    fillers = hole.kind.startswith(kinds.NOUN) and len(phrases.with_head(hole.kind, hole.head))
    if hole.role == joining.SUBJECT:  # many of its fillers are spelt alike
        return log(fillers) // 2
    return log(fillers) + OTHER_HEADS if fillers else VARIETY
