"""Turn model files into the site's voices: checked, packed, and with example sentences."""

import json
import re
from collections.abc import Sequence
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import burble
from burble.errors import ConstraintError, OptionError
from burble.model.checksum import checksum
from burble.model.file import compress, read_file, repack
from burble.worker.view import view
from burble_build.site.assets import Asset, cached
from burble_build.site.library import burble_files, fingerprint

EXAMPLES = 3  # a voice
EXAMPLE_SEEDS = range(1, 25)
EXAMPLE_LENGTH = 90  # characters: two lines of the page


class SiteVoice(NamedTuple):
    description: dict[str, Any]  # one of the outline's voices in types.d.ts
    asset: Asset
    ngrams: Asset


def read_voices(models: Sequence[Path], publish_private: bool) -> list[SiteVoice]:
    named: dict[str, Path] = {}
    for path in models:
        name = re.sub(r"(?i)(?<=.)(\.json)?(\.br)?$", "", path.name)
        if named.setdefault(name, path) != path:
            raise OptionError(
                f"{named[name]} and {path} would both be the voice {name}: rename one."
            )
    if not named:
        raise OptionError("A site needs at least one model.")
    code_version = fingerprint(burble_files())  # examples are kept until the generator changes
    voices = [_voice(name, path, code_version) for name, path in named.items()]
    for voice, path in zip(voices, named.values(), strict=True):
        if voice.description.pop("private") and not publish_private:
            raise OptionError(
                f"{path} was made from a chat, and anyone who visits the site could read its "
                "phrases. If everyone in the chat agrees, add --publish-private."
            )
    return voices


def _voice(name: str, path: Path, code_version: bytes) -> SiteVoice:
    data = read_file(path)

    def describe() -> bytes:
        model = burble.loads(data, str(path))
        info = model.info
        about: dict[str, Any] = {
            "title": info.title,
            "credit": info.credit,
            "license": info.license,
        }
        about |= {"order": info.order, "private": info.private}
        return json.dumps({**about, "examples": _examples(model)}).encode()

    description = json.loads(cached(describe, code_version, Path(__file__).read_bytes(), data))
    stem = re.sub(r"[^A-Za-z0-9_-]+", "-", name)
    first, ngrams = (
        cached(partial(_part, data, is_first), Path(__file__).read_bytes(), bytes(is_first), data)
        for is_first in (True, False)
    )
    description |= {"name": name, "title": description["title"] or name}
    description["size"] = len(first) + len(ngrams)
    assets = Asset(f"voice-{stem}", ".json.br", first), Asset(f"ngrams-{stem}", ".json.br", ngrams)
    return SiteVoice(description, *assets)


def _part(data: bytes, is_first: bool) -> bytes:
    """A fluent sentence needs no n-grams, so they are sent after all the rest."""
    document = json.loads(repack(data, plain=True))
    ngrams = {"version": document["version"], "ngrams": document.pop("ngrams")}
    if is_first:
        document["info"]["ngrams"] = burble.loads(data).info.ngrams
    part = document if is_first else ngrams
    text = json.dumps(
        part | {"checksum": checksum(part)}, ensure_ascii=False, separators=(",", ":")
    )
    return compress(text.encode(errors="backslashreplace"))


def _likelihood(sentence: burble.Sentence) -> float:
    return fmean(sqrt(token.probability) for token in sentence.tokens)


def _examples(model: burble.Model) -> list[list[Any]]:
    """Of the first seeds' sentences, the likeliest among those whose length suits the page."""
    sentences: dict[str, burble.Sentence] = {}
    for seed in EXAMPLE_SEEDS:
        try:
            sentence = model.generate(seed=seed)
        except ConstraintError:
            continue
        sentences.setdefault(sentence.text, sentence)
    fitting = sorted(sentences.values(), key=lambda sentence: abs(len(sentence) - EXAMPLE_LENGTH))
    best = sorted(fitting[: EXAMPLES * 3], key=_likelihood, reverse=True)
    return [[each.seed, each.text, view(each)["tint"]] for each in best[:EXAMPLES]]
