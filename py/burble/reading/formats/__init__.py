"""A reader for each format. It cuts a stream into tasks, which give documents of paragraphs."""

import zipfile
from functools import partial

from burble.errors import SourceError
from burble.reading.formats import (
    chats,
    epub,
    feeds,
    mhtml,
    office,
    pdf,
    prose,
    records,
    subtitles,
    table,
)
from burble.reading.formats.prose import STREAMED
from burble.reading.formats.task import Reader, Task
from burble.reading.options import ReadOptions
from burble.reading.refusals import AS_CSV, AS_TEXT

__all__ = ["READERS", "STREAMED", "package_task"]

READERS: dict[str, Reader] = {
    **{format: partial(prose.tasks, format) for format in (*prose.FORMATS, "pretokenized")},
    "chat": partial(chats.tasks, True),
    "transcript": partial(chats.tasks, False),
    "subtitles": subtitles.tasks,
    "feed": feeds.tasks,
    "csv": table.tasks,
    "jsonl": records.tasks,
    "mhtml": mhtml.tasks,
    "pdf": pdf.tasks,
}

# By a file that each holds.
_OTHER_PACKAGES = {
    "xl/workbook.xml": f"is an Excel workbook; {AS_CSV}",
    "ppt/presentation.xml": f"is a PowerPoint presentation; {AS_TEXT}",
    "Index/Document.iwa": f"is a Pages, Numbers or Keynote file; {AS_TEXT}, or as CSV",
}


def package_task(archive: zipfile.ZipFile, options: ReadOptions) -> Task | None:
    """For a zip that is one document, or None for one that is a folder."""
    names = set(archive.namelist())
    if "META-INF/container.xml" in names:
        return epub.task(archive)
    for name in _OTHER_PACKAGES.keys() & names:
        raise SourceError(_OTHER_PACKAGES[name])
    if "[Content_Types].xml" in names:
        return office.word_task(archive, options)
    is_open_document = {"mimetype", "content.xml"} <= names
    return office.open_document_task(archive, options) if is_open_document else None
