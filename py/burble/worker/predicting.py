"""Suggest words for the page's text box and its figures."""

import gc
from typing import Any

import burble.predict
from burble.worker.voices import Voice, open_models


def predict(voices: list[Voice], text: str, n: int) -> list[dict[str, Any]]:
    model = open_models(voices)[0]
    if not text:  # the reader is about to type
        burble.predict.prepare(model.tables)
        gc.freeze()  # so that no keystroke waits for a collection of the new indexes
    return [prediction.to_dict() for prediction in model.predict(text, n)]


def contrast(voices: list[Voice]) -> dict[str, Any] | None:
    example = burble.predict.contrast(open_models(voices)[0].tables)
    return example.to_dict() if example else None
