"""A reader for each format. It cuts a stream into tasks, which give documents of paragraphs.

Each is imported when it is first needed, since every worker of a large reading starts afresh.
"""

import zipfile
from functools import partial
from importlib import import_module

from burble.errors import SourceError
from burble.reading.formats.task import Reader, Task
from burble.reading.options import ReadOptions
from burble.reading.refusals import AS_CSV, AS_TEXT

STREAMED = ("text", "lines", "code", "pretokenized")  # one document, though read in blocks

_MODULES = {
    **dict.fromkeys((*STREAMED, "gutenberg", "markdown", "html"), "prose"),
    **dict.fromkeys(("chat", "transcript"), "chats"),
    "subtitles": "subtitles",
    "feed": "feeds",
    "csv": "table",
    "counts": "counts",
    "jsonl": "records",
    "mhtml": "mhtml",
    "pdf": "pdf",
}
# By a file that each holds.
_OTHER_PACKAGES = {
    "xl/workbook.xml": f"is an Excel workbook; {AS_CSV}",
    "ppt/presentation.xml": f"is a PowerPoint presentation; {AS_TEXT}",
    "Index/Document.iwa": f"is a Pages, Numbers or Keynote file; {AS_TEXT}, or as CSV",
}


def reader_for(format: str) -> Reader | None:
    if format not in _MODULES:
        return None
    module = import_module(f"{__name__}.{_MODULES[format]}")
    # A module that reads several formats is told which.
    is_shared = list(_MODULES.values()).count(_MODULES[format]) > 1
    return partial(module.tasks, format) if is_shared else module.tasks


def package_task(archive: zipfile.ZipFile, options: ReadOptions) -> Task | None:
    """For a zip that is one document, or None for one that is a folder."""
    from burble.reading.formats import epub, office

    names = set(archive.namelist())
    if "META-INF/container.xml" in names:
        return epub.task(archive)
    for name in _OTHER_PACKAGES.keys() & names:
        raise SourceError(_OTHER_PACKAGES[name])
    if "[Content_Types].xml" in names:
        return office.word_task(archive, options)
    is_open_document = {"mimetype", "content.xml"} <= names
    return office.open_document_task(archive, options) if is_open_document else None
