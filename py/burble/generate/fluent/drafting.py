"""Draft one sentence from the top down, with a weighted draw for each hole."""

from dataclasses import dataclass, replace
from random import Random

from burble.generate.constraints import Required
from burble.generate.fluent import copying, joining, scoring, variety
from burble.generate.fluent.gathering import Need, gather, weighed
from burble.generate.fluent.phrase import Phrase, phrases_of
from burble.generate.fluent.scoring import HOLE_WORDS, LONG_FILLER, SHORT_FILLER, Place, Said
from burble.generate.fluent.steering import Scored, Steering, meets
from burble.generate.fluent.tree import Node
from burble.generate.request import MOST_ADDED, Request
from burble.generate.sampling import choose, log
from burble.text import is_word

ENOUGH = 9  # candidates that do not jar, short of which a hole backs off
# A post has one hole, where a sentence has two, and a bot must not repeat itself for years.
POST_ENOUGH, POST_WARMTH = 12, 3
FIRST_DRAWS, DRAWS = 8, 7  # for a hole, before the draft is given up
PATIENCE = 16  # drafts, after which no draw is turned down
SHORT_BY, LONG_BY = 2, 3  # words, that a sentence may miss its aim by, unless a word is required
DEEPEST = 8  # phrases inside each other
_TURN = 0x9E37  # of 65,536: the golden ratio, which spreads a blend's voices evenly


@dataclass
class _Progress:
    said: Said
    words: int  # of the opening and the phrases so far
    aim: int
    open_holes: int
    unmet: list[Required]
    attempt: int
    drawn: int = 0
    shunned: tuple[str, ...] = ()  # the phrase that is being swapped
    needed: int = 0  # surprise, beyond that so far
    fewest: int = 0  # words, or it would be too short or a near copy
    most: int = MOST_ADDED

    def add(self, node: Node, is_last: bool) -> None:
        phrase = node.phrase
        self.said.add(phrase)
        self.words += phrase.words
        self.unmet = [goal for goal in self.unmet if not meets(phrase, goal, is_last)]


class Drafter:
    def __init__(self, request: Request, aim: int, rng: Random) -> None:
        self._request, self._aim, self._rng = request, aim, rng
        self._steering, self._first_turn = Steering(request, rng), rng.getrandbits(16)
        self._is_post, self._slack = request.is_post, copying.POST_SLACK * request.is_post
        self._temperature = request.temperature * (POST_WARMTH if self._is_post else 1)

    def filled(self, frame: Phrase, score: int, attempt: int) -> Node | None:
        node = Node(frame, frame.place, self._voice(0), score)
        progress = self._begin([node], len(frame.holes), attempt)
        if not self._request.constraints.required and not self._is_post:
            progress.fewest, progress.most = self._aim - SHORT_BY, self._aim + LONG_BY
        progress.needed = variety.needed(self._request, attempt, self._rng)
        return self._fill_holes(node, Place(frame.place, is_last=True), progress)

    def refilled(self, frame: Node, old: Node, new: Phrase | None, attempt: int) -> Node | None:
        """A copy of the frame's tree, with `new` or else a fresh draw in the place of `old`."""
        gone = set(map(id, old.walk()))
        progress = self._begin([node for node in frame.walk() if id(node) not in gone], 1, attempt)
        progress.shunned, progress.drawn = old.phrase.tokens, attempt

        def copy(node: Node, place: Place) -> Node | None:
            if node is old and new:
                picked = Node(new, old.hole, old.voice, 0, rivals=old.rivals, is_picked=True)
                return self._place(picked, place, progress)
            if node is old:
                return self._fill(place, progress)
            children = [copy(c, _place_in(node, n, place)) for n, c in enumerate(node.children)]
            return replace(node, children=list(filter(None, children))) if all(children) else None

        return copy(frame, Place(frame.hole, is_last=True))

    def _begin(self, kept: list[Node], open_holes: int, attempt: int) -> _Progress:
        limits, said = self._request.constraints, self._steering.said()
        progress = _Progress(said, limits.given, self._aim, open_holes, [*limits.required], attempt)
        for node in kept:
            progress.add(node, is_last=node is kept[0])  # the frame may hold the ending
        return progress

    def _fill_holes(self, node: Node, place: Place, progress: _Progress) -> Node | None:
        for number in range(len(node.phrase.holes)):
            if not (child := self._fill(_place_in(node, number, place), progress)):
                return None
            node.children.append(child)
            progress.fewest = max(progress.fewest, node.fewest_words())
        return node

    def _fill(self, place: Place, progress: _Progress) -> Node | None:
        """Draw until a phrase is promising. One that is turned down leaves the draw."""
        voice = self._voice(progress.drawn)
        if voice != place.voice or place.section < 0:
            place = place._replace(voice=voice, section=self._steering.section(voice))
        scored = self._scored(place, progress) if place.depth <= DEEPEST else []
        for _ in range(min(DRAWS if place.depth > 1 else FIRST_DRAWS, len(scored))):
            weights, rivals = weighed(scored, self._temperature)
            chosen = choose(weights, self._rng)
            (phrase, among, _), score, _ = scored.pop(chosen)
            surprise = log(sum(weights)) - log(weights[chosen]) + log(among)
            is_copy = copying.quotes(phrase, place.hole, place.before, place.after)
            node = Node(phrase, place.hole, voice, score, is_copy, rivals)
            if progress.attempt >= PATIENCE or self._is_promising(node, surprise, progress):
                progress.needed -= surprise
                return self._place(node, place, progress)
        return None

    def _is_promising(self, node: Node, surprise: int, progress: _Progress) -> bool:
        """No copy, of a length that can come right, and not what other seeds would write too."""
        holes, others = node.phrase.holes, progress.open_holes - 1
        words, left = progress.words + node.phrase.words, others + len(holes)
        fewest = max(progress.fewest, node.fewest_words() + len(holes)) - self._slack
        most = min(words + LONG_FILLER * left, progress.most)
        if node.is_copy or max(words + SHORT_FILLER * left, fewest) > most:
            return False
        phrases = phrases_of(self._request.voices[node.voice].tables)
        ahead = sum([variety.expected(phrases, hole) for hole in holes])
        return others > 0 or surprise + ahead >= progress.needed

    def _place(self, node: Node, place: Place, progress: _Progress) -> Node | None:
        holes, fewest = len(node.phrase.holes), node.fewest_words()
        progress.add(node, place.is_last)
        progress.fewest = max(progress.fewest, fewest)
        progress.aim = max(progress.aim, fewest + SHORT_FILLER * holes)
        progress.open_holes += holes - 1
        progress.drawn += 1
        return self._fill_holes(node, place, progress)

    def _scored(self, place: Place, progress: _Progress) -> list[Scored]:
        """The candidates of as many steps of backing off as it takes to have enough."""
        others = progress.open_holes - 1
        most = self._request.constraints.max_words or 10**6
        room = most - progress.words - others
        wanted = min(progress.aim, most) - progress.words - HOLE_WORDS * others
        # A post has the length of its own frame.
        is_free = self._is_post and not self._request.constraints.min_words
        if place.hole.role == joining.SUBJECT or (is_free and place.depth):
            wanted = min(scoring.expected_words(place.hole), room)
        need = Need(
            place,
            progress.said,
            wanted,
            progress.fewest - self._slack - progress.words - LONG_FILLER * others,
            room,
            others,
            progress.unmet,
            progress.attempt % 2 == 1,
            progress.shunned,
        )
        return gather(
            self._request, need, self._steering, POST_ENOUGH if self._is_post else ENOUGH, self._rng
        )

    def _voice(self, turn: int) -> int:
        """The same for each draft's nth phrase, so that choosing among drafts favours no voice."""
        if len(self._request.voices) == 1:
            return 0
        shares = [voice.share for voice in self._request.voices]
        point = (self._first_turn + turn * _TURN) % 65536 * sum(shares) // 65536
        return next(voice for voice in range(len(shares)) if point < sum(shares[: voice + 1]))


def _place_in(node: Node, number: int, outer: Place) -> Place:
    """That of one of a node's holes. The holes before it are filled."""
    tokens, hole = node.phrase.tokens, node.phrase.holes[number]
    at = node.phrase.hole_places[number]
    is_final = at == len(tokens) - 1
    is_paused = (
        outer.is_paused if is_final else bool(tokens[at + 1]) and not is_word(tokens[at + 1])
    )
    runs = node.run_before(number), node.phrase.runs[number + 1][0]
    origin = node.voice, node.phrase.section
    return Place(hole, *runs, is_paused, outer.is_last and is_final, *origin, outer.depth + 1)
