"""Bend the draws toward what a request asks: its required words, and a paragraph's topic."""

from collections.abc import Sequence
from random import Random

from burble.generate.constraints import Required, holds
from burble.generate.fluent import candidates
from burble.generate.fluent.articles import fitted
from burble.generate.fluent.candidates import Candidate
from burble.generate.fluent.phrase import Phrase, phrases_of
from burble.generate.fluent.scoring import Place, Said
from burble.generate.fluent.stand_ins import stand_in
from burble.generate.fluent.tagging import tags_of
from burble.generate.history import triples
from burble.generate.request import Request
from burble.generate.sampling import below
from burble.model import kinds
from burble.model.phrases import Hole, Word
from burble.model.vocabulary import UNKNOWN
from burble.text import is_word

# The pull of a phrase that holds a required word; that has a hole for one that does; that may have.
HOLDS, LEADS, MAY_LEAD = 240, 225, 130
STAND_IN, ON_TOPIC = -30, 70  # to the score
USED = -90  # for a phrase with three words in a row from the history
COMMONEST = 400  # words that tell little of a topic; in a small vocabulary, its first eighth


# A candidate, its score, and a pull that counts in the draw but not for the finished draft.
Scored = tuple[Candidate, int, int]


def meets(phrase: Phrase, goal: Required, is_last: bool) -> bool:
    if goal.is_ending:
        return is_last and holds(phrase.tokens[-len(goal.tokens) :], goal.tokens)
    return holds(phrase.tokens, goal.tokens)


class Steering:
    def __init__(self, request: Request, rng: Random) -> None:
        self._request, self._rng = request, rng
        self._opening = self._as_phrase(request.constraints.opening)
        self._earlier = [self._as_phrase(tokens) for tokens in request.earlier[-2:]]
        telling = [w for last in self._earlier[-1:] for w in last.items if self._is_telling(w)]
        self._topic = set(Phrase(Hole("", ""), telling).content)
        self._nouns = [
            Required((w.text,)) for w in telling if isinstance(w, Word) and w.tag[0] == "N"
        ]
        nodes = [node for tree in request.trees for node in tree.nodes()]
        self._used = [node.phrase for node in nodes]
        self._sections = {node.voice: node.phrase.section for node in reversed(nodes)}
        self._words = {
            goal: [Word(token, tags_of(token, request.voices)[0]) for token in goal.tokens]
            for goal in request.constraints.required
        }
        self._is_idle = not (request.earlier or request.used or self._words)
        self._ways: dict[tuple[Required, int], tuple[list[Phrase], list[Phrase]]] = {}

    def said(self) -> Said:
        said = Said(persons={person for phrase in self._earlier for person in phrase.persons})
        said.add(self._opening)
        return said

    def section(self, voice: int) -> int:
        """Where in a voice's corpus the paragraph began, or -1."""
        return self._sections.get(voice, -1)

    def extras(self, place: Place, unmet: Sequence[Required]) -> list[Candidate]:
        """Some phrases that lead to a required word, or to a noun of the sentence before."""
        goals = [*unmet, self._nouns[below(len(self._nouns), self._rng)]] if self._nouns else unmet
        found: list[Candidate] = []
        for goal in goals:
            for way in self._ways_to(goal, place.voice):
                suited = [phrase for phrase in way if _suits(phrase, place.hole)]
                taken = candidates.sample([range(len(suited))], candidates.HOLDERS, self._rng)
                found += [Candidate(suited[at], 1) for at in taken]
        return found

    def adapt(
        self, candidate: Candidate, place: Place, unmet: Sequence[Required], may_stand_in: bool
    ) -> Scored | None:
        """A candidate as it would stand in its place, unless it may not."""
        speaker, phrase = self._request.voices[place.voice], fitted(candidate.phrase, place.hole)
        if phrase is None or not speaker.blocked_words.isdisjoint(phrase.tokens):
            return None
        if self._is_idle and phrase is candidate.phrase:
            return candidate, 0, 0
        if any(_says_again(phrase, used) for used in self._used):
            return None
        score, pull = ON_TOPIC * (not self._topic.isdisjoint(phrase.content)), 0
        if used := self._request.used:
            score += USED * any(each in used for each in triples(" ".join(phrase.tokens)))
        for goal in unmet:
            if goal.is_ending and not place.is_last:
                continue
            holders = self._ways_to(goal, place.voice)[0]
            if not meets(phrase, goal, place.is_last) and (may_stand_in or not holders):
                word_class = phrases_of(speaker.tables).table.word_class(goal.tokens[-1])
                kept = {token for other in unmet for token in other.tokens}
                if changed := stand_in(phrase, self._words[goal], word_class, goal.is_ending, kept):
                    phrase, score = changed[0], score + STAND_IN + changed[1]
            pull += HOLDS if meets(phrase, goal, place.is_last) else _pull(phrase, goal, holders)
        return Candidate(phrase, *candidate[1:]), score, pull

    def _ways_to(self, goal: Required, voice: int) -> tuple[list[Phrase], list[Phrase]]:
        """Some phrases that meet a goal, and some with a hole for one of those."""
        if (goal, voice) not in self._ways:
            tables = self._request.voices[voice].tables
            ids = tables.vocabulary.id
            rarest = max(goal.tokens, key=lambda token: (ids(token) == UNKNOWN, ids(token)))
            holding, above = candidates.leading_to(phrases_of(tables), rarest, self._rng)
            holders = [phrase for phrase in holding if meets(phrase, goal, is_last=True)]
            self._ways[goal, voice] = holders, above if holders else []
        return self._ways[goal, voice]

    def _is_telling(self, item: Word | Hole) -> bool:
        vocabularies = (voice.tables.vocabulary for voice in self._request.voices)
        return not any(
            UNKNOWN < each.find(item[0]) < min(COMMONEST, len(each) // 8) for each in vocabularies
        )

    def _as_phrase(self, tokens: Sequence[str]) -> Phrase:
        words, voices = enumerate(filter(is_word, tokens)), self._request.voices
        return Phrase(Hole("", ""), [Word(w, tags_of(w, voices, at == 0)[0]) for at, w in words])


def _says_again(phrase: Phrase, used: Phrase) -> bool:
    """A name may come again, but no more. The tables hold some phrases twice, nearly alike."""
    is_same = phrase.tokens == used.tokens and len(phrase.tokens) > 2
    return is_same or len(set(used.content).intersection(phrase.content)) > 1


def _suits(phrase: Phrase, hole: Hole) -> bool:
    can_stand_alone = phrase.place.role in candidates.ROOT_ROLES
    return kinds.matches(phrase.place.kind, hole.kind) and (hole.role != "root" or can_stand_alone)


def _pull(phrase: Phrase, goal: Required, holders: Sequence[Phrase]) -> int:
    holes = phrase.holes[-1:] * (not phrase.tokens[-1]) if goal.is_ending else phrase.holes
    pairs = [
        (hole, each.place) for hole in holes for each in holders if hole.kind == each.place.kind
    ]
    if any(hole.head == own.head or own.has_governor_of(hole) for hole, own in pairs):
        return LEADS
    return MAY_LEAD if pairs or (holes and not holders) else 0
