"""Suggestions for a text box: the likeliest words, each in the case that its place calls for."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from burble.blocking import blocklist_for
from burble.errors import OptionError
from burble.model.tables import Tables
from burble.predict.caret import Caret, read_caret
from burble.predict.mixture import Mixture, predictor_for
from burble.text import capitalize, is_word


class Prediction(str):
    """A word, as it should be typed."""

    probability: float  # of this word coming next, before any of it was typed
    context: tuple[str, ...]  # the tokens that chose it; "" stands for the sentence's start
    _head: str

    @classmethod
    def of(cls, word: str, probability: float, context: tuple[str, ...], head: str) -> Self:
        prediction = cls(word)
        prediction.probability, prediction.context, prediction._head = probability, context, head
        return prediction

    @property
    def text(self) -> str:
        """The whole input with this word accepted, and a space after it."""
        return f"{self._head}{self} "

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": str(self),
            "probability": self.probability,
            "context": list(self.context),
            "text": self.text,
        }


def predict(
    tables: Tables, text: str, n: int = 3, block: Iterable[str] = (), default_blocks: bool = True
) -> list[Prediction]:
    """The `n` likeliest next words or, where `text` ends inside a word, completions of it.

    The probabilities are the model's, with the words and phrases of earlier sentences favoured.
    """
    if not isinstance(text, str):
        raise OptionError("text must be text.")
    if type(n) is not int or n < 1:
        raise OptionError("n must be a whole number of 1 or more.")
    blocked = blocklist_for(tables.info, block, default_blocks)
    caret = read_caret(text, tables.info.pretokenized)
    mixture = predictor_for(tables).after(caret.earlier, caret.tokens, caret.prefix)
    opens_sentence = not (tables.info.pretokenized or any(map(is_word, caret.tokens)))
    found: dict[str, Prediction] = {}
    for word, shown, probability in _candidates(mixture, caret, opens_sentence):
        spelling = shown.casefold()  # "the" and "The" would waste a place
        if shown != caret.prefix and spelling not in found and word not in blocked:
            found[spelling] = Prediction.of(shown, probability, mixture.context(word), caret.head)
            if len(found) == n:
                break
    return list(found.values())


def _candidates(
    mixture: Mixture, caret: Caret, opens_sentence: bool
) -> Iterator[tuple[str, str, float]]:
    """(word, as shown, probability). A capital that was typed stays, and points to a name."""
    prefix = caret.prefix
    capitals = [(place, letter) for place, letter in enumerate(prefix) if letter.isupper()]
    others = []
    for word, probability in mixture.words(prefix):
        shown = capitalize(word) if opens_sentence else word
        if all(shown[place : place + 1] == letter for place, letter in capitals):
            yield word, shown, probability
        else:
            others.append((word, probability))
    for word, probability in others:
        is_shouted = len(capitals) > 1 and prefix.isupper()
        yield word, word.upper() if is_shouted else prefix + word[len(prefix) :], probability
