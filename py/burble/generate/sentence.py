"""What generating returns: the text, which also knows how it came to be."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from burble.generate.draft import Draft, Piece
from burble.generate.options import Options
from burble.generate.request import Voice

if TYPE_CHECKING:
    from burble.generate.account import Token
    from burble.generate.derivation import DrawnPhrase


class Sentence(str):
    """A string. `options`, given to the same model, write it again."""

    options: Options
    _drafts: Sequence[Draft]  # a paragraph each
    _voices: tuple[Voice, ...]

    @classmethod
    def of(cls, drafts: Sequence[Draft], options: Options, voices: tuple[Voice, ...]) -> Self:
        sentence = cls("\n\n".join(draft.text for draft in drafts))
        sentence.options, sentence._drafts, sentence._voices = options, drafts, voices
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

        pieces: list[Piece] = []
        for first, *others in (draft.pieces() for draft in self._drafts):
            pieces += [first._replace(before="\n\n") if pieces else first, *others]
        return tuple(explain(piece, self._voices, self.options.style) for piece in pieces)

    @cached_property
    def phrases(self) -> tuple["DrawnPhrase", ...]:
        """Those that `fluent` drew, each before the ones inside it. `swap` takes their indexes."""
        from burble.generate.derivation import derive

        return () if self.options.words else tuple(derive(self._drafts[0]))

    def to_dict(self) -> dict[str, Any]:
        tokens = [
            {
                **vars(token),
                "context": list(token.context),
                "candidates": [candidate._asdict() for candidate in token.candidates],
            }
            for token in self.tokens
        ]
        phrases = [
            {
                **vars(phrase),
                "tokens": list(phrase.tokens),
                "rivals": [r._asdict() for r in phrase.rivals],
            }
            for phrase in self.phrases
        ]
        about = {"text": self.text, "seed": self.seed, "options": self.options.to_dict()}
        return {**about, "tokens": tokens, "phrases": phrases}

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self.text,)  # a copy or a pickle should not drag the model along
