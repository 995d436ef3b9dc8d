"""A beam search, a token a step. The steps, the beam's width and the draws bound its work.

Paths compete only with those that have met as many goals, so that the ones which have paid for a
rare word are not crowded out by the ones which have yet to.
"""

from operator import itemgetter
from random import Random
from typing import NamedTuple

from burble.generate.chance import BIT, below
from burble.generate.fluent import weights
from burble.generate.fluent.critic import critic_for
from burble.generate.fluent.goals import last_marks, read_goals
from burble.generate.fluent.path import Move, Path, Reading
from burble.generate.fluent.rules import QUOTE_CLOSERS, Rules
from burble.generate.fluent.taste import Taste
from burble.generate.fluent.turns import Turns
from burble.generate.request import Request, Step
from burble.model.guides import COPIED_RUN
from burble.text import is_word

WIDTHS = (12, 8, 5, 4, 3)  # of each rank of the beam, by the number of goals
DRAWS, SHORTER_DRAWS = 6, 3  # from the longest context, and from the next
DESPERATE_DRAWS = 30
FREE_STEPS = 1  # the first token is left to chance, or every sentence would open alike
FREE_SLACK = 10  # words to spare, for that
EARLY, LATE, OVERTIME = 5, 3, 5  # words around the aim in which to end; steps more if none is sound

_SCORE = itemgetter(0)


class Ending(NamedTuple):
    """A finished sentence. Of two, the greater is the better."""

    is_new: bool  # not one of the corpus's short sentences
    is_sound: bool  # it may end on its last word, no clause waits, and it is not far too short
    rank: int
    steps: list[Step]


class Search:
    def __init__(self, request: Request, rng: Random) -> None:
        self._request, self._rng = request, rng
        self._goals, last_mark = read_goals(request)
        self._marks = [last_marks(voice, last_mark) for voice in request.voices]
        self._rules = Rules(request, self._goals, rng)
        self._taste = Taste(request, rng)
        self._given = request.given
        self._turns = Turns(request, 2 * (self._rules.most - self._given) + 10, rng)

    def best(self) -> Ending:
        rules, beam = self._rules, [self._first_path()]
        best: Ending | None = None
        overtime = 0
        for step in range(len(self._turns.voices)):
            for path in filter(
                rules.may_end, beam if beam[0].words >= rules.aim - EARLY else beam[:2]
            ):
                ending = self._ending(path)
                best = max(ending, best or ending)
            if best and beam[0].words >= rules.aim + LATE:
                overtime += 1
                if best.is_sound or overtime > OVERTIME:
                    break
            beam = [self._turns.hand_over(path, step) for path in beam]
            grown = self._grow(beam, desperate=False)
            if not grown and not (best and best.is_sound):
                grown = self._grow(beam, desperate=True)
            if not grown:
                break
            beam = self._left_to_chance(grown) if self._given + step < FREE_STEPS else grown
        if best is None:
            raise rules.failure()
        return best

    def _first_path(self) -> Path:
        request, voice = self._request, self._turns.voices[0]
        reading = Reading.of(critic_for(request.voices[voice].tables), request.opening)
        last, chars = (request.opening[-1], 0) if request.opening else ("", -1)  # no first space
        return Path(0, (), last, voice, reading, self._given, chars, request.owed, 0, ())

    def _left_to_chance(self, beam: list[Path]) -> list[Path]:
        free = [path for path in beam if not path.met]
        if self._rules.slack < FREE_SLACK or not free:
            return beam
        return [free[below(len(free), self._rng) * min(self._taste.heat, BIT) // BIT]]

    def _grow(self, beam: list[Path], desperate: bool) -> list[Path]:
        """The best moves that keep the rules, for each rank."""
        moves = [move for path in beam for move in self._moves(path, len(beam) == 1, desperate)]
        moves.sort(key=_SCORE, reverse=True)
        room = [WIDTHS[len(self._goals)]] * (2 * len(self._goals) + 1)
        grown, seen = [], set()
        for move in moves:
            _, path, word, plan, met = move
            rank = 2 * met.bit_count() - (len(plan) > 1)
            # Paths that end alike would go on alike, so the best of them stands for all.
            tail = path.reading.ids[-2:], word, met, plan
            if room[rank] and tail not in seen and (child := self._rules.extend(move)):
                grown.append(child)
                seen.add(tail)
                room[rank] -= 1
                if not any(room):
                    break
        return grown

    def _moves(self, path: Path, alone: bool, desperate: bool) -> list[Move]:
        critic, context, rng = path.reading.critic, path.reading.context, self._rng
        if path.plan:
            return self._taste.moves(
                path, [critic.vocabulary.id(path.plan[0])], path.plan, path.met
            )
        if path.met.bit_count() == len(self._goals) and self._goals and self._goals[-1].is_ending:
            return []
        words = critic.draw(context, WIDTHS[0] if alone else DRAWS, rng)
        if context.length > 1 and context.shorter:
            words += critic.draw(context.shorter, SHORTER_DRAWS, rng)
        if path.owed:
            words.append(critic.vocabulary.id(path.owed[-1]))
        if desperate:
            for wider in (critic.ngrams.context(path.reading.ids[-1:]), critic.ngrams.root):
                words += critic.draw(wider, DESPERATE_DRAWS, rng) + wider.words[:DESPERATE_DRAWS]
        banned = self._request.voices[path.voice].banned
        allowed = [word for word in dict.fromkeys(words) if word not in banned]
        moves = self._taste.moves(path, allowed, (), path.met)
        return moves + self._moves_to_goals(path) if self._goals else moves

    def _moves_to_goals(self, path: Path) -> list[Move]:
        """A goal is always on offer, by a leap if no way leads there."""
        voice, moves = self._request.voices[path.voice], []
        for bit, goal in enumerate(self._goals):
            met = path.met | 1 << bit
            if met == path.met or (goal.is_ending and met.bit_count() < len(self._goals)):
                continue
            ways = goal.ways(voice).get(path.reading.ids[-1], [])
            for way in ways if goal.tokens in ways else (*ways, goal.tokens):
                if not goal.is_ending or path.words + sum(map(is_word, way)) >= self._rules.fewest:
                    moves += self._taste.moves(path, [voice.tables.vocabulary.id(way[0])], way, met)
        return moves

    def _ending(self, path: Path) -> Ending:
        """The path with its last mark, inside any quotes that are open and outside any brackets."""
        reading = path.reading
        marks, after_last = self._marks[path.voice], reading.critic.ngrams.context(reading.ids[-1:])
        seen = [mark for mark in marks if after_last.length and after_last.count(mark)]
        moves = self._taste.moves(path, seen or [next(iter(marks))], (), path.met)
        score, _, word, _, _ = max(moves, key=_SCORE)
        score += (score - path.score) * (weights.LAST_MARK - 1)
        closers = path.owed[::-1]
        inner = next((at for at, mark in enumerate(closers) if mark in QUOTE_CLOSERS), len(closers))
        score += weights.FORCED_CLOSER * max(len(closers) - 1, inner)
        is_copy = len(reading.spoken) < COPIED_RUN and reading.is_copy
        rank = score // (len(path.steps) + 1)
        rank += weights.TOO_SHORT * max(self._rules.aim - path.words, 0)
        is_sound = bool(seen) and reading.is_whole
        is_sound &= path.words >= self._rules.aim - EARLY
        tail = (*closers[:inner], marks[word], *closers[inner:])
        steps = [*path.steps, *((mark, path.voice) for mark in tail)]
        return Ending(not is_copy, is_sound and not is_copy, rank, steps)
