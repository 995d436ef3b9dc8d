"""Which column of a table, or field of a record, holds the text. A nested one is `post.body`."""

import re
from collections.abc import Iterator, Mapping, Sequence

from burble.errors import SourceError
from burble.reading.formats.prose import detect_format, paragraphs
from burble.reading.formats.task import Document

DEEPEST_FIELD = 8

_WORD = re.compile(r"(?<!\S)\W{0,3}[^\W\d_]+(?:['’-]\w+)*\W{0,3}(?!\S)")
_TAG = re.compile(r"</[a-z]+>|<br ?/?>")
_SENTENCE = re.compile(r"[^\W\d_]{2}[.?!]\W*(?:\s|<|\Z)")


class FieldError(SourceError):
    """The user must choose one of some `fields`."""

    fields: tuple[str, ...] = ()


def flattened(value: object, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield ".".join(path), value
    elif isinstance(value, dict) and len(path) < DEEPEST_FIELD:
        for name, inner in value.items():
            yield from flattened(inner, (*path, name))


def choose_field(samples: Mapping[str, Sequence[str]], wanted: str | None, noun: str) -> str:
    """The field that was asked for, in any case; else the only one whose values are prose."""
    if wanted is not None:
        for name in (wanted, *samples):
            if name in samples and name.strip().casefold() == wanted.strip().casefold():
                return name
        raise choice_error(f"has no {noun} {wanted!r}; it has {{}}", list(samples))
    ranks = {name: prose_rank(values) for name, values in samples.items()}
    highest = max([1, *ranks.values()])
    best = [name for name, rank in ranks.items() if rank == highest]
    if len(best) == 1:
        return best[0]
    if best:
        raise choice_error(f"has prose in the {noun}s {{}}; choose one with --field", best)
    raise choice_error(f"has no {noun} of prose; choose one of {{}} with --field", list(samples))


def choice_error(message: str, names: Sequence[str]) -> FieldError:
    """The names go in the place of the message's last "{}"."""
    listed = ", ".join(repr(name[:40]) for name in names[:20]) or "none"
    error = FieldError(listed.join(message.rsplit("{}", 1)))
    error.fields = tuple(names[:20])
    return error


def prose_rank(values: Sequence[str]) -> int:
    """2 if most values are sentences, 1 if they are phrases such as titles, else 0."""
    filled = [value[:2000] for value in values if value.strip() and not _is_data(value)]
    words = [len(_WORD.findall(value)) for value in filled]
    sentences = sum(
        count >= 12 or (count >= 3 and bool(_SENTENCE.search(value)))
        for value, count in zip(filled, words, strict=True)
    )
    if not filled or sum(words) < 2.5 * len(filled):
        return 0
    return 2 if 2 * sentences >= len(filled) else 1


def _is_data(value: str) -> bool:
    return value.startswith(('{"', '[{"', "{'", "[{'", '["', "['"))


def value_paragraphs(value: str) -> Document:
    """In whichever of the prose formats it is written."""
    format = detect_format(value)
    # Blogs store bare paragraphs with tags in them, which is how Markdown may be written.
    return paragraphs(value, "markdown" if format != "html" and _TAG.search(value) else format)
