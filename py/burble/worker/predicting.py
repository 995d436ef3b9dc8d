"""Suggest words for the page's text box and its figures."""

import gc
from typing import Any

import burble.predict
from burble.worker.voices import VoiceFile, open_models


def predict(voices: list[VoiceFile], text: str, n: int, after: str = "") -> list[dict[str, Any]]:
    models = open_models(voices)
    if not text:  # the reader is about to type
        for model in models:
            burble.predict.prepare(model.tables)
        gc.freeze()  # so that no keystroke waits for a collection of the new indexes
    shares = [(model.tables, voice["share"]) for model, voice in zip(models, voices, strict=True)]
    return [word.to_dict() for word in burble.predict.predict_blend(shares, text, n, after=after)]


def contrast(voices: list[VoiceFile]) -> dict[str, Any] | None:
    example = burble.predict.contrast(open_models(voices)[0].tables)
    return example.to_dict() if example else None
