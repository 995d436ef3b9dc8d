"""One text from options: each sentence's constraints go to a writer, then the edits are made."""

from importlib import import_module
from random import Random

from burble.errors import ConstraintError, OptionError, option
from burble.generate import edits, fluent, verbatim
from burble.generate.constraints import Constraints, holds
from burble.generate.draft import Draft, tokens_of
from burble.generate.history import Memory
from burble.generate.options import FLUENT, Options
from burble.generate.request import Request, Voice, Written
from burble.generate.required import read_required
from burble.generate.sampling import choose, seeded
from burble.generate.walk import Walk
from burble.model.tables import CODE, NAME, SENTENCE
from burble.text import is_word


def compose(voices: tuple[Voice, ...], options: Options, memory: Memory) -> Draft:
    composer = _Composer(voices, options, memory)
    draft = composer.finish(composer.start)
    changes = (*options.replacements, *options.swap)
    for number, change in enumerate(changes, 1):
        if number == len(changes) and options.variant:
            composer.rng.seed(f"{options.seed} {options.variant}")
        if number <= len(options.replacements):
            draft = composer.rewrite(draft, *options.replacements[number - 1])
        else:
            draft = edits.swap(draft, change, options.max_chars, composer.rng)
    scan = composer.verse.scan(draft.finished[-1]) if composer.verse else None
    return draft.in_lines(scan.breaks) if scan else draft


class _Composer:
    """The first sentence takes `contain`, and the last `end`."""

    def __init__(self, voices: tuple[Voice, ...], options: Options, memory: Memory) -> None:
        self._voices, self._options, self._memory = voices, options, memory
        self._item = item = _item_of(voices, options)
        self._end = tokens_of(options.end, item)
        self._contain = [tokens_of(phrase, item) for phrase in options.contain]
        # One seed must not lead through the same used sentences every day.
        self.rng = Random(f"{options.seed} {len(memory)}") if memory else seeded(options.seed)
        self.start = start = Draft.starting(options.start, item)
        self._sentences = max(options.sentences, len(start.finished) + 1)
        self.verse = None
        if options.form:
            from burble.generate.verse.meter import FORMS

            self.verse = FORMS[options.form]
        words, chars = sum(map(is_word, start.opening)) * (item != NAME), len(start.text)
        if options.max_words and words > options.max_words:
            raise _unmet("max_words", options.max_words, f"the start alone has {words} words")
        if options.max_chars and chars >= options.max_chars:
            raise _unmet("max_chars", options.max_chars, f"the start has {chars} characters")

    def finish(self, draft: Draft) -> Draft:
        while len(draft.finished) < self._sentences:
            trees = tuple(part.written.tree for part in draft.parts if part.written.tree)
            limits, temperature = self._constraints(draft), self._options.temperature
            request = Request(
                self._voices, limits, temperature, draft.finished, trees, self._memory.phrases
            )
            draft = draft.finished_by(self._write(request), request)
        return draft

    def rewrite(self, draft: Draft, index: int, word: str) -> Draft:
        """The text with `word` at `index`, and written anew from there."""
        kept = edits.replace(draft, index, word, self._item, self._constraints)
        rewritten = self.finish(kept)
        if kept is not draft:
            edits.check_ending(rewritten, kept)
        return rewritten

    def _constraints(self, draft: Draft) -> Constraints:
        options, left, room = self._options, self._sentences - len(draft.finished), None
        contain = [p for p in self._contain if not any(holds(said, p) for said in draft.finished)]
        end = self._end if left == 1 else ()
        required = read_required(contain, end, draft.opening, self._voices)
        if options.max_chars:
            space = bool(draft.pieces and not draft.opening)
            room = (options.max_chars - len(draft.text)) // left - space
        limits = options.min_words, options.max_words, room
        needs_mark = self._item in (SENTENCE, CODE)
        return Constraints(draft.opening, draft.owed, *required, *limits, needs_mark, self.verse)

    def _write(self, request: Request) -> Written:
        if self._is_verbatim():
            return verbatim.write(request, self.rng)
        if self._options.style == FLUENT:
            return fluent.write(request, self.rng)
        walk = Walk(request, self.rng)
        import_module(f"burble.generate.{self._options.style}").write(walk)
        return walk.written()

    def _is_verbatim(self) -> bool:
        """A voice of both prose and code writes either, if nothing else was asked of it."""
        options, voices = self._options, self._voices
        is_free = not (options.start or options.contain or options.end or options.form)
        if is_free and options.style == FLUENT and any(v.tables.info.has_code for v in voices):
            shares = [sum(each) for each in zip(*map(verbatim.code_share, voices), strict=True)]
            return bool(choose(shares, self.rng))
        return self._item in (NAME, CODE)


def _item_of(voices: tuple[Voice, ...], options: Options) -> str:
    """What the voices write together. Posts and sentences make sentences."""
    items = {voice.tables.info.item for voice in voices if voice.share}
    if NAME in items and len(items) > 1:
        raise OptionError("A voice of letters can only be blended with another.")
    if options.form and items & {NAME, CODE}:
        raise OptionError("Verse needs a voice of words, not of letters or code.")
    return items.pop() if len(items) == 1 and not options.form else SENTENCE


def _unmet(name: str, limit: int, cause: str) -> ConstraintError:
    return ConstraintError(f"Cannot meet {option(name)} {limit}: {cause}.")
