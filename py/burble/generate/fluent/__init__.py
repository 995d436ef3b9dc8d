"""The fluent style: a beam of sentences grows along the n-grams, and the guides pick among them.

search   the beam, a token a step
path     a sentence under way
rules    what no sentence may do, and how long it should be
goals    what it must contain and end with, and the ways that lead there
critic   what the corpus says of one more token
taste    what this request makes of that: temperature, luck, and phrases already used
weights  how much each of those counts
turns    which voice of a blend speaks when
topic    the word that ties a sentence to the one before
"""

from contextlib import suppress
from random import Random

from burble.errors import ConstraintError
from burble.generate.fluent.search import Search
from burble.generate.fluent.topic import pick_topic
from burble.generate.request import Request, Step


def write(request: Request, rng: Random) -> list[Step]:
    if topic := pick_topic(request, rng):
        with suppress(ConstraintError):  # the user's own constraints come first
            return _search(request._replace(contain=(*request.contain, (topic,))), rng)
    return _search(request, rng)


def _search(request: Request, rng: Random) -> list[Step]:
    best = Search(request, rng).best()
    if not best.is_sound:  # a beam can commit itself to an opening that leads nowhere
        with suppress(ConstraintError):
            best = max(best, Search(request, rng).best())
    return best.steps
