"""What generating returns: the text, which also knows how it came to be."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from burble.generate.draft import Draft
from burble.generate.options import Options
from burble.generate.request import Voice

if TYPE_CHECKING:
    from burble.generate.account import Token


class Sentence(str):
    """A string. `options`, given to the same model, write it again."""

    options: Options
    _draft: Draft
    _voices: Sequence[Voice]

    @classmethod
    def of(cls, draft: Draft, options: Options, voices: Sequence[Voice]) -> Self:
        sentence = cls(draft.text)
        sentence.options, sentence._draft, sentence._voices = options, draft, voices
        return sentence

    @property
    def text(self) -> str:
        return str(self)

    @property
    def seed(self) -> int | None:
        return self.options.seed

    @cached_property
    def tokens(self) -> tuple["Token", ...]:
        """An account of each token, worked out when first asked for."""
        from burble.generate.account import explain

        style, pieces = self.options.style, self._draft.pieces()
        return tuple(explain(piece, self._voices[piece.voice], style) for piece in pieces)

    def to_dict(self) -> dict[str, Any]:
        tokens = [
            {
                **vars(token),
                "context": list(token.context),
                "candidates": [candidate._asdict() for candidate in token.candidates],
            }
            for token in self.tokens
        ]
        options = self.options.to_dict()
        return {"text": self.text, "seed": self.seed, "options": options, "tokens": tokens}

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self.text,)  # a copy or a pickle should not drag the model along
