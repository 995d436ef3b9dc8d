"""Runs in Pyodide: train on each kind of file. What this imports is recorded too."""

from pathlib import Path
from zipfile import ZipFile

import burble
import burble.worker
from burble.reading import Tally, read_texts
from burble.training import Settings, train

with ZipFile("texts.zip") as archive:
    texts = {name: archive.read(name) for name in archive.namelist()}
for name, text in texts.items():
    try:
        list(read_texts([(name, text)], Tally()))
    except burble.BurbleError as refusal:
        str(refusal)
for text in (Path("prose.txt").read_bytes(), texts["counts"]):
    burble.loads(train(read_texts([("text", text)], Tally()), Settings()).json)
