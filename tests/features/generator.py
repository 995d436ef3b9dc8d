"""Runs in Pyodide: all that a reader can ask of a voice. What this imports is recorded too."""

import json
from dataclasses import asdict
from pathlib import Path

import burble
import burble.predict
import burble.worker
from burble.generate.verse import sounds

WISHES = [
    *({"style": style} for style in ("fluent", "classic", "greedy")),
    *({"form": form} for form in ("haiku", "couplet")),
    {"start": "Zoë’s cat, naïvely,"},
    {"start": "The", "style": "classic", "replace": (1, "old")},
    {"contain": ["lantern"], "min_words": 5, "max_words": 25, "max_chars": 200},
    {"end": "door", "block": ["tide"], "default_blocks": False},
    {"sentences": 3, "temperature": 0.4},
    {"replace": (1, "lantern")},
    {"swap": 1},
    {"words": 80},
    {"seed": None},
    {"contain": ["zeppelin"]},
    {"style": "baroque"},
]

sounds.table_path = Path("sounds.txt")
data = Path("voice.json").read_bytes()
voice = burble.loads(data)
json.dumps(asdict(voice.info))
for writer in (voice, burble.blend([(voice, 0.7), (burble.loads(data), 0.3)])):
    for wish in WISHES:
        try:
            json.dumps(writer.generate(**{"seed": 1} | wish).to_dict())
        except burble.BurbleError as refusal:
            str(refusal)
for typed in ("", "The ", "the lant", "The lnatern", "“Zoë’s"):
    json.dumps([word.to_dict() for word in voice.predict(typed)])
burble.predict.contrast(voice.tables)
for damaged in (b"", b"{}", data[:300], data.replace(b"lantern", b"lanterm")):
    try:
        burble.loads(damaged)
    except burble.BurbleError as refusal:
        str(refusal)
