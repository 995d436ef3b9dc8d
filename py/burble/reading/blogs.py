"""What the files around a post say of it: a blog's settings, its section, an export's index."""

import csv
import io
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from pathlib import PurePath
from typing import Any

from burble.reading.folders import Folder
from burble.reading.front_matter import Settings, as_settings, front_matter, parse_settings
from burble.reading.published import why_withheld
from burble.reading.stream import MAX_UNIT

_LANGUAGES = ("toml", "yaml", "yml", "json")
_PAGES = ("md", "markdown", "html")
_PELICAN_DEFAULT = re.compile(r"""(?m)^DEFAULT_METADATA\b[^}]*(?i:status)\W+(\w+)""")
_DIRECT_CHANNEL = re.compile(r'"recipients"|"type":\s*(?:[13]\b|"(?:GROUP_)?DM")')
_DATED_NAME = re.compile(r"\d{4}-\d\d-\d\d(?=[-_].*\.(?:md|markdown|html)$)")


class Blog:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._file, self._page = cache(self._read_settings), cache(self._read_page)
        self._substack = cache(self._read_substack_index)
        self._slack = cache(self._read_slack_private)

    def defaults(self, path: PurePath) -> Settings:
        """The front matter that a post has unless it gives its own. The nearest rule wins."""
        found: Settings = {}
        for place in reversed(path.parents):
            inside = path.relative_to(place).as_posix()
            if status := _PELICAN_DEFAULT.search(self._folder.text(place / "pelicanconf.py")):
                found["status"] = status[1]
            for rule in _listed(self._file(place / "_config").get("defaults")):
                if _in_jekyll_scope(inside, as_settings(as_settings(rule).get("scope"))):
                    found |= as_settings(as_settings(rule).get("values"))
            for owner in (self._hugo(place), self._page(place / "_index")):
                for rule in map(as_settings, _listed(owner.get("cascade"))):
                    if _is_hugo_target(path, as_settings(rule.get("target"))):
                        found |= rule | as_settings(rule.get("params"))
            # Quarto's and Eleventy's settings for a folder.
            found |= self._file(place / "_metadata") | self._file(place / f"{place.name}.11tydata")
        if date := _DATED_NAME.match(path.name):
            found["date"] = date[0]
        return found

    def why_withheld(self, path: PurePath, root: PurePath) -> str:
        """The reason that a file is unpublished, whatever it says itself. The user named `root`."""
        return next(self._reasons(path, root), "")

    def _reasons(self, path: PurePath, root: PurePath) -> Iterator[str]:
        if (is_public := self._substack(path.parent.parent).get(path.stem)) is False:
            yield "is a draft, or only for subscribers"
        elif is_public is None and path.suffix == ".html" and self._substack(path.parent.parent):
            yield "is not listed as published in posts.csv"
        if path.stem == "messages" and _DIRECT_CHANNEL.search(
            self._folder.text(path.with_name("channel.json"))
        ):
            yield "holds direct messages"
        if path.suffix == ".json" and f'"{path.parent.name}"' in self._slack(path.parent.parent):
            yield "holds direct messages, or a private channel"
        is_hugo = False
        for place in reversed(path.parents):
            hugo, inside = self._hugo(place), path.relative_to(place).as_posix()
            is_hugo |= bool(hugo) and inside.startswith(f"{hugo.get('contentdir', 'content')}/")
            jekyll, quarto = self._file(place / "_config"), self._file(place / "_quarto")
            drafts = as_settings(quarto.get("website")).get("drafts")
            excluded = [*_listed(jekyll.get("exclude")), *_listed(drafts)]
            ignored = _listed(hugo.get("ignorefiles"))
            if any(_covers(each, inside) for each in excluded) or _is_ignored(path, ignored):
                yield "is left out by the blog's settings"
            unnamed = path.relative_to(max(place, root, key=lambda each: len(each.parts))).parts
            if (jekyll or quarto) and not all(_is_built(part, jekyll) for part in unnamed):
                yield "is not built, as its name or its folder's begins with an underscore"
            if jekyll and _is_undated(inside) and "source" not in self._names(place):  # not Hexo
                yield "has no date in its name, so Jekyll does not publish it"
            if path == place / f"index{path.suffix}" or path == place / f"_index{path.suffix}":
                continue
            section, bundle = self._page(place / "_index"), self._page(place / "index")
            if why_withheld({"draft": section.get("draft")}):
                yield "is in a section that is a draft"
            if (is_hugo or place == path.parent) and not jekyll and why_withheld(bundle):
                yield "is part of a post that is not published"
            if is_hugo and bundle and path.suffix == ".md" and not path.name.startswith("index."):
                yield "is a bundle's resource, of which Hugo makes no page"

    def _read_slack_private(self, place: PurePath) -> str:
        lists = ("dms.json", "mpims.json", "groups.json")
        return "".join(self._folder.text(place / name, MAX_UNIT) for name in lists)

    def _hugo(self, place: PurePath) -> Settings:
        homes = (place / "config/_default", place) if "config" in self._names(place) else (place,)
        found = (self._file(home / stem) for home in homes for stem in ("config", "hugo"))
        return {key: value for settings in found for key, value in settings.items()}

    def _names(self, place: PurePath) -> list[str]:
        return self._folder.listing(place)[0]

    def _read_settings(self, stem: PurePath) -> Settings:
        texts = ((self._folder.text(stem.parent / f"{stem.name}.{e}"), e) for e in _LANGUAGES)
        return next((parse_settings(text, language) for text, language in texts if text), {})

    def _read_page(self, stem: PurePath) -> Settings:
        texts = (self._folder.text(stem.parent / f"{stem.name}.{suffix}") for suffix in _PAGES)
        return front_matter(next(filter(None, texts), ""))

    def _read_substack_index(self, place: PurePath) -> dict[str, bool]:
        """Whether anyone can read it, for each post's name."""
        rows = csv.DictReader(io.StringIO(self._folder.text(place / "posts.csv", MAX_UNIT)))
        return {
            row["post_id"]: str(row["is_published"]).lower() == "true"
            and row.get("audience") in (None, "", "everyone")
            for row in rows
            if "post_id" in row and "is_published" in row
        }


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _covers(pattern: object, inside: str) -> bool:
    """Jekyll takes a pattern as a glob, and as the start of a path."""
    glob = pattern.removeprefix("./").lstrip("/") if isinstance(pattern, str) else ""
    return bool(glob) and (inside.startswith(glob) or fnmatchcase(inside, f"{glob}*"))


def _in_jekyll_scope(inside: str, scope: Settings) -> bool:
    kind = scope.get("type")
    is_kind = f"/_{kind}/" in f"/{inside}" or not kind or (kind == "pages" and inside[0] != "_")
    return is_kind and (scope.get("path") in (None, "", ".") or _covers(scope["path"], inside))


def _is_undated(inside: str) -> bool:
    return "/_posts/" in f"/{inside}" and not re.search(r"/\d{2,4}-\d\d?-\d\d?-[^/]*$", inside)


def _is_built(name: str, jekyll: Settings) -> bool:
    collection = as_settings(jekyll.get("collections")).get(re.sub("[_-]", "", name.lower()))
    has_pages = str(as_settings(collection).get("output")).lower() == "true"
    is_included = name == "_posts" or name in _listed(jekyll.get("include"))
    return not name.startswith("_") or is_included or has_pages


def _is_hugo_target(path: PurePath, target: Settings) -> bool:
    """Its other conditions are taken as met, which can only withhold more."""
    globs = target.get("path")
    page = path.with_suffix("").as_posix().lower()
    return not isinstance(globs, str) or any(
        fnmatchcase(page, f"*{glob.strip().lower()}*") for glob in globs.strip("{}").split(",")
    )


def _is_ignored(path: PurePath, patterns: list[Any]) -> bool:
    try:
        return any(re.search(each, path.as_posix()) for each in patterns if isinstance(each, str))
    except re.error:  # Go's syntax is not quite Python's, and the file may be the one meant
        return True
