"""Which voice of a blend speaks when. They take turns of a few tokens, each its share of them."""

from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate
from random import Random

from burble.generate.chance import below
from burble.generate.fluent import weights
from burble.generate.fluent.critic import critic_for
from burble.generate.fluent.path import Path, Reading
from burble.generate.request import Request
from burble.model.vocabulary import UNKNOWN

TURNS = range(4, 8)  # tokens
GRACE = 3  # tokens that a voice may keep on, to reach a word that the next one knows
_CIRCLE, _GOLDEN_STEP = 65_536, 40_503  # steps of the golden ratio visit every share evenly


class Turns:
    def __init__(self, request: Request, length: int, rng: Random) -> None:
        self._request = request
        bounds = list(accumulate(voice.share for voice in request.voices))
        self.voices: list[int] = []  # for each token
        phase = below(_CIRCLE, rng)
        while len(self.voices) < length:
            voice = bisect_right(bounds, phase * bounds[-1] // _CIRCLE)
            self.voices += [voice] * TURNS[below(len(TURNS), rng)]
            phase = (phase + _GOLDEN_STEP) % _CIRCLE

    def hand_over(self, path: Path, step: int) -> Path:
        """The path in the voice whose turn it is, if that voice can take it up here."""
        voice = self.voices[step]
        if path.voice == voice or path.plan:
            return path
        critic = critic_for(self._request.voices[voice].tables)
        if (
            critic.vocabulary.id(path.last) == UNKNOWN
            and self.voices[max(step - GRACE, 0)] != voice
        ):
            return replace(path, score=path.score + weights.OUT_OF_TURN)
        tokens = (*self._request.opening, *(token for token, _ in path.steps))
        return replace(path, voice=voice, reading=Reading.of(critic, tokens))
