"""Write a sentence for the page."""

from pathlib import Path
from typing import Any

import burble
from burble.errors import OptionError
from burble.worker.view import view
from burble.worker.voices import VoiceFile, open_models

MOST_WORDS = 1_000  # of filler


def generate(
    voices: list[VoiceFile], options: dict[str, Any], sounds: str = "", whole: bool = False
) -> dict[str, Any]:
    """The sentence's record. Unless it is to be `whole`, only the view explains any tokens."""
    if sounds:
        from burble.generate.verse import sounds as dictionary

        dictionary.table_path = Path(sounds)
    if (options.get("words") or 0) > MOST_WORDS:
        raise OptionError(f"The page writes up to {MOST_WORDS:,} words. The command writes more.")
    models = open_models(voices)
    shares = [(model, voice["share"]) for model, voice in zip(models, voices, strict=True)]
    writer = models[0] if len(models) == 1 else burble.blend(shares)
    sentence = next(writer.write(burble.Options.from_dict(options)))
    return sentence.to_dict(tokens=whole) | {"view": view(sentence)}
