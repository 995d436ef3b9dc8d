"""What a site holds, and the two descriptions of it that its scripts carry (see types.d.ts)."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files as files_of
from itertools import accumulate
from pathlib import Path
from typing import Any

from burble.generate.options import STYLES
from burble.model.file import LARGEST_JSON
from burble_build.site.assets import Asset
from burble_build.site.catalog import SiteVoice
from burble_build.site.parts import Parts, notice

OUTLINE_BYTES = 2_600  # of voices, which the four default ones fit
TRAIN_LIMIT = 20_000_000  # bytes of text that the page will train on


@dataclass(frozen=True)
class Contents:
    title: str
    parts: Parts
    voices: list[SiteVoice]
    generator: list[Asset]
    sounds: Asset
    trainer: Sequence[Asset] = ()  # a single file has none
    readers: Mapping[str, Asset] = field(default_factory=dict)  # by the package in each
    trainer_notices: bytes = b""
    url: str = ""  # where it will stand, if that is known

    def outline(self) -> dict[str, Any]:
        """What the page shows before the engine loads. Every post that embeds it pays for this."""
        return {
            "title": self.title,
            "singleFile": not self.trainer,
            "trainLimit": TRAIN_LIMIT,
            "styles": STYLES,
            "voices": self._outlined,
            "hasMore": len(self._outlined) < len(self.voices),
        }

    def manifest(self, link: Callable[[Asset], str]) -> dict[str, Any]:
        """The files that the engine downloads. `link` gives the URL of each."""

        def describe(asset: Asset) -> dict[str, Any]:
            return asset.describe(link(asset))

        def part(path: Path) -> dict[str, Any]:
            stem, dot, suffix = path.name.partition(".")
            return describe(Asset(stem, dot + suffix, path.read_bytes()))

        return {
            "modelLimit": LARGEST_JSON,
            "runtime": {
                "worker": part(self.parts.web / "worker.js.gz"),
                "decoder": part(self.parts.runtime / "brotli.wasm.gz"),
                "wasm": part(self.parts.runtime / "python.wasm.br"),
            },
            "generator": [describe(asset) for asset in self.generator],
            "sounds": describe(self.sounds),
            "trainer": [describe(asset) for asset in self.trainer],
            "readers": {name: describe(asset) for name, asset in self.readers.items()},
            "voices": [
                voice.description
                | {"asset": describe(voice.asset), "ngrams": describe(voice.ngrams)}
                for voice in self.voices
            ],
        }

    def voice_files(self) -> dict[str, bytes]:
        """The descriptions that the outline has no room for, by their paths beside the scripts."""
        files: dict[str, list[dict[str, Any]]] = {}
        for voice in self.voices[len(self._outlined) :]:
            stem = re.sub("[^a-z0-9]", "", voice.description["name"])[:40]  # as site.js has it
            files.setdefault(f"voices/{stem}-.json", []).append(voice.description)
        return {path: json.dumps(voices).encode() for path, voices in files.items()}

    @cached_property
    def _outlined(self) -> list[dict[str, Any]]:
        """The first voices, as many as every post can afford. A single file has no such limit."""
        descriptions = [voice.description for voice in self.voices]
        sizes = accumulate(len(json.dumps(each)) for each in descriptions)
        fitting = sum(size <= OUTLINE_BYTES for size in sizes)
        return descriptions[: max(fitting, 1)] if self.trainer else descriptions

    def first_example(self) -> str:
        examples = self.voices[0].description["examples"]
        return str(examples[0][1]) if examples else ""

    def notices(self) -> bytes:
        credits = "\n".join(
            "{title}: {credit} {license}".format_map(voice.description) for voice in self.voices
        )
        return (
            notice("Voices", credits.encode(errors="replace"))
            + (self.parts.web / "licenses.txt").read_bytes()
            + notice(
                "The parser's weights", (files_of("burble") / "parsing/CREDIT.txt").read_bytes()
            )
            + self.trainer_notices
        )
