"""How well a phrase fits a hole, and how good a finished draft is, in points.

The weights were set by trial, guided by blind reads: see docs/how-it-works.md.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from burble.generate.fluent import copying, joining
from burble.generate.fluent.candidates import Candidate
from burble.generate.fluent.phrase import Phrase, Phrases
from burble.model import kinds
from burble.model.classes import FAMILY
from burble.model.phrases import Hole

POINTS_A_BIT = 12  # that double the odds of a draw

# Every hole is a risk. What is known to have gone together in the corpus makes up for it.
NOUN_SEAM, OTHER_SEAM = -70, -50
SAME_HEAD, SAME_CLASS, SAME_FAMILY = 56, 12, 3  # for a noun; a verb gets half
SAME_GOVERNOR = 9
SAME_SECTION = 3  # for each step of the voice's cohesion
OF_A_NAME = 8  # one name does as well as another
PREDICATE, PASSIVE = -6, -8  # these must suit a subject
OTHER_ARTICLE = -2
# Two predicates joined: the risk of each hole, and what is known of the subject's phrase.
_JOINS = {joining.SUBJECT: -4, joining.PREDICATE: -10}
OTHER_SUBJECT = -18  # for each word that may not suit
# What jars.
DOUBT = -10  # for each step of the parser's
CLASH = -1  # for each step of vividness, where two phrases from far apart both have it
WORD_AGAIN = -70
NEW_PERSON = -8  # a pronoun that the sentence has not used
OPEN_PAUSE = -24  # a comma inside a phrase that no comma follows
NEGATIVE_AGAIN = -8
COPIED = -400
# What a reader likes.
VIVID = 9  # for each step of vividness
PERSONAL = 6  # a sentence with a pronoun in its outermost phrase
HOLE_AHEAD = -3  # before anything is known of it
OUT_OF_REACH = -400  # too short, whatever fills its holes
JOIN_AHEAD = 25  # of all seams it most often makes sense
SAME_SUBJECT = 70  # as that of its paragraph
TOO_LONG, TOO_SHORT = -12, -15  # for the square of the words

PLENTY = 4  # phrases with one head
SHORT_FILLER, HOLE_WORDS, LONG_FILLER = 2, 4, 6  # words that a hole may take; usually the second
_WORDS = {kinds.WORD: 1, joining.SUBJECT: 2, joining.PREDICATE: 5}


class Place(NamedTuple):
    """A hole, and what stands around it."""

    hole: Hole
    before: int = 0  # words in a row, from the sentence that the hole is from
    after: int = 0
    is_paused: bool = True  # a mark or the sentence's end follows
    is_last: bool = False  # nothing follows
    voice: int = 0
    section: int = -1  # of the voice's corpus, that the words around it are from
    depth: int = 0


@dataclass
class Said:
    """What the sentence has so far."""

    content: set[str] = field(default_factory=set)
    persons: set[str] = field(default_factory=set)
    is_negative: bool = False
    vividness: int = 0  # of its most vivid phrase

    def add(self, phrase: Phrase) -> None:
        self.content.update(phrase.content)
        self.persons.update(phrase.persons)
        self.vividness = max(self.vividness, phrase.vividness)
        self.is_negative |= phrase.is_negative


def vivid(temperature: float) -> int:
    """The warmer it is, the more vivid words count for a phrase; when cold, against it."""
    return int(VIVID * min(2 * temperature - 1, 2))


def merit(phrase: Phrase, vivid: int) -> int:
    return DOUBT * phrase.doubt + vivid * phrase.vividness


def promise(phrases: Phrases, vivid: int, fewest: int = 0) -> Callable[[int], int]:
    """What can be told of a phrase by its index, without decoding it."""
    rank, reach = phrases.table.ranks(DOUBT, vivid, HOLE_AHEAD), phrases.table.reach
    return lambda index: rank(index) + OUT_OF_REACH * (reach(index, LONG_FILLER) < fewest)


def fit(candidate: Candidate, place: Place, said: Said, cohesion: int) -> int:
    """`cohesion` is how far each section of this voice keeps to one topic."""
    phrase, hole = candidate.phrase, place.hole
    score = SAME_SECTION * cohesion if phrase.section == place.section else 0
    if not said.content.isdisjoint(phrase.content):
        score += WORD_AGAIN * len(said.content.intersection(phrase.content))
    if hole.role == "root":
        is_same_subject = phrase.place.governor == hole.governor != ""
        return score + PERSONAL * bool(phrase.persons) + SAME_SUBJECT * is_same_subject
    if abs(phrase.section - place.section) > 1:  # two topics would clash
        score += CLASH * min(phrase.vividness, said.vividness)
    if phrase.persons:
        score += NEW_PERSON * len(set(phrase.persons) - said.persons)
    score += NEGATIVE_AGAIN * (phrase.is_negative and said.is_negative)
    score += OPEN_PAUSE * (phrase.has_pause and not place.is_paused)
    score += COPIED * copying.quotes(phrase, hole, place.before, place.after)
    if hole.role in _JOINS:
        return score + _join(phrase, place, cohesion)
    return score + _seam(candidate, hole)


def _join(phrase: Phrase, place: Place, cohesion: int) -> int:
    """In an encyclopedia, "he" or "the government" is someone else in the next article."""
    score = risk(place.hole) - cohesion * (phrase.section != place.section)
    if place.hole.role == joining.SUBJECT:
        # Any word but its head may make it another thing: "Apollo 8" did not play the lyre.
        is_own = phrase.section == place.section and phrase.place.governor == place.hole.governor
        extra = len(phrase.content) - 1 + any(token.isdigit() for token in phrase.tokens)
        score += OTHER_SUBJECT * (extra * (not is_own) + len(phrase.holes))
    return score


def _seam(candidate: Candidate, hole: Hole) -> int:
    own = candidate.phrase.place
    is_governed = candidate.is_attested or own.has_governor_of(hole)
    score = risk(hole) + OTHER_ARTICLE * (not kinds.matches(own.kind, hole.kind))
    if hole.kind.startswith(kinds.CLAUSE):
        return score + SAME_GOVERNOR * (own.governor == hole.governor != "") // 2
    likeness = _likeness(own, hole)
    # That a verb had some noun for its subject says little, as most verbs take many.
    likeness += SAME_GOVERNOR * (is_governed and hole.role != "subject")
    return score + min(likeness, SAME_HEAD + 2) // (1 if hole.kind.startswith(kinds.NOUN) else 2)


def risk(hole: Hole) -> int:
    """Of a hole that is filled with a phrase of the right kind, and no more."""
    if hole.role in _JOINS:
        return _JOINS[hole.role]
    if hole.kind.startswith(kinds.NOUN):
        return NOUN_SEAM + OF_A_NAME * hole.head[:1].isupper()
    is_passive = hole.kind.endswith(("passive", "linking"))
    return OTHER_SEAM + PREDICATE * (hole.role == "predicate") + PASSIVE * is_passive


def expected_words(hole: Hole) -> int:
    return _WORDS.get(hole.role, HOLE_WORDS)


def outlook(phrases: Phrases, hole: Hole) -> int:
    """What a hole may cost: for a noun, less the more phrases have its head."""
    if hole.role in _JOINS:
        return JOIN_AHEAD if hole.role == joining.PREDICATE else risk(hole)
    if not hole.kind.startswith(kinds.NOUN):
        return risk(hole) + SAME_CLASS // 2
    found = min(len(phrases.with_head(hole.kind, hole.head)), PLENTY)
    return risk(hole) + SAME_CLASS + (SAME_HEAD - SAME_CLASS) * found // PLENTY


def _likeness(own: Hole, hole: Hole) -> int:
    if own.head == hole.head:
        return SAME_HEAD
    if not hole.word_class or own.word_class // FAMILY != hole.word_class // FAMILY:
        return 0
    return SAME_CLASS if own.word_class == hole.word_class else SAME_FAMILY


def off_aim(words: int, aim: int) -> int:
    """Short sentences have fewer seams, so falling short must cost more than running over."""
    return (TOO_LONG if words > aim else TOO_SHORT) * (words - aim) ** 2
