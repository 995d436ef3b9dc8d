"""Everything that a caller can ask of a sentence. The API, the CLI and the page all build this."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, Self

from burble.errors import OptionError

STYLES = ("fluent", "classic", "greedy")
FORMS = ("haiku", "couplet")
MOST_FILLER = 100_000  # words
MOST_CONTAINED = 3
MOST_WORDS = 200
MOST_SENTENCES = 20
MOST_SWAPS = 100
LONGEST_START = 10_000  # characters
LONGEST_PHRASE = 200
COLDEST, HOTTEST = 0.0, 5.0


@dataclass(frozen=True)
class Options:
    """Word limits hold for each sentence, `max_chars` for the whole text, the start included.

    `replace=(index, word)` writes the text that the other options give, keeps its tokens before
    `index`, takes `word` there and goes on. `swap` draws the phrase of that index again, or several
    one after another. With both, the swaps come first.
    """

    style: str = "fluent"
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
    replace: tuple[int, str] | None = None
    swap: Sequence[int] = ()
    form: str = ""  # of verse
    words: int | None = None  # about so many, in paragraphs

    def __post_init__(self) -> None:
        for name in ("contain", "block"):
            object.__setattr__(self, name, _phrases(name, getattr(self, name)))
        if self.style not in STYLES:
            raise OptionError(f"There is no style {self.style!r}: choose {', '.join(STYLES)}.")
        _check_text("start", self.start, LONGEST_START)
        _check_text("end", self.end, LONGEST_PHRASE)
        _check_count("sentences", self.sentences, MOST_SENTENCES)
        counts = {"min_words": MOST_WORDS, "max_words": None, "max_chars": None}
        for name, most in {**counts, "words": MOST_FILLER}.items():
            if getattr(self, name) is not None:
                _check_count(name, getattr(self, name), most)
        self._check_numbers()
        self._check_swap()
        self._check_together()
        self._check_form()

    def _check_numbers(self) -> None:
        if not isinstance(self.temperature, int | float) or not (
            COLDEST <= self.temperature <= HOTTEST
        ):
            raise OptionError(f"temperature must be a number from {COLDEST:g} to {HOTTEST:g}.")
        if self.seed is not None and type(self.seed) is not int:
            raise OptionError("seed must be a whole number.")
        if not isinstance(self.default_blocks, bool):
            raise OptionError("default_blocks must be true or false.")
        match self.replace:
            case None:
                pass
            case [int(index), str(word)] if index >= 0 and word.strip():
                _check_text("replace", word, LONGEST_PHRASE)
                object.__setattr__(self, "replace", (index, word))
            case _:
                raise OptionError("replace takes a token's index, counted from 0, and a word.")

    def _check_swap(self) -> None:
        indexes = self.swap if isinstance(self.swap, list | tuple) else [self.swap]
        if len(indexes) > MOST_SWAPS or any(type(each) is not int or each < 0 for each in indexes):
            raise OptionError(
                f"swap takes a phrase's index, counted from 0, or a list of up to {MOST_SWAPS}."
            )
        object.__setattr__(self, "swap", tuple(indexes))
        if indexes and self.style != "fluent":
            raise OptionError(f"The {self.style} style has no phrases: swap needs fluent.")

    def _check_together(self) -> None:
        if len(self.contain) > MOST_CONTAINED:
            raise OptionError(f"contain takes at most {MOST_CONTAINED} words or phrases.")
        if self.min_words and self.max_words and self.min_words > self.max_words:
            raise OptionError(
                f"min_words ({self.min_words}) is more than max_words ({self.max_words})."
            )
        if self.style != "fluent" and (self.contain or self.end.strip()):
            raise OptionError(f"The {self.style} style cannot steer: contain and end need fluent.")

    def _check_form(self) -> None:
        if self.form not in ("", *FORMS):
            raise OptionError(f"There is no form {self.form!r}: choose {' or '.join(FORMS)}.")
        if self.form and self.style != "fluent":
            raise OptionError(f"The {self.style} style cannot steer: verse needs fluent.")
        if self.form and (self.sentences > 1 or self.words):
            raise OptionError(f"A {self.form} has its own length: leave out sentences and words.")
        if self.words and (self.sentences > 1 or self.max_chars or self.replace or self.swap):
            raise OptionError("words cannot go with sentences, max_chars, replace or swap.")

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """Options from parsed JSON or keywords. A null stands for the default."""
        names = [field.name for field in fields(cls)]
        for name in values:
            if name not in names:
                raise OptionError(f"There is no option {name!r}: choose from {', '.join(names)}.")
        return cls(**{name: value for name, value in values.items() if value is not None})

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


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
        raise OptionError(f"{name} is longer than the limit of {longest:,} characters.")


def _check_count(name: str, value: object, most: int | None) -> None:
    if type(value) is not int or value < 1 or (most is not None and value > most):
        span = "of 1 or more" if most is None else f"from 1 to {most}"
        raise OptionError(f"{name} must be a whole number {span}.")
