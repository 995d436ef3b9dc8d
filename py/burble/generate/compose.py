"""One text from options: a sentence or a paragraph, in any style, after the user's start."""

from collections.abc import Callable
from random import Random

from burble.errors import ConstraintError
from burble.generate import classic, fluent, greedy
from burble.generate.draft import Draft, holds
from burble.generate.echoes import Echoes
from burble.generate.options import Options
from burble.generate.request import Request, Step, Voice
from burble.text import is_word, tokenize

_STYLES: dict[str, Callable[[Request, Random], list[Step]]] = {
    "fluent": fluent.write,
    "classic": classic.write,
    "greedy": greedy.write,
}


class Composer:
    """Writes text after text for one seed. The first sentence takes `contain`, the last `end`."""

    def __init__(self, voices: tuple[Voice, ...], options: Options) -> None:
        self._voices, self._options = voices, options
        self._rng, self._echoes = Random(options.seed), Echoes()
        self._start = start = Draft.starting(options.start)
        self._end = tuple(tokenize(options.end, finished=False))
        phrases = (tuple(tokenize(phrase, finished=False)) for phrase in options.contain)
        self._contain = tuple(
            phrase for phrase in phrases if not any(holds(said, phrase) for said in start.finished)
        )
        words, chars = sum(map(is_word, start.opening)), len(start.text)
        if options.max_words and words > options.max_words:
            raise _unmet(f"max_words {options.max_words}", f"the start alone has {words} words")
        if options.max_chars and chars >= options.max_chars:
            raise _unmet(f"max_chars {options.max_chars}", f"the start has {chars} characters")

    def compose(self, temperature: float) -> Draft:
        options, draft = self._options, self._start
        for left in range(max(options.sentences - len(draft.finished), 1), 0, -1):
            room = options.max_chars and (options.max_chars - len(draft.text)) // left
            request = Request(
                voices=self._voices,
                opening=draft.opening,
                owed=draft.owed,
                contain=self._contain if draft is self._start else (),
                end=self._end if left == 1 else (),
                min_words=options.min_words,
                max_words=options.max_words,
                room=None if room is None else room - bool(draft.text and not draft.opening),
                temperature=temperature,
                earlier=draft.finished,
                echoes=self._echoes,
            )
            steps = _STYLES[options.style](request, self._rng)
            if options.style == "fluent":
                draft = draft.finished_by(steps)
                self._echoes.hear(draft.finished[-1])
            else:
                draft = draft.finished_by(steps) if room is None else self._cut(draft, steps, room)
                if options.min_words and sum(map(is_word, draft.finished[-1])) < options.min_words:
                    raise _unmet(f"min_words {options.min_words}", "the model ran out of words")
        return draft

    def _cut(self, draft: Draft, steps: list[Step], room: int) -> Draft:
        """The simple styles cannot plan, so they stop where the room runs out."""
        options = self._options
        period = [(".", 0)] if options.style == "classic" else []
        ends = [at + 1 for at, (token, _) in enumerate(steps) if is_word(token)]
        fewest = (options.min_words or 1) - sum(map(is_word, draft.opening))
        for kept in (steps, *(steps[:end] + period for end in ends[max(fewest - 1, 0) :][::-1])):
            longer = draft.finished_by(kept)
            if len(longer.text) - len(draft.text) <= room:
                return longer
        wanted = f"min_words {options.min_words}" if options.min_words else "one word"
        raise _unmet(f"max_chars {options.max_chars}", f"{wanted} takes more")


def _unmet(constraint: str, cause: str) -> ConstraintError:
    return ConstraintError(f"Cannot meet {constraint}: {cause}.")
