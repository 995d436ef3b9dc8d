"""The whole reading in one process, as the API and the page need it."""

import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath

from burble.reading.jobs import Source
from burble.reading.opening import Disk, open_files, why_withheld_by_name
from burble.reading.options import ReadOptions
from burble.reading.pipeline import read
from burble.reading.stream import Expansion, Stream
from burble.reading.tally import Tally

Text = Path | tuple[str, str | bytes]  # a file or a folder, or a name and its content


def read_texts(
    texts: Iterable[Text], tally: Tally, options: ReadOptions | None = None
) -> Iterator[str]:
    """Batches of clean, distinct sentences. Content that cannot be read is skipped and counted."""
    disk = Disk()
    sources = (
        Source(str(text), open_files(*disk.find(str(text))))
        if isinstance(text, Path)
        else Source("", [_stream(*text)])
        for text in texts
    )
    where = _name_of(texts[0]) if isinstance(texts, Sequence) and len(texts) == 1 else ""
    return read(sources, where or "the text", options or ReadOptions(), tally)


def _name_of(text: Text) -> str:
    return str(text) if isinstance(text, Path) else text[0]


def _stream(name: str, content: str | bytes) -> Stream:
    data = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    return Stream(
        name or "The text",
        iter([data]),
        Expansion(len(data)),
        optional=True,
        file=io.BytesIO(data),
        encoding="utf-8" * isinstance(content, str),
        withheld=why_withheld_by_name(PurePath(name).name) if name else "",
    )
