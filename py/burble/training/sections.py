"""The sections that every model file opens with. See docs/format.md."""

from typing import Any

from burble.model.tables import FORMAT, VERSION
from burble.model.vocabulary import MARKERS
from burble.training.encoding import column
from burble.training.lexicon import Lexicon
from burble.training.settings import Settings


def opening_sections(settings: Settings, lexicon: Lexicon, **facts: object) -> dict[str, Any]:
    """`facts` are the fields of `Info` that tell of the corpus."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "info": {
            "title": settings.title,
            "credit": settings.credit,
            "license": settings.license,
            "default_blocks": settings.default_blocks,
            **facts,
        },
        "vocabulary": {
            "words": " ".join(lexicon.words[len(MARKERS) :]),
            "folding": column(lexicon.folding),
        },
    }
