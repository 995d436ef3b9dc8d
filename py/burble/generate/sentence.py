"""What generating returns: the text, which also knows how it came to be."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from burble.generate.draft import Draft, Piece
from burble.generate.options import Options
from burble.generate.request import Voice

if TYPE_CHECKING:
    from burble.generate.derivation import DrawnPhrase
    from burble.generate.explanation import Token


class Sentence(str):
    """A string. `options`, given to the same model, write it again."""

    options: Options
    _drafts: Sequence[Draft]  # a paragraph each
    _voices: tuple[Voice, ...]
    _explained: dict[int, "Token"]

    @classmethod
    def of(cls, drafts: Sequence[Draft], options: Options, voices: tuple[Voice, ...]) -> Self:
        sentence = cls("\n\n".join(draft.text for draft in drafts))
        sentence.options, sentence._drafts, sentence._voices = options, drafts, voices
        sentence._explained = {}
        return sentence

    @property
    def text(self) -> str:
        return str(self)

    @property
    def seed(self) -> int | None:
        return self.options.seed

    @cached_property
    def pieces(self) -> list[Piece]:
        pieces: list[Piece] = []
        for first, *others in (draft.pieces for draft in self._drafts):
            pieces += [first._replace(before="\n\n") if pieces else first, *others]
        return pieces

    @cached_property
    def tokens(self) -> tuple["Token", ...]:
        """An explanation of each token, worked out when first asked for."""
        return tuple(map(self.explain, range(len(self.pieces))))

    def explain(self, index: int) -> "Token":
        from burble.generate.explanation import explain

        if index not in self._explained:
            self._explained[index] = explain(self.pieces[index], self._voices, self.options.style)
        return self._explained[index]

    @cached_property
    def phrases(self) -> tuple["DrawnPhrase", ...]:
        """Those that `fluent` drew, each before the ones inside it. `swap` takes their indexes."""
        from burble.generate.derivation import derive

        return () if self.options.words else tuple(derive(self._drafts[0]))

    def to_dict(self, tokens: bool = True) -> dict[str, Any]:
        total = sum(voice.share for voice in self._voices)
        voices = [
            {key: getattr(voice.tables.info, key) for key in ("title", "credit", "license")}
            | {"share": voice.share / total}
            for voice in self._voices
        ]
        about = {"text": self.text, "seed": self.seed, "options": self.options.to_dict()}
        explained = {"tokens": list(map(as_json, self.tokens))} if tokens else {}
        return {**about, "voices": voices, **explained, "phrases": list(map(as_json, self.phrases))}

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self.text,)  # a copy or a pickle should not drag the model along


def as_json(record: Any) -> dict[str, Any]:
    """A token, a phrase or one of their rivals. `dataclasses.asdict` is ten times slower."""
    fields = record._asdict() if isinstance(record, tuple) else vars(record)  # type: ignore[attr-defined]
    return {
        name: [as_json(each) if isinstance(each, tuple) else each for each in value]
        if isinstance(value, tuple)
        else value
        for name, value in fields.items()
    }
