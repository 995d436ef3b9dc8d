"""The fluent style: a beam of sentences grows along the n-grams, and the guides pick among them.

goals    what the sentence must contain and end with, and the ways that lead there
critic   what one more token is worth
path     a sentence under way, and the rules that no sentence may break
search   the beam
topic    the word that ties a sentence to the one before
"""

from contextlib import suppress
from dataclasses import replace
from random import Random

from burble.errors import ConstraintError
from burble.generate.fluent.search import Search
from burble.generate.fluent.topic import pick_topic
from burble.generate.request import Request, Step


def write(request: Request, rng: Random) -> list[Step]:
    if topic := pick_topic(request, rng):
        with suppress(ConstraintError):  # the user's own constraints come first
            return Search(replace(request, contain=(*request.contain, (topic,))), rng).best()
    return Search(request, rng).best()
