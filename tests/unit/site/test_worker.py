"""The worker keeps a bounded number of voices open, and opens one again when it is asked for."""

import json

from burble import worker


def generate(*paths):
    voices = [{"path": str(path), "name": path.name, "share": 1} for path in paths]
    request = {"method": "generate", "voices": voices, "options": {"seed": 1}}
    return json.loads(worker.answer(json.dumps(request), print))["result"]["text"]


def test_voices_make_room_for_each_other(monkeypatch, model, model_path, other_model_path):
    opened = []
    load = worker.voices._load
    monkeypatch.setattr(worker.voices, "_load", lambda *file: opened.append(file[1]) or load(*file))
    monkeypatch.setattr(worker.voices, "_open", {})
    monkeypatch.setattr(worker.voices, "OPEN_BYTES", model_path.stat().st_size)
    for path in (model_path, model_path, other_model_path):
        generate(path)
    assert generate(model_path) == model.generate(seed=1)
    generate(model_path, other_model_path)  # a blend goes over the bound
    generate(other_model_path)
    assert opened == ["harbour.json.br", "kitchen.json.br"] * 2
