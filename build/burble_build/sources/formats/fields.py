"""Which column of a table, or field of a record, holds the text."""

import re
from collections.abc import Iterator, Mapping, Sequence

from burble.errors import SourceError
from burble.reading import detect_format, paragraphs
from burble_build.sources.formats.task import Document

_WORD = re.compile(r"(?<!\S)\W{0,3}[^\W\d_]+(?:['’-]\w+)*\W{0,3}(?!\S)")
_TAG = re.compile(r"</[a-z]+>|<br ?/?>")
_SENTENCE = re.compile(r"[^\W\d_]{2}[.?!]\W*(?:\s|<|\Z)")


def choose_field(samples: Mapping[str, Sequence[str]], wanted: str | None, noun: str) -> str:
    """The field that was asked for, in any case; else the only one whose values are prose."""
    if wanted is not None:
        for name in (wanted, *samples):
            if name in samples and name.strip().casefold() == wanted.strip().casefold():
                return name
        raise SourceError(f"has no {noun} {wanted!r}; it has {_listed(samples)}")
    ranks = {name: prose_rank(values) for name, values in samples.items()}
    highest = max([1, *ranks.values()])
    best = [name for name, rank in ranks.items() if rank == highest]
    if len(best) == 1:
        return best[0]
    if best:
        raise SourceError(f"has prose in the {noun}s {_listed(best)}; choose one with --field")
    raise SourceError(f"has no {noun} of prose; choose one of {_listed(samples)} with --field")


def prose_rank(values: Sequence[str]) -> int:
    """2 if most values are sentences, 1 if they are phrases such as titles, else 0."""
    filled = [value[:2000] for value in values if value.strip()]
    words = [len(_WORD.findall(value)) for value in filled]
    sentences = sum(
        count >= 12 or (count >= 3 and bool(_SENTENCE.search(value)))
        for value, count in zip(filled, words, strict=True)
    )
    if not filled or sum(words) < 2.5 * len(filled):
        return 0
    return 2 if 2 * sentences >= len(filled) else 1


def value_documents(values: Sequence[str | None]) -> Iterator[Document | None]:
    """Each value is a document, in whichever of the prose formats it is written."""
    for value in values:
        if value is None:
            yield None
        elif value.strip():
            format = detect_format(value)
            # Blogs store bare paragraphs with tags in them, which is how Markdown may be written.
            yield paragraphs(
                value, "markdown" if format != "html" and _TAG.search(value) else format
            )


def _listed(names: Sequence[str] | Mapping[str, object]) -> str:
    return ", ".join(repr(name[:40]) for name in list(names)[:20]) or "none"
