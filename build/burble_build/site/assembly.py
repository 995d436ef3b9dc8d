"""Put the bundled page, the runtime and the voices together, as a folder's files or as one file."""

import base64
import html
import json
import re
import sys
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from burble.model.file import LARGEST_JSON
from burble_build.site.assets import Asset
from burble_build.site.catalog import Voice
from burble_build.site.parts import Parts, digest, notice

TRAIN_LIMIT = 20_000_000  # bytes of text that the page will train on
NOTICES = """<details id="licenses"><summary>Licences</summary>
<pre style="overflow: auto" tabindex="0">{}</pre></details>"""


@dataclass(frozen=True)
class Site:
    title: str
    parts: Parts
    voices: list[Voice]
    generator: list[Asset]
    trainer: list[Asset]
    trainer_notices: bytes

    def folder(self) -> dict[str, bytes]:
        """Each file by its path. A file comes after those that it names."""
        files: dict[str, bytes] = {}

        def link(asset: Asset) -> str:
            files[asset.path] = asset.content
            return asset.path

        manifest = self._manifest(link)
        app, pages = _read(self.parts.web / "app"), _read(self.parts.web / "pages")
        manifest["version"] = digest(
            _script_json(manifest).encode(), *app.values(), *pages.values()
        )
        folder = f"app/{manifest['version']}"
        shell = {f"{folder}/{name}": content for name, content in app.items()}
        shell["licenses.txt"] = self._notices()
        shell |= pages
        shell["version.json"] = json.dumps({"app": folder}).encode()
        names = {"name": self.title, "short_name": self.title}
        shell["manifest.webmanifest"] = json.dumps(
            json.loads(pages["manifest.webmanifest"]) | names
        ).encode()
        saved = [path for path in shell if path not in {"sw.js", "_headers"}]
        for path, content in shell.items():
            if path.endswith(".js"):
                shell[path] = _with_data(content.decode(), SITE=manifest, SHELL=saved).encode()
            elif path.endswith(".html"):
                shell[path] = self._filled(content.decode(), folder).encode()
        shell["sw.js"] = shell.pop("sw.js")
        return files | shell

    def single_file(self) -> bytes:
        manifest = self._manifest(
            lambda asset: _data_url("application/octet-stream", asset.content)
        )
        manifest["singleFile"] = True
        bundles, pages = _read(self.parts.web / "single"), _read(self.parts.web / "pages")

        def inline(tag: re.Match[str]) -> str:
            path = tag["path"]
            name = path.removeprefix("./")
            if name in bundles and name.endswith(".js"):
                return f'<script type="module">{_with_data(bundles[name].decode(), SITE=manifest)}'
            if name in bundles:
                return f"<style>{bundles[name].decode()}</style>"
            if path.endswith(".svg"):
                return tag[0].replace(path, _data_url("image/svg+xml", pages[path]))
            return ""  # preloads, the web app manifest and its icons

        page = self._filled(pages["index.html"].decode(), ".")
        page = re.sub(
            r'<(?:script|link)\b[^>]*\b(?:src|href)="(?P<path>[^"]+)"[^>]*>', inline, page
        )
        notices = html.escape(self._notices().decode(errors="replace"))
        page = page.replace('href="licenses.txt"', 'href="#licenses"')
        footer = NOTICES.format(notices)
        before, end, after = page.rpartition("</footer>" if "</footer>" in page else "</body>")
        return (before + footer + end + after).encode()

    def _manifest(self, link: Callable[[Asset], str]) -> dict[str, Any]:
        """`Manifest` in types.d.ts."""

        def describe(asset: Asset) -> dict[str, Any]:
            return asset.describe(link(asset))

        def part(path: Path) -> dict[str, Any]:
            stem, dot, suffix = path.name.partition(".")
            return describe(Asset(stem, dot + suffix, path.read_bytes()))

        return {
            "title": self.title,
            "version": "",
            "singleFile": False,
            "trainLimit": TRAIN_LIMIT,
            "modelLimit": LARGEST_JSON,
            "runtime": {
                "worker": part(self.parts.web / "worker.js.gz"),
                "decoder": part(self.parts.runtime / "brotli.wasm.gz"),
                "wasm": part(self.parts.runtime / "python.wasm.br"),
            },
            "generator": [describe(asset) for asset in self.generator],
            "trainer": [describe(asset) for asset in self.trainer],
            "voices": [
                {**voice.description, "asset": describe(voice.asset)} for voice in self.voices
            ],
        }

    def _filled(self, page: str, app: str) -> str:
        examples = self.voices[0].description["examples"]
        example = "".join(shown for shown, _ in examples[0]["tokens"]) if examples else ""
        values = {"title": self.title, "example": example, "app": app}
        return re.sub(
            r"\{\{(title|example|app)\}\}", lambda slot: html.escape(values[slot[1]]), page
        )

    def _notices(self) -> bytes:
        folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
        files = [path for folder in folders for path in Path(folder).glob("LICENSE*.txt")]
        python = files[0].read_bytes() if files else b"See https://docs.python.org/3/license.html."
        credits = "\n".join(
            "{title}: {credit} {license}".format_map(voice.description) for voice in self.voices
        )
        return (
            notice("Voices", credits.encode(errors="replace"))
            + (self.parts.web / "licenses.txt").read_bytes()
            + notice("CPython", python)
            + self.trainer_notices
        )


def _read(folder: Path) -> dict[str, bytes]:
    paths = filter(Path.is_file, sorted(folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _with_data(script: str, **data: object) -> str:
    """In one pass, so that a title which holds a placeholder stays text."""
    return re.sub(r"\bBURBLE_(SITE|SHELL)\b", lambda slot: _script_json(data[slot[1]]), script)


def _script_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
