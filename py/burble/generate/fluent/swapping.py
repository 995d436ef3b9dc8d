"""Put another phrase in one hole of a finished sentence. The phrases inside the old one go too."""

from itertools import chain
from random import Random

from burble.errors import ConstraintError, OptionError
from burble.generate.fluent import copying, joining
from burble.generate.fluent.drafting import Drafter
from burble.generate.fluent.frames import finished
from burble.generate.fluent.phrase import Phrase, phrases_of
from burble.generate.fluent.search import best_draft
from burble.generate.fluent.tree import Node, Tree
from burble.generate.request import Request, Written
from burble.model import kinds
from burble.model.phrases import Hole
from burble.text import is_word

OTHERS, LOOKED_AT = 5, 20  # phrases of a governor
_STORED_ROLES = {joining.SUBJECT: "subject", joining.PREDICATE: "predicate"}


def swap(request: Request, tree: Tree, index: int, pattern: str, rng: Random) -> Written:
    """With a `pattern`, the phrase is that rival. Without, it is drawn again."""
    old, wanted = tree.nodes()[index], None
    if pattern == str(old.phrase):
        return Written(tree.steps(), tree)
    if pattern:
        rivals = [*(phrase for phrase, _ in old.rivals), *others_of_governor(old, request)]
        if not (wanted := next((each for each in rivals if str(each) == pattern), None)):
            raise OptionError(f'Cannot swap in "{pattern}": it is no rival of that phrase.')
    aim = request.constraints.given + sum(is_word(step.token) for step in tree.steps())
    drafter = Drafter(request, aim, rng)

    def draft(attempt: int, *_: object) -> Tree | None:
        frame = drafter.refilled(tree.frame, old, wanted, attempt)
        return finished(frame, tree.mark, request) if frame else None

    if swapped := best_draft(draft, request, aim):
        return Written(swapped.steps(), swapped)
    cause = "that phrase does not fit" if pattern else "no other phrase fits there"
    if request.constraints.rules:
        raise request.constraints.refusal(cause)
    raise ConstraintError(f"Cannot swap: {cause}.")


def is_attested(phrase: Phrase, hole: Hole) -> bool:
    return phrase.place.has_governor_of(_as_stored(hole))


def others_of_governor(node: Node, request: Request) -> list[Phrase]:
    """A few phrases that hung on the same word in the corpus, and that suit the hole."""
    voice, hole = request.voices[node.voice], _as_stored(node.hole)
    phrases = phrases_of(voice.tables)
    # Only a subject must agree with anything, so elsewhere one noun phrase does for another.
    is_free = hole.kind.startswith(kinds.NOUN) and hole.role not in ("subject", "complement")
    wanted = kinds.NOUN if is_free else hole.kind * (hole.role != "root")
    found = [*chain(*phrases.with_governor(wanted, (hole.role,), hole.governor))]
    sample = sorted(found[:: len(found) // LOOKED_AT + 1], key=phrases.table.ranks(2, -1, 4))
    others: dict[tuple[str, ...], Phrase] = {}
    for phrase in map(phrases.get, sample):
        if phrase.tokens == node.phrase.tokens or copying.quotes(phrase, hole, 0, 0):
            continue
        is_apt = node.hole.role != joining.PREDICATE or joining.stands_alone(phrase)
        if is_apt and voice.blocked_words.isdisjoint(phrase.tokens):
            others[phrase.tokens] = phrase
        if len(others) == OTHERS:
            break
    return list(others.values())


def _as_stored(hole: Hole) -> Hole:
    return hole._replace(role=_STORED_ROLES[hole.role]) if hole.role in _STORED_ROLES else hole
