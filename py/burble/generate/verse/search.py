"""Write a poem from left to right. Each hole takes a phrase that scans, or the search goes back.

A haiku is one sentence. A couplet is two clauses, a line each.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from burble.generate.constraints import Tokens
from burble.generate.fluent import candidates, scoring
from burble.generate.fluent.candidates import Candidate
from burble.generate.fluent.frames import Framer, finished
from burble.generate.fluent.gathering import weighed
from burble.generate.fluent.phrase import Item, Phrase, phrases_of
from burble.generate.fluent.scoring import Place
from burble.generate.fluent.steering import Scored, Steering, meets
from burble.generate.fluent.tree import Node, Tree
from burble.generate.request import Request
from burble.generate.sampling import below, choose
from burble.generate.verse.index import A_HOLE, UNKNOWN_SOUND, index_of
from burble.generate.verse.meter import STRONG, WEAK, Scan, Verse, beats_of
from burble.generate.verse.sounds import sound_of
from burble.model import kinds
from burble.model.phrases import Hole, Word

POEMS = 2  # of which the best is kept
# Holes that are filled: once there is a poem, and at the most.
USUAL_STEPS, MOST_STEPS = 25, 1500
STEPS_A_FRAME, TRIES = 16, 3  # before it begins afresh, and for one hole
ENOUGH = 8  # phrases that scan, short of which a hole backs off
FEWEST, MOST = 2, 9  # syllables, that a hole can be expected to take
FEWEST_RHYMES = 25  # phrases; a voice with few phrases makes do with a share of this
STUMBLE = -10
WARMTH = 5  # few phrases scan, so a sharp draw would give the same few poems
AIM = 7  # words: so short that a frame is not padded with another clause

Pending = tuple[Word | Place | int, ...]  # a number is the syllables that must have been said


class _Room(NamedTuple):
    """What a phrase for the next hole must fill."""

    start: int  # syllables before it
    size: int  # for it and the `others`
    others: int  # holes, before the clause ends
    is_iambic: bool
    may_nest: bool

    def takes(self, beats: str) -> bool:
        holes = beats.count(A_HOLE)
        left, later = self.size - len(beats) + holes, holes + self.others
        if not FEWEST * later <= left <= MOST * later or UNKNOWN_SOUND in beats:
            return False
        if holes and not self.may_nest:
            return False
        if not self.is_iambic:
            return True
        first, _, rest = beats.partition(A_HOLE)
        last = rest.rpartition(A_HOLE)[2] * (not self.others)
        return _is_iambic(first, self.start) and _is_iambic(
            last, self.start + self.size - len(last)
        )


def _is_iambic(beats: str, start: int) -> bool:
    return STRONG not in beats[start % 2 :: 2] and WEAK not in beats[1 - start % 2 :: 2]


def best_poem(request: Request, verse: Verse, rng: Random) -> Tree | None:
    poet, framer, poems = _Poet(request, verse, rng), Framer(request, AIM, rng), list[Tree]()
    while len(poems) < POEMS and poet.steps < (USUAL_STEPS if poems else MOST_STEPS):
        if poem := poet.poem(framer):
            poems.append(poem)
    return max(poems, key=lambda poem: sum(node.score for node in poem.nodes()), default=None)


class _Poet:
    def __init__(self, request: Request, verse: Verse, rng: Random) -> None:
        self._request, self._verse, self._rng = request, verse, rng
        self._steering = Steering(request, rng)
        self.steps = self._last_step = 0

    def poem(self, framer: Framer) -> Tree | None:
        self.steps += 1
        self._last_step = self.steps + STEPS_A_FRAME
        opening, ends = self._request.constraints.opening, self._verse.ends
        frame = framer.frame(0, self.steps // STEPS_A_FRAME)
        if frame is None:
            return None
        items: list[Item | int] = [*frame.phrase.items]
        holes = len(frame.phrase.holes)
        said = _syllables([*opening, *frame.phrase.tokens]) + FEWEST * holes
        if self._verse.is_couplet and said <= ends[0]:
            items += [ends[0], *self._second_line(frame.mark)]
        outer = Phrase(frame.phrase.place, [item for item in items if not isinstance(item, int)])
        pending = (*(Place(item) if isinstance(item, Hole) else item for item in items), ends[-1])
        if (nodes := self._search(opening, pending, ())) is None:
            return None
        root = _with_children(
            Node(outer, outer.place, nodes[0].voice if nodes else 0, 0), iter(nodes)
        )
        return finished(root, frame.mark, self._request)

    def _second_line(self, mark: str) -> list[Item]:
        clause = Hole(kinds.CLAUSE, "root")
        if mark == "?":
            return [Word(("when", "if")[below(2, self._rng)], "CS"), clause]
        joint = ("and", "and", "but", "for", "")[below(5, self._rng)]
        return [Word(",", ","), Word(joint, "CC"), clause] if joint else [Word(";", ","), clause]

    def _search(
        self, tokens: Tokens, pending: Pending, drawn: tuple[Node, ...]
    ) -> tuple[Node, ...] | None:
        """The phrases of a whole poem, in the order of their holes."""
        tokens, pending = _advanced(tokens, pending)
        scan = self._verse.scan(tokens)
        if scan is None or (
            pending and isinstance(pending[0], int) and pending[0] != scan.syllables
        ):
            return None
        if not pending:
            return drawn if self._request.constraints.accepts(tokens) else None
        place, rest = pending[0], pending[1:]
        if not isinstance(place, Place):
            return self._search(tokens, rest, drawn)
        self.steps += 1
        if place.section < 0:
            place = place._replace(voice=self._request.pick_voice(self._rng))
        scored = self._scored(tokens, scan, place._replace(is_last=len(rest) == 1), rest, drawn)
        for _ in range(TRIES):
            if not scored or self.steps > self._last_step:
                break
            weights, rivals = weighed(scored, WARMTH * self._request.temperature)
            (phrase, *_), score, _ = scored.pop(choose(weights, self._rng))
            node = Node(phrase, place.hole, place.voice, score, rivals=rivals)
            if poem := self._search(tokens, (*_opened(phrase, place), *rest), (*drawn, node)):
                return poem
        return None

    def _scored(
        self, tokens: Tokens, scan: Scan, place: Place, rest: Pending, drawn: Sequence[Node]
    ) -> list[Scored]:
        request, said = self._request, self._steering.said()
        for node in drawn:
            said.add(node.phrase)
        unmet = [goal for goal in request.constraints.required if goal.lacking(tokens)]
        unmet = [goal for goal in unmet if not any(meets(n.phrase, goal, False) for n in drawn)]
        room = self._room(scan, place, rest)
        cohesion = phrases_of(request.voices[place.voice].tables).table.cohesion
        scored: dict[Tokens, Scored] = {}
        steered = self._steering.extras(place, unmet)
        for found in self._candidates(place, scan, room):
            for stored in (*found, *steered):
                each = self._steering.adapt(stored, place, unmet, self.steps > USUAL_STEPS)
                if each is None:
                    continue
                candidate, score, pull = each
                if not room.takes(_beats(phrase := candidate.phrase)) or not self._can_close(
                    phrase, room
                ):
                    continue
                after = self._verse.scan(_advanced(tokens, (*_opened(phrase, place), *rest))[0])
                if after is not None and self._can_rhyme(scan, after, phrase, place):
                    score += scoring.fit(candidate, place, said, cohesion)
                    score += scoring.merit(phrase, scoring.vivid(request.temperature))
                    score += STUMBLE * (after.stumbles - scan.stumbles)
                    pull += sum(map(scoring.risk, phrase.holes)) // 2
                    scored.setdefault(phrase.tokens, (candidate, score, pull))
            if len(scored) >= ENOUGH:
                break
            steered = []
        return list(scored.values())

    def _room(self, scan: Scan, place: Place, rest: Pending) -> _Room:
        clause = list(takewhile(lambda each: not isinstance(each, int), rest))
        end = rest[len(clause)]
        assert isinstance(end, int)
        fixed = _syllables([each.text for each in clause if isinstance(each, Word)])
        others = sum(isinstance(each, Place) for each in clause)
        is_iambic = self._verse.is_couplet
        may_nest = place.depth <= (not is_iambic)  # a line of a couplet has no room for more
        size = end - scan.syllables - fixed
        return _Room(scan.syllables, size, others, is_iambic, may_nest)

    def _candidates(self, place: Place, scan: Scan, room: _Room) -> Iterator[list[Candidate]]:
        tables = self._request.voices[place.voice].tables
        phrases, index = phrases_of(tables), index_of(tables)

        def fits(phrase: int) -> bool:
            return room.takes(index.beats(phrase))

        def is_open(phrase: int) -> bool:
            return index.beats(phrase).endswith(A_HOLE) and fits(phrase)

        sieve: Callable[[int], bool] = fits
        if scan.rhyme and place.is_last:
            by_kind, sieve = index.rhyming(scan.rhyme), is_open
            roles = candidates.ROOT_ROLES if place.hole.role == "root" else None
            lists = [by_kind.get(kind, []) for kind in phrases.table.kinds(place.hole.kind)]
            found = map(phrases.get, filter(fits, candidates.sample(lists, 300, self._rng)))
            yield [Candidate(each, 1) for each in found if not roles or each.place.role in roles]
            if not room.may_nest:
                return
        promise = scoring.promise(phrases, scoring.vivid(self._request.temperature))
        yield from candidates.steps(phrases, place.hole, place.section, promise, self._rng, sieve)

    def _can_close(self, phrase: Phrase, room: _Room) -> bool:
        """Whether the words after its last hole scan. That is known before any hole is filled."""
        if not phrase.holes or room.others:
            return True
        tail = tuple(takewhile(bool, reversed(phrase.tokens)))[::-1]
        return self._verse.scan(tail, room.start + room.size - _syllables(tail)) is not None

    def _can_rhyme(self, before: Scan, after: Scan, phrase: Phrase, place: Place) -> bool:
        """The first line ends in a common rhyme, and the second in that rhyme or in a hole."""
        if before.rhyme:
            sound = sound_of(phrase.tokens[-1]) if place.is_last and phrase.tokens[-1] else None
            return not sound or sound.rhymes_with(before.rhyme)
        if not after.rhyme or self.steps > MOST_STEPS // 3:
            return True
        rhyming = index_of(self._request.voices[place.voice].tables).rhyming(after.rhyme)
        return sum(map(len, rhyming.values())) >= FEWEST_RHYMES


def _opened(phrase: Phrase, outer: Place) -> Iterator[Word | Place]:
    runs = iter(zip(phrase.runs, phrase.runs[1:], strict=False))
    for at, item in enumerate(phrase.items):
        if isinstance(item, Word):
            yield item
        else:
            before, after = next(runs)
            is_paused = at == len(phrase.items) - 1 or not phrase.tokens[at + 1][:1].isalpha()
            origin = outer.voice, phrase.section, outer.depth + 1
            yield Place(item, before[-1], after[0], is_paused, False, *origin)


def _advanced(tokens: Tokens, pending: Pending) -> tuple[Tokens, Pending]:
    """With the words said that come next."""
    words = [each.text for each in takewhile(lambda each: isinstance(each, Word), pending)]  # type: ignore[union-attr]
    return (*tokens, *words), pending[len(words) :]


def _with_children(node: Node, rest: Iterator[Node]) -> Node:
    node.children = [_with_children(next(rest), rest) for _ in node.phrase.holes]
    return node


def _beats(phrase: Phrase) -> str:
    marks = (beats_of(token) if token else A_HOLE for token in phrase.tokens)
    return "".join(UNKNOWN_SOUND if each is None else each for each in marks)


def _syllables(tokens: Sequence[str]) -> int:
    return sum(len(beats_of(token) or "") for token in tokens)
