"""The next word's distribution by one voice or several, each weighed by its share."""

from collections.abc import Iterator, Sequence

from burble.predict.distribution import Distribution
from burble.predict.ranking import likeliest
from burble.predict.terms import Term


class Blended:
    def __init__(self, voices: Sequence[tuple[Distribution, float]]) -> None:
        """The shares may be of any sum. A voice with none keeps its number, and has no say."""
        total = sum(share for _, share in voices)
        self._voices = [
            (number, voice, share / total) for number, (voice, share) in enumerate(voices) if share
        ]
        self.spellings = [each for _, voice, _ in self._voices for each in voice.spellings]

    def ranked(self, among: set[str] | None = None) -> Iterator[tuple[str, float]]:
        """Spellings with their probabilities, best first."""
        parts = [
            (share * own, table) for _, voice, share in self._voices for own, table in voice.parts
        ]
        return likeliest(parts, among)

    def forms(self, spelling: str) -> dict[str, float]:
        """The ways to write it, with the probability of each."""
        forms: dict[str, float] = {}
        for _, voice, share in self._voices:
            for form, probability in voice.forms(spelling).items():
                forms[form] = forms.get(form, 0) + share * probability
        return forms

    def terms(self, spelling: str) -> list[Term]:
        return [
            term._replace(share=share * term.share, voice=number)
            for number, voice, share in self._voices
            for term in voice.terms(spelling)
        ]
