"""Tell from a post's front matter, or a record's fields, whether the public can read it."""

import re
from collections.abc import Mapping, Sequence, Set
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

_YES, _NO = {"true", "yes", "y", "on", "1", "t"}, {"false", "no", "n", "off", "0", "f"}
_WITHHELD = {"draft", "private", "unpublished", "trash", "trashed", "auto-draft"}
_NOT_YET = {"pending", "future", "scheduled"}
_NOT_PUBLIC = {*_WITHHELD, "hidden", "unlisted", "direct", "members", "paid", "followers", "secret"}

# By its name, without case, joints or a leading "is": the values by which a field withholds.
_FIELDS = {
    **dict.fromkeys(("draft", "private", "hidden", "deleted", "unpublished"), _YES),
    **dict.fromkeys(("published", "publish"), _NO),
    **dict.fromkeys(("status", "poststatus", "state"), _WITHHELD),
    **dict.fromkeys(("visibility", "privacy"), _NOT_PUBLIC),
}
# In a table of other things, these would mean something else.
_FRONT_MATTER = {
    **_FIELDS,
    **dict.fromkeys(("headless", "secret", "unlisted", "wip", "protected", "encrypt"), _YES),
    **dict.fromkeys(("public", "dgpublish", "permalink"), _NO),
    **dict.fromkeys(("status", "state"), _NOT_PUBLIC | _NOT_YET | {"skip", "wip"}),
    "render": {"never", "link", *_NO},
}
_HOLDERS = {"meta", "metadata", "frontmatter", "attributes", "data", "fields", "params", "post"}
_STARTS = ("publishdate", "pubdate", "pubdatetime", "published", "publishedat", "date")
_ENDS = ("expirydate", "unpublishdate", "expires")
_MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_MONTH, _DAY = re.compile("|".join(_MONTHS)), re.compile(r"\b\d\d?(?!\d)")
_YEAR = re.compile(r"\b\d{4}\b")


@lru_cache(maxsize=1024)
def key_of(name: object) -> str:
    return re.sub(r"^is|[\s_-]", "", str(name).lower())


class Mark(NamedTuple):
    """A field that withholds a record by some of its values."""

    parent: str  # the object that it is in, or ""
    name: str
    values: Set[str]

    def value(self, record: Mapping[str, object]) -> str:
        holder = record.get(self.parent) if self.parent else record
        return _word(holder.get(self.name)) if isinstance(holder, dict) else ""

    def withholds(self, record: Mapping[str, object]) -> bool:
        return self.value(record) in self.values


def marks_of(sample: Sequence[Mapping[str, object]]) -> list[Mark]:
    places = {
        (parent, name)
        for record in sample
        for parent, holder in (("", record), *record.items())
        if isinstance(holder, dict) and (not parent or key_of(parent) in _HOLDERS)
        for name in holder
    }
    marks = []
    for parent, name in sorted(places):
        if values := _FIELDS.get(key_of(name)):
            mark = Mark(parent, name, values)
            # An order may be pending too. Beside "published", it is a post that is.
            is_of_posts = any(mark.value(record).startswith("publish") for record in sample)
            marks.append(mark._replace(values=values | _NOT_YET) if is_of_posts else mark)
    return marks


def why_withheld(front_matter: Mapping[str, object]) -> str:
    """The reason, or "" if the post is published. The keys are as `key_of` gives them."""
    build = front_matter.get("build")
    fields = {**(build if isinstance(build, dict) else {}), **front_matter}
    if any(_word(fields.get(name)) in values for name, values in _FRONT_MATTER.items()):
        return "is marked as a draft or as private"
    if _word(fields.get("password")) not in ("", "null", "none", *_NO):
        return "is locked by a password"
    now = datetime.now(UTC)
    if any(date > now for name in _STARTS if (date := _date(fields.get(name)))):
        return "is dated in the future"
    if any(date <= now for name in _ENDS if (date := _date(fields.get(name)))):
        return "has expired"
    return ""


def _word(value: object) -> str:
    if isinstance(value, list) and len(value) == 1:  # as Obsidian writes a property
        value = value[0]
    return "" if isinstance(value, list | dict | None) else str(value).strip("\"' ").lower()


def _date(value: object) -> datetime | None:
    """Of a date in numbers that is not in ISO's order, only the year is sure."""
    text = _word(value).upper().replace("/", "-")
    years = [f"{year}-01-01" for year in _YEAR.findall(text)]
    if (month := _MONTH.search(text)) and (day := _DAY.search(text)) and years:
        years = [f"{years[0][:4]}-{_MONTHS.index(month[0]) + 1:02}-{int(day[0]):02}"]
    for attempt in (text, text[:19], text[:10], *years):
        try:
            date = datetime.fromisoformat(attempt)
        except ValueError:
            continue
        return date if date.tzinfo else date.replace(tzinfo=UTC)
    return None
