"""The whole reading, in one process, for texts that are already in memory."""

from collections.abc import Iterable, Iterator

from burble.errors import SourceError
from burble.reading.cleaning import clean
from burble.reading.decoding import decode
from burble.reading.duplicates import Deduplicator
from burble.reading.formats import paragraphs
from burble.reading.tally import Tally

_BATCH_CHARACTERS = 1 << 20


def read_texts(texts: Iterable[tuple[str, str | bytes]], tally: Tally) -> Iterator[str]:
    """Batches of clean, distinct sentences from (name, content) pairs.

    A binary or empty text is skipped and counted. It is an error if no text holds a sentence.
    """
    yield from batches(Deduplicator().fresh(_sentences(texts, tally), tally))


def batches(sentences: Iterable[str]) -> Iterator[str]:
    """`sentences`, one a line, in strings of about a megabyte."""
    lines: list[str] = []
    size = 0
    for sentence in sentences:
        lines.append(sentence)
        size += len(sentence)
        if size >= _BATCH_CHARACTERS:
            yield "\n".join(lines) + "\n"
            lines, size = [], 0
    if lines:
        yield "\n".join(lines) + "\n"


def _sentences(texts: Iterable[tuple[str, str | bytes]], tally: Tally) -> Iterator[str]:
    name = ""
    for name, content in texts:
        try:
            found = _read(name, content)
        except SourceError as error:
            tally.skipped.append(str(error))
        else:
            tally.documents += 1
            yield from clean(found, tally)
    if tally.kept:
        return
    if tally.skipped and not tally.documents:
        raise SourceError(tally.skipped[0])
    where = name if name and tally.documents == 1 and not tally.skipped else "the text"
    raise SourceError(f"No sentence to learn from in {where}: {tally.summary()}")


def _read(name: str, content: str | bytes) -> list[str]:
    text = content if isinstance(content, str) else decode(content, name)
    if not text or text.isspace():
        raise SourceError(f"{name or 'The text'} is empty")
    return list(paragraphs(text, name=name))
