"""Suggestions for a text box: the likeliest words, each in the case that its place calls for."""

from collections.abc import Iterable
from typing import Any, Self

from burble.blocking import blocklist_for
from burble.errors import OptionError
from burble.model.tables import Tables
from burble.predict.candidates import Candidate, candidates
from burble.predict.caret import read_caret
from burble.predict.casing import as_typed
from burble.predict.mixture import predictor_for
from burble.predict.terms import Term


class Prediction(str):
    """A word, as it should be typed."""

    probability: float  # of this word, in any case, coming next, before any of it was typed
    slip_odds: float  # of the slip that it mends, or 1. Suggestions are ranked by the product.
    counts: tuple[Term, ...]  # the terms that add up to `probability`
    _head: str

    @classmethod
    def of(cls, word: str, candidate: Candidate, counts: Iterable[Term], head: str) -> Self:
        prediction = cls(word)
        prediction.probability, prediction.slip_odds = candidate.probability, candidate.odds
        prediction.counts, prediction._head = tuple(counts), head
        return prediction

    @property
    def context(self) -> tuple[str, ...]:
        """The longest of the model's contexts that it has followed; "" is the sentence's start."""
        followed = (term.context for term in self.counts if term.source == "model" and term.count)
        return next(followed, ())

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
            "slip_odds": self.slip_odds,
            "counts": [term._asdict() | {"context": list(term.context)} for term in self.counts],
        }


def predict(
    tables: Tables, text: str, n: int = 3, block: Iterable[str] = (), default_blocks: bool = True
) -> list[Prediction]:
    """The `n` likeliest next words or, inside a word, its completions and corrections.

    The probabilities are the model's, with the words and phrases of earlier sentences favoured.
    """
    if not isinstance(text, str):
        raise OptionError("text must be text.")
    if type(n) is not int or n < 1:
        raise OptionError("n must be a whole number of 1 or more.")
    blocked = blocklist_for(tables.info, block, default_blocks)
    caret = read_caret(text, tables.info.pretokenized)
    distribution = predictor_for(tables).after(caret.earlier, caret.tokens)
    found = []
    for candidate in candidates(distribution, caret.prefix.casefold()):
        forms = distribution.forms(candidate.spelling)
        if not (forms := {form: forms[form] for form in forms if form not in blocked}):
            continue
        if tables.info.pretokenized:  # its tokens are only themselves
            word = max(forms, key=lambda form: (form.startswith(caret.prefix), forms[form]))
        else:
            word = as_typed(forms, caret.tokens, caret.prefix)
        if word != caret.prefix:
            counts = distribution.terms(candidate.spelling)
            found.append(Prediction.of(word, candidate, counts, caret.head))
            if len(found) == n:
                break
    return found
