"""What no sentence may do, and how long one should be.

A path grows only while it keeps room for the goals that it has yet to meet, so whatever stays in
the beam can still be finished.
"""

from collections.abc import Sequence
from random import Random
from sys import maxsize

from burble.errors import ConstraintError
from burble.generate.chance import BIT, below
from burble.generate.fluent import weights
from burble.generate.fluent.goals import Goal
from burble.generate.fluent.path import Move, Path
from burble.generate.request import Request, Tokens
from burble.model.guides import COPIED_RUN, words_in
from burble.text import CLOSERS, PAIRS, TERMINALS, is_word

AIMS = range(9, 20)  # words, for a corpus whose sentences are at least this long:
USUAL_TOKENS = 18
OVERSHOOT = 30  # words past the aim, at most
WORD_CHARS = 6  # a usual word and its space
LIKELY_COPY = -6 * BIT  # expected count; real text repeats itself far more than n-grams foresee
QUOTE_CLOSERS = ("”", "’")

_UNSPACED = CLOSERS | {*",;:"}
_NEAR_END = 3  # words


class Rules:
    def __init__(self, request: Request, goals: Sequence[Goal], rng: Random) -> None:
        self._request, self._goals = request, goals
        self._reserved = {token for goal in goals for token in goal.tokens}
        self._needs = []  # for each set of goals met, the words and characters of the others
        for met in range(1 << len(goals)):
            unmet = [goal for bit, goal in enumerate(goals) if not met >> bit & 1]
            self._needs.append((sum(g.words for g in unmet), sum(g.chars for g in unmet)))
        goal_words, goal_chars = self._needs[0]
        given = request.given
        self.room = maxsize if request.room is None else request.room
        most = request.max_words or maxsize
        if given + goal_words > most:
            raise self._refusal(f"max_words {most}", f"that takes {given + goal_words} words")

        # A start is continued by a word at least, unless the limits leave room for none.
        more = self.room - len(request.owed) >= WORD_CHARS
        self.fewest = min(max(request.min_words or 1, given + more), most)
        aim = (
            AIMS[below(len(AIMS), rng)] * min(_usual_tokens(request), USUAL_TOKENS) // USUAL_TOKENS
        )
        aim = max(aim, given + goal_words + 3 * len(goals) + 2 + below(6, rng) * bool(given))
        self.aim = max(min(aim, most - 1, given + self.room // WORD_CHARS), self.fewest)
        self.most = min(most, self.aim + OVERSHOOT)
        # What each word that is still lacking may take, so that the first do not use up the room.
        lacking = max(self.fewest - given - goal_words, 1)
        self._pace = min(max((self.room - goal_chars) // lacking, 2), 4)
        self.slack = min(self.most - given - goal_words, (self.room - goal_chars) // WORD_CHARS)

    def extend(self, move: Move) -> Path | None:
        """The path that a move makes, or None if it breaks a rule."""
        score, path, word, plan, met = move
        reading = path.reading
        token = plan[0] if plan else reading.critic.names[word]
        parts = words_in(token)
        spoken = parts > 0
        owed = path.owed if spoken else self._owed_after(path, token, bool(plan))
        if owed is None:
            return None
        words, chars = path.words + spoken, path.chars + len(token) + (token not in _UNSPACED)
        due = 0 if spoken or token in CLOSERS else 1 + (token in PAIRS)
        if not self._fits(words, chars + len(owed), met, plan[1:], due):
            return None
        if not plan:
            echo = reading.echo(word)
            if echo > 2 or word == reading.ids[-1]:
                return None
            if token in self._reserved and word >= reading.critic.commonest:
                return None  # it comes once, as its goal
            score += weights.PAIR_AGAIN * (echo == 2)

        reading = reading.after(word, parts)
        # Where the copy filter falls short, the counts say what the corpus is likely to hold.
        expected = () if reading.critic.knows_all_runs else path.expected_after(word, spoken)
        is_run = spoken and len(reading.spoken) == COPIED_RUN
        is_likely = len(expected) > COPIED_RUN - 4 and expected[0] > LIKELY_COPY
        if is_run and (is_likely or reading.is_copy):
            if not plan:
                return None
            score += weights.COPIED
        if words >= self.aim - _NEAR_END:
            score += weights.NO_VERB_YET * reading.waiting
        steps = (*path.steps, (token, path.voice))
        return Path(
            score, steps, token, path.voice, reading, words, chars, owed, met, plan[1:], expected
        )

    def may_end(self, path: Path) -> bool:
        return (
            path.words >= self.fewest
            and path.met == len(self._needs) - 1
            and not path.plan
            and (is_word(path.last) or path.last in CLOSERS)
            and path.chars + len(path.owed) < self.room
        )

    def failure(self) -> ConstraintError:
        """Why no path could be finished."""
        request = self._request
        limits = [("min_words", request.min_words), ("max_words", request.max_words)]
        named = [f"{name} {limit}" for name, limit in limits if limit]
        if request.room is not None:
            cause = f"no sentence fits in {max(request.room, 0)} characters"
            return self._refusal(" and ".join(["max_chars", *named]), cause)
        cause = "the model has too few words, blocked ones aside, for such a sentence"
        return self._refusal(" and ".join(named) or "the request", cause)

    def _refusal(self, limits: str, cause: str) -> ConstraintError:
        asked = ["the start"] * bool(self._request.opening) + [goal.name for goal in self._goals]
        together = f" with {' and '.join(asked)}" if asked else ""
        return ConstraintError(f"Cannot meet {limits}{together}: {cause}.")

    def _fits(self, words: int, chars: int, met: int, plan: Tokens, due: int) -> bool:
        """Whether there is room for the rest: the plan, the other goals, `due` words, a period."""
        more_words, more_chars = self._needs[met]
        for token in plan:
            more_words, more_chars = more_words + is_word(token), more_chars + len(token) + 1
        lacking = max(self.fewest - words - more_words, due - more_words, 0)
        return (
            words + more_words + lacking <= self.most
            and chars + more_chars + lacking * self._pace < self.room
        )

    def _owed_after(self, path: Path, mark: str, planned: bool) -> Tokens | None:
        """The closers that are owed once `mark` has come, or None if it may not come."""
        if mark in CLOSERS:
            bare = path.last in PAIRS or (path.last == "," and mark not in QUOTE_CLOSERS)
            return path.owed[:-1] if path.owed[-1:] == (mark,) and (planned or not bare) else None
        if mark in PAIRS:
            closer = PAIRS[mark]
            stray = closer in path.owed or not (path.words or closer in QUOTE_CLOSERS)
            return None if stray and not planned else (*path.owed, closer)
        if planned:
            return path.owed
        # People count the words around a dash or an "&" in different ways.
        uncountable = mark not in _UNSPACED and (self._request.min_words or self._request.max_words)
        follows_word = is_word(path.last) or path.last in CLOSERS
        return path.owed if follows_word and mark not in TERMINALS and not uncountable else None


def _usual_tokens(request: Request) -> int:
    """The mean length of a sentence in the voices' corpora, by share."""
    lengths = (v.share * v.tables.info.tokens // v.tables.info.sentences for v in request.voices)
    return sum(lengths) // sum(voice.share for voice in request.voices)
