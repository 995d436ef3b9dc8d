"""Tells what a blog's author wrote from the theme, data and built pages that lie beside it."""

import re
from collections.abc import Sequence

_HUGO_SIGN = re.compile(r"hugo\.(?:toml|ya?ml|json)|config\.toml|archetypes")
_JEKYLL_SETTINGS = re.compile(r"_config\.(?:toml|ya?ml)")
_JEKYLL_SCAFFOLDING = re.compile(
    r"_data|_plugins|_sass|assets|public|scaffolds|themes|vendor|404\..*"
    r"|(?:readme|changelog|contributing)\.md",
    re.IGNORECASE,
)


def scaffolding(names: Sequence[str]) -> set[str]:
    """Those of one folder's entries that are not writing, if the folder is a blog's root."""
    if "content" in names and any(map(_HUGO_SIGN.fullmatch, names)):
        return set(names) - {"content"}
    if any(map(_JEKYLL_SETTINGS.fullmatch, names)):
        return set(filter(_JEKYLL_SCAFFOLDING.fullmatch, names))
    return set()
