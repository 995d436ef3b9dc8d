"""One text from options: a sentence or a paragraph, in any style, after the user's start."""

from collections.abc import Callable
from random import Random

from burble.errors import ConstraintError, OptionError
from burble.generate import classic, fluent, greedy
from burble.generate.constraints import Constraints, holds
from burble.generate.draft import Draft
from burble.generate.options import Options
from burble.generate.request import Request, Step, Voice, Written
from burble.generate.required import read_required
from burble.text import is_word, tokenize

_STYLES: dict[str, Callable[[Request, Random], Written]] = {
    "fluent": fluent.write,
    "classic": classic.write,
    "greedy": greedy.write,
}


class Composer:
    """Writes text after text for one seed. The first sentence takes `contain`, the last `end`."""

    def __init__(self, voices: tuple[Voice, ...], options: Options) -> None:
        self._voices, self._options = voices, options
        self._rng = Random(options.seed)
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
            trees = tuple(made.written.tree for made in draft.made if made.written.tree)
            constraints = self._constraints(draft, left)
            request = Request(self._voices, constraints, temperature, draft.finished, trees)
            written = _STYLES[options.style](request, self._rng)
            if options.style != "fluent":
                written = self._cut(constraints, written)
            draft = draft.finished_by(written, request)
        for index in options.swap:
            draft = self._swap(draft, index)
        return draft

    def _constraints(self, draft: Draft, sentences_left: int) -> Constraints:
        options, room = self._options, None
        contain = self._contain if draft is self._start else ()
        end = self._end if sentences_left == 1 else ()
        required = read_required(contain, end, draft.opening, self._voices)
        if options.max_chars:
            space = bool(draft.text and not draft.opening)
            room = (options.max_chars - len(draft.text)) // sentences_left - space
        limits = options.min_words, options.max_words, room
        return Constraints(draft.opening, draft.owed, *required, *limits)

    def _cut(self, constraints: Constraints, written: Written) -> Written:
        """The simple styles cannot plan, so they stop where the room runs out."""
        options, steps = self._options, list(written.steps)
        fewest = (options.min_words or 0) - constraints.given
        ends = [at + 1 for at, step in enumerate(steps) if is_word(step.token)]
        if len(ends) < fewest:
            raise _unmet(f"min_words {options.min_words}", "the model ran out of words")
        period = [Step(".", is_forced=True)] if options.style == "classic" else []
        for kept in (steps, *(steps[:end] + period for end in ends[max(fewest - 1, 0) :][::-1])):
            if constraints.has_room_for([step.token for step in kept]):
                return Written(kept)
        wanted = f"min_words {options.min_words}" if options.min_words else "one word"
        raise _unmet(f"max_chars {options.max_chars}", f"{wanted} takes more")

    def _swap(self, draft: Draft, index: int) -> Draft:
        """The same text, but for the phrase at `index`, counted over all its sentences."""
        swapped, left = self._start, index
        for _, request, written in draft.made:
            count = len(written.tree.nodes()) if written.tree else 0
            if written.tree and request and 0 <= left < count:
                limits = request.constraints
                if self._options.max_chars:  # the other sentences keep the room that they took
                    own = limits.chars([step.token for step in written.steps])
                    limits = limits.with_room(own + self._options.max_chars - len(draft.text))
                written = fluent.swap(
                    request._replace(constraints=limits), written.tree, left, self._rng
                )
            swapped, left = swapped.finished_by(written, request), left - count
        if left >= 0:
            known = (
                f"they run from 0 to {index - left - 1}" if index > left else "this text has none"
            )
            raise OptionError(f"Cannot swap phrase {index}: {known}.")
        return swapped


def _unmet(constraint: str, cause: str) -> ConstraintError:
    return ConstraintError(f"Cannot meet {constraint}: {cause}.")
