"""One text from options: a sentence or a paragraph, in any style, after the user's start."""

from collections.abc import Callable
from functools import cached_property
from random import Random

from burble.errors import ConstraintError, OptionError
from burble.generate import classic, fluent, greedy, verbatim
from burble.generate.chance import draw
from burble.generate.constraints import Constraints, Required, Tokens, holds
from burble.generate.draft import Draft
from burble.generate.history import Memory
from burble.generate.options import Options
from burble.generate.request import Request, Step, Voice, Written
from burble.generate.required import read_required
from burble.model.tables import CODE, NAME, POST, SENTENCE
from burble.text import is_word, tokenize

_STYLES: dict[str, Callable[[Request, Random], Written]] = {
    "fluent": fluent.write,
    "classic": classic.write,
    "greedy": greedy.write,
}


class Composer:
    """Writes text after text for one seed. The first sentence takes `contain`, the last `end`."""

    def __init__(self, voices: tuple[Voice, ...], options: Options, memory: Memory) -> None:
        self._voices, self._options, self._memory = voices, options, memory
        # One seed must not lead through the same used sentences every day.
        self._rng = Random(f"{options.seed} {len(memory)}" if memory else options.seed)
        self._item = _item_of(voices, options)
        self._start = start = self._starting()
        self._end = self._tokens(options.end)
        phrases = map(self._tokens, options.contain)
        self._contain = tuple(
            phrase for phrase in phrases if not any(holds(said, phrase) for said in start.finished)
        )
        words, chars = sum(map(is_word, start.opening)) * (self._item != NAME), len(start.text)
        if options.max_words and words > options.max_words:
            raise _unmet(f"max_words {options.max_words}", f"the start alone has {words} words")
        if options.max_chars and chars >= options.max_chars:
            raise _unmet(f"max_chars {options.max_chars}", f"the start has {chars} characters")

    def _starting(self) -> Draft:
        draft = Draft.starting(self._options.start)
        if self._item in (NAME, CODE):
            return Draft(draft.text, (), self._tokens(draft.text), (), is_curled=False)
        return draft._replace(has_capital=self._item != POST)

    def _tokens(self, text: str) -> Tokens:
        is_verbatim = self._item in (NAME, CODE)
        return verbatim.cut(text, self._item) if is_verbatim else tuple(tokenize(text, False))

    @cached_property
    def _shares(self) -> list[int]:
        """Of prose and of code, in voices that have both. Only a free choice can be either."""
        options, voices = self._options, self._voices
        is_asked = options.start or options.contain or options.end or options.form
        if is_asked or options.style != "fluent" or not any(v.tables.info.has_code for v in voices):
            return [0, 1] if self._item in (NAME, CODE) else [1, 0]
        return [sum(each) for each in zip(*map(verbatim.code_share, voices), strict=True)]

    def _write(self, request: Request) -> Written:
        if draw(self._shares, self._rng) if all(self._shares) else self._shares[1]:
            return verbatim.write(request, self._rng)
        written = _STYLES[self._options.style](request, self._rng)
        is_planned = self._options.style == "fluent"
        return written if is_planned else self._cut(request.constraints, written)

    def compose(self, temperature: float) -> Draft:
        options, draft = self._options, self._start
        for left in range(max(options.sentences - len(draft.finished), 1), 0, -1):
            trees = tuple(made.written.tree for made in draft.made if made.written.tree)
            constraints = self._constraints(draft, left)
            used = self._memory.phrases
            request = Request(self._voices, constraints, temperature, draft.finished, trees, used)
            draft = draft.finished_by(self._write(request), request)
        for index in options.swap:
            draft = self._swap(draft, index)
        scan = constraints.verse.scan(draft.finished[-1]) if constraints.verse else None
        return draft.in_lines(scan.breaks) if scan else draft

    def _constraints(self, draft: Draft, sentences_left: int) -> Constraints:
        options, room = self._options, None
        contain = self._contain if draft is self._start else ()
        end = self._end if sentences_left == 1 else ()
        if self._item in (NAME, CODE):
            required = (*map(Required, contain), *[Required(end, is_ending=True)] * bool(end)), ""
        else:
            required = read_required(contain, end, draft.opening, self._voices)
        if options.max_chars:
            space = bool(draft.text and not draft.opening)
            room = (options.max_chars - len(draft.text)) // sentences_left - space
        limits = options.min_words, options.max_words, room
        needs_mark, verse = self._item in (SENTENCE, CODE), None
        if options.form:
            from burble.generate.verse.meter import FORMS

            verse = FORMS[options.form]
        return Constraints(draft.opening, draft.owed, *required, *limits, needs_mark, verse)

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


def _item_of(voices: tuple[Voice, ...], options: Options) -> str:
    """What the voices write together. Posts and sentences make sentences."""
    items = {voice.tables.info.item for voice in voices if voice.share}
    if NAME in items and len(items) > 1:
        raise OptionError("A voice of letters can only be blended with another.")
    if options.form and items & {NAME, CODE}:
        raise OptionError("Verse needs a voice of words, not of letters or code.")
    return items.pop() if len(items) == 1 and not options.form else SENTENCE


def _unmet(constraint: str, cause: str) -> ConstraintError:
    return ConstraintError(f"Cannot meet {constraint}: {cause}.")
