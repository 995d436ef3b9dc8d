"""Tell a file's format, or refuse it, saying what it is and what to do.

Nothing is read as prose until it is known not to be data.
"""

import re

from burble.errors import SourceError
from burble.reading.archives import plain_name
from burble.reading.decoding import text_of, to_utf8
from burble.reading.formats.counts import is_table_of_counts
from burble.reading.formats.prose import detect_format, with_plain_spacing
from burble.reading.front_matter import front_matter, front_matter_end
from burble.reading.options import ReadOptions
from burble.reading.published import why_withheld
from burble.reading.refusals import is_program, refuse_binary, refuse_found, refuse_text
from burble.reading.stream import Stream

_HEAD_SIZE = 1 << 16
_PROLOGUE = r"\s*+(?:(?:<\?[^<>]*+>|<!--(?s:.*?)-->|<!DOCTYPE[^<>\[]*+>)\s*+)*+"
_DECLARES_ENTITIES = re.compile(_PROLOGUE + r"<!DOCTYPE[^<>\[]*+\[")
_ROOT = re.compile(_PROLOGUE + r"<([\w:.-]+)(?:\s[^<>]*+)?>(\s*+<\w)?")
_ROOTS = {
    "mediawiki": "mediawiki",
    "page": "mediawiki",  # a stream out of the middle of a multistream dump
    "posts": "stackexchange",
    "comments": "stackexchange",
    "doc": "wikiextractor",
    **dict.fromkeys(("rss", "feed", "rdf:rdf"), "feed"),
}
_HTML_TAG = re.compile(
    r"html|head|meta|title|body|main|article|section|div|p|h[1-6]|[uod]l|blockquote|a|b|i|em|span"
    r"|strong|table|figure|header|nav|center|font|img|link|script|style|br|pre|form|picture"
)
_SUFFIXES = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}
_JSON_START = re.compile(
    r"""\s*+ (?:(?:window\.YTD|Grailbird)\.[\w.]+\s*=\s*(?=\[))?
        (?: (?:\[\s*+)*+ \{\s*+"[^"\n]*+"\s*+:
          | (?:\[\s*+)++ "(?:[^"\\\n]|\\.)*+"\s*+[,\]] | \[\s*\]\s*\Z )""",
    re.VERBOSE,
)
_WIKIEXTRACTOR_JSON = re.compile(r'\{.*"url": "[^"]*wiki\?curid=')
_WEB_ARCHIVE = re.compile(r"(?:.+\n){0,12}?Content-Type: multipart/related", re.IGNORECASE)
_MEDIUM_EXPORT = re.compile(r'Exported from <a href="https://medium\.com')


class UnpublishedError(SourceError):
    """A post that its author has not published. It is skipped even if named, as by `*.md`."""

    def __init__(self, reason: str, name: str = "") -> None:
        is_markdown = name.lower().endswith((".md", ".markdown"))
        super().__init__(reason + "; the command reads it with --format markdown" * is_markdown)


def check_name(stream: Stream, options: ReadOptions) -> None:
    """Refuse what can be told without opening it."""
    if stream.found and not options.format and not stream.withheld.endswith("backup"):
        refuse_found(plain_name(stream.name), options.keep_code)
    if stream.withheld and options.format != "markdown" and not options.pretokenized:
        raise UnpublishedError(stream.withheld, stream.name)


def settle_format(stream: Stream, options: ReadOptions) -> str:
    """The key of its reader. Text is UTF-8 from here on."""
    start = stream.peek(_HEAD_SIZE)
    if start.lstrip().startswith(b"%PDF-"):
        return "pdf"
    refuse_binary(start, stream.name)
    if options.format == "epub":
        raise SourceError("is not an EPUB")
    if start and _is_web_archive(start) and not options.format:
        return "mhtml"
    if start:
        to_utf8(stream)
    head = with_plain_spacing(text_of(stream.peek(_HEAD_SIZE)))
    if not head.strip() and len(start) < _HEAD_SIZE:
        raise SourceError("is cut off before any of its text" if stream.cut_off else "is empty")
    if options.pretokenized:
        return "pretokenized"
    if _DECLARES_ENTITIES.match(head):
        raise SourceError("declares XML entities, as an entity bomb does, and is refused")
    if options.format == "lines":
        from burble.reading.formats.chats import detect_log

        return detect_log(head) or "lines"
    if not options.format and not options.field and is_table_of_counts(head):
        return "counts"
    return options.format or _of_markup(head, stream) or _of_text(head, stream, options)


def _is_web_archive(start: bytes) -> bool:
    """A page that a browser saved as one file. Unlike a mail, it is to nobody."""
    headers = with_plain_spacing(text_of(start[:4000])).partition("\n\n")[0]
    return bool(_WEB_ARCHIVE.match(headers)) and "\nTo:" not in headers


def _of_markup(head: str, stream: Stream) -> str:
    """The format of XML or JSON, or "" for anything else."""
    suffix, root = plain_name(stream.name).suffix, _ROOT.match(head)
    tag = root[1].lower() if root else ""
    format = _ROOTS.get(tag, "")
    if format and (format != "stackexchange" or "<row " in head):
        return format
    if suffix == ".xml" and "<wp:wxr_version" in head:  # plugins print their warnings before it
        return "feed"
    is_xml = suffix == ".xml" or head.lstrip().startswith("<?xml") or (root and root[2])
    if root and is_xml and not _HTML_TAG.fullmatch(tag) and suffix not in (".md", ".mdx", ".html"):
        raise SourceError(
            f"is XML of a kind that Burble does not read (<{root[1][:40]}>); "
            "export it as text, Markdown or CSV"
        )
    if _WIKIEXTRACTOR_JSON.match(head):
        return "wikiextractor"
    is_json = _JSON_START.match(head) and not front_matter_end(head)
    return "jsonl" if is_json or _SUFFIXES.get(suffix) == "jsonl" else ""


def _of_text(head: str, stream: Stream, options: ReadOptions) -> str:
    from burble.reading.formats import chats, subtitles, table  # which a dump does without

    name = plain_name(stream.name)
    if options.keep_code and is_program(name):
        return "code"
    if name.suffix in _SUFFIXES:
        return _SUFFIXES[name.suffix]
    if subtitles.are_subtitles(head):
        return "subtitles"
    if reason := why_withheld({**stream.defaults, **front_matter(head)}):
        raise UnpublishedError(reason, stream.name)
    format = detect_format(head, name.name)
    if format == "html":
        page = text_of(stream.whole())
        if _MEDIUM_EXPORT.search(page) and "p-canonical" not in page:
            raise UnpublishedError("is a Medium draft")
    log = chats.detect_log(head) if format != "html" and not front_matter_end(head) else ""
    refuse_text(head, name, format, is_log=bool(log), may_be_code=options.keep_code)
    if log or format not in ("text", "lines"):
        return log or format
    is_table = table.looks_like_table(head) or (
        options.field and not stream.found and table.may_have_column(head, options.field)
    )
    return "csv" if is_table else format
