"""Fill the bundled page with a site's contents, as a folder's files or as one file."""

import base64
import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

from burble_build.site.assets import Asset
from burble_build.site.contents import Contents
from burble_build.site.parts import digest

NOT_SAVED_OFFLINE = {"sw.js", "renew.js", "404.html", "_headers"}
LINKING_TAG = re.compile(r'<(?:script|link)\b[^>]*\b(?:src|href)="(?:\./)?([^"]+)"[^>]*>')
NOTICES = """<details id="licenses"><summary>Licences</summary>
<pre style="overflow: auto" tabindex="0">{}</pre></details>"""


def as_folder(site: Contents) -> dict[str, bytes]:
    """Each file by its path. Files named by their content come before the entry points."""
    assets: dict[str, bytes] = {}

    def link(asset: Asset) -> str:
        assets[asset.path] = asset.content
        return asset.path

    outline, manifest = site.outline(), site.manifest(link)
    scripts, pages = _read(site.parts.web / "app"), _read(site.parts.web / "pages")
    scripts |= site.voice_files()
    version = digest(json.dumps([outline, manifest]).encode(), *scripts.values(), *pages.values())
    app = f"app/{version}"
    web_app = json.loads(pages["manifest.webmanifest"])
    web_app |= {"name": site.title, "short_name": site.title}
    shell = {
        **{f"{app}/{name}": content for name, content in scripts.items()},
        **pages,
        "licenses.txt": site.notices(),
        "manifest.webmanifest": json.dumps(web_app).encode(),
        "version.json": json.dumps({"app": app}).encode(),
    }
    data = {
        "OUTLINE": outline,
        "MANIFEST": manifest | {"version": version},
        "SHELL": [path for path in shell if path not in NOT_SAVED_OFFLINE],
    }
    for path, content in shell.items():
        if path.endswith(".js"):
            shell[path] = _filled_script(content, data).encode()
        elif path.endswith(".html"):
            shell[path] = _filled_page(content, site, app).encode(errors="replace")
    return assets | shell


def as_single_file(site: Contents) -> bytes:
    manifest = site.manifest(lambda asset: _data_url("application/octet-stream", asset.content))
    data = {"OUTLINE": site.outline(), "MANIFEST": manifest | {"version": ""}}
    bundles, pages = _read(site.parts.web / "single"), _read(site.parts.web / "pages")

    def inline(tag: re.Match[str]) -> str:
        path = tag[1]
        if path.endswith(".svg"):
            return tag[0].replace(path, _data_url("image/svg+xml", pages[path]))
        if path not in bundles:  # preloads, check.js, the web app manifest and its icons
            return ""
        if path.endswith(".css"):
            return f"<style>{bundles[path].decode()}</style>"
        # After "<!--", a "<script" in a string would hide the closing tag from the parser.
        script = _filled_script(bundles[path].replace(b"<!--", rb"\x3C!--"), data)
        return f'<script type="module">{script}'

    page = _filled_page(pages["index.html"], site, ".")
    notices = html.escape(site.notices().decode(errors="replace"))
    page = page.replace('<a href="licenses.txt">Licences</a>', NOTICES.format(notices))
    return LINKING_TAG.sub(inline, page).encode(errors="replace")


# Both fill their slots in one pass, so that a title which holds a slot's name stays text.


def _filled_page(page: bytes, site: Contents, app: str) -> str:
    values = {"title": site.title, "example": site.first_example(), "app": app, "url": site.url}
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: html.escape(values[slot[1]]), page.decode())


def _filled_script(script: bytes, data: Mapping[str, object]) -> str:
    def literal(slot: re.Match[str]) -> str:
        return json.dumps(data[slot[1]], separators=(",", ":")).replace("<", "\\u003c")

    return re.sub(r"\bBURBLE_([A-Z]+)\b", literal, script.decode())


def _read(folder: Path) -> dict[str, bytes]:
    paths = filter(Path.is_file, sorted(folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
