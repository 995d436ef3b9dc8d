"""Suggestions for a text box: the likeliest words, each in the case that its place calls for."""

from collections.abc import Iterable
from math import isfinite
from typing import Any, Self

from burble.blocking import blocklist_for
from burble.errors import OptionError
from burble.model.tables import Tables
from burble.predict.blending import Blended
from burble.predict.candidates import Candidate, candidates
from burble.predict.caret import read_caret
from burble.predict.casing import as_typed
from burble.predict.joining import Edit, edit_for
from burble.predict.mixture import predictor_for
from burble.predict.terms import Term


class Prediction(str):
    """A word, as it should be typed."""

    probability: float  # of this word, in any case, coming next, before any of it was typed
    slip_odds: float  # of the slip that it mends, or 1. Suggestions are ranked by the product.
    counts: tuple[Term, ...]  # the terms that add up to `probability`
    edit: Edit  # how a text box takes it

    @classmethod
    def of(cls, word: str, candidate: Candidate, counts: Iterable[Term], edit: Edit) -> Self:
        prediction = cls(word)
        prediction.probability, prediction.slip_odds = candidate.probability, candidate.odds
        prediction.counts, prediction.edit = tuple(counts), edit
        return prediction

    @property
    def context(self) -> tuple[str, ...]:
        """The longest of the model's contexts that it has followed; "" is the sentence's start."""
        followed = (term.context for term in self.counts if term.source == "model" and term.count)
        return max(followed, key=len, default=())

    @property
    def text(self) -> str:
        """The whole input with this word accepted, and a space after it."""
        return self.edit.before.removesuffix(" ") + " "

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": str(self),
            "probability": self.probability,
            "context": list(self.context),
            "text": self.text,
            "edit": self.edit._asdict(),
            "slip_odds": self.slip_odds,
            "counts": [term._asdict() | {"context": list(term.context)} for term in self.counts],
        }


def predict(
    tables: Tables,
    text: str,
    n: int = 3,
    block: Iterable[str] = (),
    default_blocks: bool = True,
    after: str = "",
) -> list[Prediction]:
    """The `n` likeliest next words or, inside a word, its completions and corrections.

    The probabilities are the model's, with the words and phrases of earlier sentences favoured.
    `after` is the text that follows the caret. It changes only each word's `edit`.
    """
    return predict_blend([(tables, 1)], text, n, block, default_blocks, after)


def predict_blend(
    shares: Iterable[tuple[Tables, float]],
    text: str,
    n: int = 3,
    block: Iterable[str] = (),
    default_blocks: bool = True,
    after: str = "",
) -> list[Prediction]:
    """`predict` for several models: a word's probability is the mean of theirs, by share."""
    voices = list(shares)
    _check([share for _, share in voices], text, n, after)
    heard = [tables.info for tables, share in voices if share]
    # The default list holds if any of the voices has it.
    strictest = max(heard, key=lambda info: info.default_blocks)
    blocked = blocklist_for(strictest, block, default_blocks)
    pretokenized = all(info.pretokenized for info in heard)
    caret = read_caret(text, pretokenized)
    distribution = Blended(
        [(predictor_for(each).after(caret.earlier, caret.tokens), share) for each, share in voices]
    )
    found = []
    for candidate in candidates(distribution, caret.prefix.casefold()):
        forms = distribution.forms(candidate.spelling)
        if not (forms := {form: forms[form] for form in forms if form not in blocked}):
            continue
        if pretokenized:  # its tokens are only themselves
            word = max(forms, key=lambda form: (form.startswith(caret.prefix), forms[form]))
        else:
            word = as_typed(forms, caret.tokens, caret.prefix)
        if word != caret.prefix:
            counts = distribution.terms(candidate.spelling)
            edit = edit_for(word, caret, after, distribution.spellings, pretokenized)
            found.append(Prediction.of(word, candidate, counts, edit))
            if len(found) == n:
                break
    return found


def _check(shares: list[float], text: str, n: int, after: str) -> None:
    for name, value in (("text", text), ("after", after)):
        if not isinstance(value, str):
            raise OptionError(f"{name} must be text.")
    if type(n) is not int or n < 1:
        raise OptionError("n must be a whole number of 1 or more.")
    if not (any(shares) and all(isfinite(share) and share >= 0 for share in shares)):
        raise OptionError("A blend needs shares of 0 or more, and one above 0.")
