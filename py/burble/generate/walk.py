"""A sentence that is written one token at a time: the look-up, the draw and the limits.

In a blend, the voices take turns at random, a token each.
"""

from collections.abc import Mapping
from random import Random

from burble.generate.request import Request, Step, Written
from burble.generate.sampling import choose, tempered
from burble.model.vocabulary import UNKNOWN
from burble.text import TERMINALS, is_word
from burble.text.words import SELDOM_LAST, can_end

MOST_MARKS = 4  # for each word: a bound for corpora of little but punctuation


class Walk:
    def __init__(self, request: Request, rng: Random) -> None:
        self._request, self._limits, self._rng = request, request.constraints, rng
        self._steps: list[Step] = []
        self._words = self._most = self._limits.given
        self._fewest = max(self._limits.min_words or 0, self._words + 1)
        self._last_mark = ""
        self._histories = [voice.history(self._limits.opening) for voice in request.voices]
        self._turn = request.pick_voice(rng)

    def limit(self, usual: int, last_mark: str = "") -> None:
        """Stop after `usual` words unless the request says otherwise, and set `last_mark` there."""
        self._most, self._last_mark = self._request.word_limit(usual), last_mark

    def has_room(self) -> bool:
        return self._words < self._most and len(self._steps) < self._most * MOST_MARKS

    @property
    def tokens(self) -> list[str]:
        """The sentence so far, as the voice spells it."""
        names = self._request.voices[self._turn].tables.vocabulary.words
        return [names[word] for word in self._histories[self._turn]]

    def successors(
        self, length: int, words_only: bool = False, then: str = ""
    ) -> tuple[list[tuple[str, int]], int]:
        """The commonest tokens after the last `length`, with their counts, and the count of all.

        With `then`, those after one token more.
        """
        tables, history = self._request.voices[self._turn].tables, self._histories[self._turn]
        names = tables.vocabulary.words
        if words_only:
            history = [word for word in history[-MOST_MARKS - 1 :] if is_word(names[word])]
        last = history[max(len(history) - length, 0) :] + [tables.vocabulary.id(then)] * bool(then)
        context = tables.ngrams.context(last)
        found = context.commonest if context.length == length + bool(then) else []
        return [(names[word], count) for word, count in found if word > UNKNOWN], context.total

    def allows(self, token: str) -> bool:
        if token in self._request.voices[self._turn].blocked_words:
            return False
        if token in TERMINALS:
            return self._words >= self._fewest and can_end(self.tokens)
        is_last = self._last_mark and self._words + 1 == self._most
        return not (is_last and token.lower() in SELDOM_LAST)

    def choose(self, weights: Mapping[str, int]) -> str:
        """Add a token, drawn in proportion to its weight at the request's temperature."""
        odds = tempered(list(weights.values()), self._request.temperature)
        token = list(weights)[choose(odds, self._rng)]
        self.add(token, dict(zip(weights, odds, strict=True)))
        return token

    def add(self, token: str, weights: Mapping[str, int]) -> None:
        self._steps.append(Step(token, self._turn, weights))
        self._words += is_word(token)
        for voice, history in zip(self._request.voices, self._histories, strict=True):
            history.append(voice.tables.vocabulary.find(token))
        self._turn = self._request.pick_voice(self._rng)

    def written(self) -> Written:
        """A walk cannot plan, so it is cut after the last word that there is room for."""
        limits, steps, mark = self._limits, self._steps, self._last_mark
        if self._words < (limits.min_words or 0):
            raise limits.refusal("the voice ran out of words")
        if steps and steps[-1].token in TERMINALS and limits.has_room_for(steps):
            return Written(steps)
        ends = [at + 1 for at, step in enumerate(steps) if is_word(step.token)]
        ends = ends[self._fewest - limits.given - 1 :][::-1] or [0]
        if mark:
            ends.sort(key=lambda end: end > 0 and steps[end - 1].token.lower() in SELDOM_LAST)
        for end in ends:
            kept = steps[:end] + [Step(mark, self._turn, {mark: 1})] * bool(mark)
            if limits.has_room_for(kept):
                return Written(kept)
        raise limits.refusal("the words that it needs do not fit")
