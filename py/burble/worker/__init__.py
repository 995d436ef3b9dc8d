"""Answer the page's requests. A request and its answer are JSON; models and texts are files."""

import json
from collections.abc import Callable
from typing import Any

from burble.errors import BurbleError, ModelError
from burble.worker import predicting, retitling, training, voices, writing
from burble.worker.training import READERS, Report

__all__ = ["READERS", "answer"]

_METHODS: dict[str, Callable[..., Any]] = {
    "info": voices.info,
    "forget": voices.forget,
    "retitle": retitling.retitle,
    "generate": writing.generate,
    "predict": predicting.predict,
    "contrast": predicting.contrast,
}


def answer(request: str, report: Report) -> str:
    arguments = json.loads(request)
    method = arguments.pop("method")
    try:
        if method == "train":
            result = training.train(report, **arguments)
        else:
            result = _METHODS[method](**arguments)
    except BurbleError as error:
        kind = "voice" if isinstance(error, ModelError) else "request"
        kind = "early" if isinstance(error, voices.NotYetHere) else kind
        return json.dumps({"error": {"kind": kind, "message": str(error), "parts": error.parts}})
    return json.dumps({"result": result})
