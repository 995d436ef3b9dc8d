"""Everything that a caller can ask of a sentence. The API, the CLI and the page all build this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from burble.errors import OptionError, option

FLUENT = "fluent"
# Each has a module of its name. The command and the page take their lists from here.
STYLES = {
    FLUENT: "fills the holes of one phrase with others",
    "classic": "draws each word after the last two",
    "greedy": "always takes the commonest next word",
}
FORMS = ("haiku", "couplet")
MOST_FILLER = 100_000  # words
MOST_CONTAINED = 3
MOST_WORDS = 200
MOST_SENTENCES = 20
MOST_EDITS = 100
LONGEST_START = 10_000  # characters
LONGEST_PHRASE = 200
COLDEST, HOTTEST = 0.0, 5.0

Choice = tuple[int, str]  # an index, and what to put there
Swap = int | Choice


@dataclass(frozen=True)
class Options:
    """Word limits hold for each sentence, `max_chars` for the whole text, the start included.

    `replace` and `swap` edit the text that the other options give, in that order. Each takes one
    edit or a list. `replace=(index, word)` keeps the tokens before `index`, takes `word` and goes
    on. `swap=index` draws that phrase again, and `swap=(index, text)` takes that rival.
    """

    style: str = FLUENT
    start: str = ""
    contain: Sequence[str] = ()
    end: str = ""
    min_words: int | None = None
    max_words: int | None = None
    max_chars: int | None = None
    temperature: float = 1.0
    sentences: int = 1
    seed: int | None = None
    block: Sequence[str] = ()
    default_blocks: bool = True
    replace: Choice | Sequence[Choice] | None = None
    swap: Sequence[Swap] = ()
    variant: int = 0  # each number gives the last edit another outcome
    form: str = ""  # of verse
    words: int | None = None  # about so many, in paragraphs

    def __post_init__(self) -> None:
        for name in ("contain", "block"):
            object.__setattr__(self, name, _phrases(name, getattr(self, name)))
        if not isinstance(self.style, str) or self.style not in STYLES:
            raise OptionError(f"There is no style {self.style!r}: choose {', '.join(STYLES)}.")
        _check_text("start", self.start, LONGEST_START)
        _check_text("end", self.end, LONGEST_PHRASE)
        _check_count("sentences", self.sentences, MOST_SENTENCES)
        counts = {"min_words": MOST_WORDS, "max_words": None, "max_chars": None}
        for name, most in {**counts, "words": MOST_FILLER}.items():
            if getattr(self, name) is not None:
                _check_count(name, getattr(self, name), most)
        self._check_numbers()
        self._check_edits()
        self._check_together()
        self._check_form()

    def _check_numbers(self) -> None:
        if not isinstance(self.temperature, int | float) or not (
            COLDEST <= self.temperature <= HOTTEST
        ):
            raise OptionError(
                f"{option('temperature')} must be a number from {COLDEST:g} to {HOTTEST:g}."
            )
        if self.seed is not None and type(self.seed) is not int:
            raise OptionError("seed must be a whole number.")
        if not isinstance(self.default_blocks, bool):
            raise OptionError("default_blocks must be true or false.")

    def _check_edits(self) -> None:
        choices = _edits("replace", self.replace or (), "a token's index and a word", _is_choice)
        is_swap = lambda edit: _is_index(edit) or _is_choice(edit)  # noqa: E731
        swaps = _edits("swap", self.swap, "a phrase's index, with or without a rival", is_swap)
        object.__setattr__(self, "replace", choices[0] if len(choices) == 1 else choices or None)
        object.__setattr__(self, "swap", swaps)
        if swaps and self.style != FLUENT:
            raise OptionError(f"The {self.style} style has no phrases: swap needs fluent.")
        if not _is_index(self.variant):
            raise OptionError("variant must be a whole number of 0 or more.")

    @property
    def replacements(self) -> tuple[Any, ...]:
        return (self.replace,) if _is_choice(self.replace) else tuple(self.replace or ())

    @property
    def is_edited(self) -> bool:
        return bool(self.replace or self.swap)

    def _check_together(self) -> None:
        if len(self.contain) > MOST_CONTAINED:
            raise OptionError(
                f"{option('contain')} takes at most {MOST_CONTAINED} words or phrases."
            )
        if self.min_words and self.max_words and self.min_words > self.max_words:
            raise OptionError(
                f"{option('min_words')} ({self.min_words}) is more than "
                f"{option('max_words')} ({self.max_words})."
            )
        if self.style != FLUENT and (self.contain or self.end.strip()):
            asked = option("contain" if self.contain else "end")
            raise OptionError(f"The {self.style} style cannot steer: {asked} needs fluent.")

    def _check_form(self) -> None:
        if self.form not in ("", *FORMS):
            raise OptionError(f"There is no form {self.form!r}: choose {' or '.join(FORMS)}.")
        if self.form and self.style != FLUENT:
            raise OptionError(f"The {self.style} style cannot steer: verse needs fluent.")
        if self.form and (self.sentences > 1 or self.words):
            asked = option("words" if self.words else "sentences")
            raise OptionError(f"A {self.form} has its own length: leave out {asked}.")
        for other in ("sentences", "max_chars", "replace", "swap") if self.words else ():
            if getattr(self, other) != getattr(Options, other):
                raise OptionError(f"{option('words')} cannot go with {option(other)}.")

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """Options from parsed JSON or keywords. A null stands for the default."""
        if not isinstance(values, Mapping):
            raise OptionError("Options must be given by name.")
        names = cls.__dataclass_fields__
        for name in values:
            if name not in names:
                raise OptionError(f"There is no option {name!r}: choose from {', '.join(names)}.")
        return cls(**{name: value for name, value in values.items() if value is not None})

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


def _is_index(value: object) -> bool:
    return type(value) is int and value >= 0


def _is_choice(value: object) -> bool:
    match value:
        case [index, str(text)]:
            return _is_index(index) and 0 < len(text.strip()) <= LONGEST_PHRASE
    return False


def _edits(name: str, value: Any, what: str, is_one: Callable[[Any], bool]) -> tuple[Any, ...]:
    edits = [value] if is_one(value) else value
    if not isinstance(edits, list | tuple) or not all(map(is_one, edits)):
        raise OptionError(f"{name} takes {what}, or a list of those. The first index is 0.")
    if len(edits) > MOST_EDITS:
        raise OptionError(f"A sentence can be changed {MOST_EDITS} times at most.")
    return tuple(tuple(edit) if _is_choice(edit) else edit for edit in edits)


def _phrases(name: str, value: object) -> tuple[str, ...]:
    phrases = [value] if isinstance(value, str) else value
    if not isinstance(phrases, list | tuple):
        raise OptionError(f"{name} takes a word or a list of words.")
    for phrase in phrases:
        _check_text(name, phrase, LONGEST_PHRASE)
    return tuple(dict.fromkeys(phrase.strip() for phrase in phrases if phrase.strip()))


def _check_text(name: str, value: object, longest: int) -> None:
    if not isinstance(value, str):
        raise OptionError(f"{name} must be text.")
    if len(value) > longest:
        raise OptionError(f"{option(name)} is longer than the limit of {longest:,} characters.")


def _check_count(name: str, value: object, most: int | None) -> None:
    if type(value) is not int or value < 1 or (most is not None and value > most):
        span = "of 1 or more" if most is None else f"from 1 to {most}"
        raise OptionError(f"{option(name)} must be a whole number {span}.")
