"""From model files to a static site that runs them.

parts (Pyodide, the page) + library (Python code) + catalog (voices) → contents → assembly → publish
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from burble.errors import OptionError, OutputError
from burble.worker import READERS
from burble_build.site.assembly import as_folder, as_single_file
from burble_build.site.assets import Asset
from burble_build.site.catalog import SiteVoice, read_voices
from burble_build.site.contents import Contents
from burble_build.site.library import find_library
from burble_build.site.parts import Progress, find_parts
from burble_build.site.publish import publish_file, publish_folder
from burble_build.site.server import serve

__all__ = ["build_site", "serve"]


def build_site(
    models: Sequence[Path],
    out: Path,
    title: str | None = None,
    single_file: bool = False,
    progress: Progress | None = None,
    publish_private: bool = False,
    url: str = "",
) -> list[str]:
    """Write a site into the folder `out`, and return notes for the user.

    A single file is written to `out` if that ends in .html, and otherwise to index.html in it.
    `progress` is told the name of each slow step.
    """
    if url and not url.startswith(("https://", "http://")):
        raise OptionError(f"The site's address must begin with https://, and {url} does not.")
    try:
        voices = read_voices(models, publish_private)  # first, so a bad one is refused at once
        site = _prepare(voices, title or "Burble", single_file, progress or (lambda step: None))
        if single_file:
            publish_file(as_single_file(site), out)
            return []
        return publish_folder(as_folder(replace(site, url=url and url.rstrip("/") + "/")), out)
    except OSError as error:
        place = f" ({error.filename})" if error.filename else ""
        raise OutputError(f"Cannot build the site: {error.strerror or error}{place}.") from error


def _prepare(
    voices: list[SiteVoice], title: str, single_file: bool, progress: Progress
) -> Contents:
    parts, library = find_parts(progress), find_library(progress)

    def asset(stem: str, suffix: str = ".zip.br") -> Asset:
        return Asset(stem, suffix, library[stem + suffix].read_bytes())

    generator = [asset("stdlib"), asset("burble")]
    site = Contents(title, parts, voices, generator, asset("sounds", ".txt.br"))
    if single_file:
        return site
    return replace(
        site,
        trainer=[asset(f"trainer-{stem}") for stem in ("stdlib", "burble", "packages")],
        readers={package: asset(f"trainer-{package}") for package in READERS},
        trainer_notices=library["trainer-licenses.txt"].read_bytes(),
    )
