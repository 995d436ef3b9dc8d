"""The plain n-gram writer, for text with no usable trees. Each token is drawn after the last two.

It walks several times, and keeps the walk that least often had to set a token that never followed
the one before it.
"""

from heapq import nlargest
from random import Random

from burble.generate.constraints import Required, Tokens
from burble.generate.request import Request, Step
from burble.generate.sampling import below, choose, tempered
from burble.model.ngrams import Context
from burble.model.vocabulary import END, UNKNOWN
from burble.text import CLOSERS, PAIRS, TERMINALS, closing, is_word, unclosed

WALKS = 20
_STOP = "\0"  # the end of a post
USUAL_WORDS = 30  # past those that it needs, where a sentence is stopped if no limit says
SHORTEST = 7  # words, before an ending is made for
SUCCESSORS = 400  # of a context that are drawn from, the commonest words first
BUSY = 100  # successors, of a word that nearly anything may follow
DRAWS = 12  # from a context, before the shorter one is tried
LONGEST_FORCED = 4  # tokens in a row with no rival, after which it would begin to quote
TURN = 5  # tokens that a voice of a blend writes at a time
TOPIC_WEIGHT = 8  # for a word of the sentence before
WAY_WEIGHTS = (2000, 30)  # for a word that has come one step, or two, before a required one
WAYS = 20  # of the first step, from which the second is looked for


def write(request: Request, rng: Random) -> list[Step]:
    limits, walks = request.constraints, []
    if not limits.allows(limits.opening):
        raise limits.refusal("the words that it needs do not fit")
    ways = {goal: _ways_to(goal, request) for goal in limits.required}
    for _ in range(WALKS):
        walk = _Walk(request, ways, rng)
        if walk.finish():
            walks.append(walk)
            if not walk.leaps:
                break
    if not walks:
        raise limits.refusal("the voice has no such sentence, blocked words aside")
    return min(walks, key=lambda walk: walk.leaps).steps


def _ways_to(goal: Required, request: Request) -> dict[str, int]:
    """A weight for each token that leads toward a goal."""
    ways: dict[str, int] = {}
    for voice in request.voices:
        names, before = voice.tables.vocabulary.words, voice.tables.ngrams.predecessors
        word = voice.tables.vocabulary.find(goal.tokens[0])
        first = before(word) if word != UNKNOWN else []
        second = [pair for word, _ in nlargest(WAYS, first) for pair in before(word)]
        for step, weight in reversed(list(zip((first, second), WAY_WEIGHTS, strict=True))):
            ways |= {names[word]: weight for word, _ in step}
    return ways


class _Walk:
    def __init__(self, request: Request, ways: dict[Required, dict[str, int]], rng: Random) -> None:
        self._request, self._limits, self._rng = request, request.constraints, rng
        self._tokens, self._goals = self._limits.opening, list(self._limits.required)
        needed = sum(len(goal.tokens) for goal in self._goals)
        self._most = request.word_limit(USUAL_WORDS + (self._limits.min_words or 0) + needed)
        self._topic = {
            token: TOPIC_WEIGHT for last in request.earlier[-1:] for token in last if len(token) > 3
        }
        self._voice, self._forced, self._ways = 0, 0, ways
        # A post ends where the corpus's did, with whatever marks they had.
        self._stop = "." if self._limits.needs_mark else _STOP
        self._enders = TERMINALS if self._limits.needs_mark else {_STOP}
        self.steps: list[Step] = []
        self.leaps = 0

    def finish(self) -> bool:
        for turn in range(3 * self._most):
            if turn % TURN == 0:
                self._voice = self._request.pick_voice(self._rng)
            voice = self._request.voices[self._voice]
            context = voice.tables.ngrams.context(voice.history(self._tokens[-8:])[-2:])
            if self._goals and self._reach(self._goals[0], context, is_due=False):
                continue
            token = self._draw(context)
            if token in self._enders:
                return self._end(token)
            if token:
                self._add((token,))
            elif not self._goals:
                break
            elif not self._reach(self._goals[0], context, is_due=True):
                return False
        self.leaps += 2
        return self._end(self._stop)

    def _is_ready(self) -> bool:
        """Whether to make for the next goal. An ending waits until the sentence is long enough."""
        if not self._goals:
            return False
        words = sum(map(is_word, self._tokens))
        return not self._goals[0].is_ending or words + 3 >= (self._limits.min_words or SHORTEST)

    def _reach(self, goal: Required, context: Context, is_due: bool) -> bool:
        """Set a goal's words if they have followed the last token, or if nothing else may come."""
        while context.shorter and context.length > 1:
            context = context.shorter
        word = self._request.voices[self._voice].tables.vocabulary.find(goal.tokens[0])
        follows = context.length > 0 and context.count(word) > 0
        if word == UNKNOWN:  # nothing has led to it, so it takes a place after a common word
            follows = self._is_ready() and is_word(self._tokens[-1] if self._tokens else "")
            follows = follows and len(context.words) >= BUSY
        tokens = self._tokens + goal.tokens
        if not (follows or is_due) or (goal.is_ending and self._limits.lacking(tokens)):
            return False
        self.leaps += not follows
        self._goals.remove(goal)
        self._add(goal.tokens)
        return True

    def _draw(self, longest: Context) -> str:
        """A token that may come next, from the longest context that has one, or ""."""
        voice, request = self._request.voices[self._voice], self._request
        names = voice.tables.vocabulary.words
        self._forced = self._forced + 1 if len(longest.words) == 1 else 0
        context: Context | None = longest
        favoured = self._ways[self._goals[0]] if self._is_ready() else self._topic
        if self._forced > LONGEST_FORCED and longest.length > 1:
            context, self._forced = longest.shorter, 0
        while context is not None:
            # Where the corpus had no last mark, a period is set.
            pool = [
                (self._stop if word == END else names[word], count)
                for word, count in zip(context.words[:SUCCESSORS], context.counts, strict=False)
                if count and (word == END or (word > UNKNOWN and word not in voice.banned))
            ]
            tokens = [token for token, _ in pool]
            weights = [count * favoured.get(token, 1) for token, count in pool]
            weights = list(tempered(weights, request.temperature)) if pool else []
            for _ in range(min(DRAWS if context.length else len(pool), len(pool))):
                chosen = choose(weights, self._rng)
                token, _ = tokens.pop(chosen), weights.pop(chosen)
                if self._may_come(token):
                    self.leaps += context.length == 0
                    return token
            if context.length == 1 and self._goals and below(2, self._rng):
                break
            context = context.shorter
        return ""

    def _may_come(self, token: str) -> bool:
        tokens, limits = self._tokens, self._limits
        last = tokens[-1] if tokens else "“"
        follows_word = is_word(last) or last in CLOSERS
        owed = self._owed()
        if token in self._enders:
            return (follows_word or token == _STOP) and self._can_end(token)
        if any(goal.is_ending for goal in limits.required) and not self._goals:
            return False
        if token in CLOSERS:
            return owed[-1:] == (token,) and last not in PAIRS and not _loops((*tokens, token))
        if token in PAIRS:
            is_fine = PAIRS[token] not in owed and (follows_word or token in "“‘" or last == ",")
        else:
            is_fine = is_word(token) or follows_word or (bool(tokens) and not limits.needs_mark)
        if not is_fine or _loops((*tokens, token)):
            return False
        # The goals are set down here as they will be later, so that room is kept for them.
        # A mark will need a word after it.
        goals = [each for goal in self._goals for each in goal.tokens]
        ahead = (*tokens, token, *["a"] * (not is_word(token) and limits.needs_mark), *goals)
        closed = (*ahead, *unclosed([*map(_opener, owed), token]))
        return sum(map(is_word, ahead)) <= self._most and limits.allows(closed)

    def _can_end(self, mark: str) -> bool:
        limits = self._limits
        said_more = any(is_word(step.token) for step in self.steps)
        must_say = limits.given < self._most and limits.allows((*limits.opening, "word"))
        is_blocked = self._request.blocks(limits.last_mark or mark)
        is_due = (said_more or not must_say) and not is_blocked
        return is_due and limits.accepts(self._tokens + self._marks(mark))

    def _end(self, mark: str) -> bool:
        if mark == _STOP:
            is_done = self._can_end(mark)
            self._add(self._marks(mark))
            return is_done
        while self.steps and not (is_word(self._tokens[-1]) or self._tokens[-1] in CLOSERS):
            self._tokens = self._tokens[:-1]
            self.steps.pop()
        mark = next((each for each in (mark, "?", "!") if self._can_end(each)), "")
        self._add(self._marks(mark))
        return bool(mark) and any(map(is_word, self._tokens))

    def _marks(self, mark: str) -> Tokens:
        marks = closing(self._limits.last_mark or mark, self._owed())
        return tuple(each for each in marks if each != _STOP)

    def _owed(self) -> Tokens:
        return unclosed([*map(_opener, self._limits.owed), *(step.token for step in self.steps)])

    def _add(self, tokens: Tokens) -> None:
        self._tokens += tokens
        self.steps += [Step(token, self._voice) for token in tokens]


def _opener(closer: str) -> str:
    return next(opener for opener, partner in PAIRS.items() if partner == closer)


def _loops(tokens: Tokens) -> bool:
    """Whether the last token repeats the one before, or the last three have come before."""
    earlier = zip(tokens[:-3], tokens[1:], tokens[2:], strict=False)
    return tokens[-2:-1] == tokens[-1:] or tokens[-3:] in set[Tokens](earlier)
