"""The kinds of file that Burble does not read: what each is, and what to do with it."""

import re
from pathlib import PurePosixPath

from burble.errors import SourceError

AS_TEXT = "save it as text or Word"
AS_CSV = "save it as CSV"
_AS_LINES = "to learn its lines all the same, give the command --format lines"

_BINARY = {
    rb'\s*\{\s*"format":\s*"burble': "is a model, not text to learn from",
    rb"\xd0\xcf\x11\xe0": f"is an old or password-protected Office file; {AS_TEXT}, or as CSV",
    rb"(?:\xef\xbb\xbf)?\s*\{\\rtf": f"is Rich Text (RTF); {AS_TEXT}",
    rb"SQLite format 3": f"is a database; {AS_CSV}",
    rb"(?s:.{60})BOOKMOBI": "is a Kindle book; convert it to EPUB",
    rb"Rar!\x1a|\x28\xb5\x2f\xfd": "is a RAR or Zstandard archive; unpack it first",
    rb"bplist0": "is a Safari web archive or a list of settings; save it as HTML or text",
}
_TEXT = {
    r"(?:From \S+ .*\n)?(?=(?:.+\n){0,60}?From: )(?=(?:.+\n){0,60}?(?:To|Subject|Message-I[Dd]): )"
    r"(?:[\w-]+: .*\n(?:[ \t].*\n)*+){3}": (
        "is e-mail, which is private and quotes other people; copy what you wrote into a text file"
    ),
    r"(?:\d+:\d+:.+\n){5}": "is the index of a multistream dump; give the dump itself",
    r"(?:.{0,40}(?:\b(?:INFO|DEBUG|WARN\w*|ERROR)\b|\d\d:\d\d .{0,8}\"(?:GET|POST) ).*\n){3}": (
        "is a program's log, not writing"
    ),
    r"BEGIN:V(?:CARD|CALENDAR)": "is a list of contacts or a calendar, not writing",
    r"(?:%.*\n|\s)*+\\(?:documentclass|begin\{document)": f"is LaTeX; {AS_TEXT}, or give its PDF",
    r"\[Script Info\]": "is subtitles in the SSA format; save them as SRT",
    r"(?:(?:--|/\*|SET |PRAGMA |BEGIN TRANS).*\n|\s)*+(?:CREATE TABLE|INSERT INTO|DROP TABLE)": (
        f"is a database dump; {AS_CSV}"
    ),
    r"""(?:(?:var|let|const|export) )*+[\w.$]+\s*=\s*[\[{]\s*["'{\[]|\[?\s*\{\s*'\w+':""": (
        "is a script that holds data; save the data as JSON or CSV"
    ),
}
_CHAT_PAGE = re.compile(r'class="(?:chatlog|from_name|[^"<>]*\b(?:_a6-g|_2lek)\b)')
_SETTING = re.compile(
    r"""^(?:[ \t]*(?:- )?[A-Za-z_][\w.-]*:(?: .*)?|[ \t]*[\w.-]+ ?= ?.*|\[+[a-z][\w. "-]*\]+)$""",
    re.M,
)

_NESTED = re.compile(r"^(?:(?:[ \t]+|- )[\w.-]+: |[\w.-]+ ?= ?\S+$)", re.MULTILINE)

_WRITING = re.compile(
    r"\.(?:te?xt|utf8|md|markdown|mdx|mdown|mkdn?|[qr]md|x?html?|mht(?:ml)?|xml|rss|atom|wxr|[ct]sv"
    r"|(?:nd)?jsonl?|epub|docx?|odt|rtf|pages|pdf|srt|vtt|sbv|lrc|eml|mbox|zip|tar|tgz|tbz2?|txz|7z)"
)
_MEDIA = re.compile(
    r"\.(?:png|jpe?g|gif|webp|avif|heic|svg|ico|bmp|tiff?|mp[34]|m4a|ogg|opus|wav|mov|webm|mkv)"
)
_PROGRAM = re.compile(
    r"\.(?:py|[cm]?[jt]sx?|java|rb|go|rs|[ch](?:pp)?|cs|kt|swift|scala|lua|pl|r|hs|php|sh|s?css|sql|ya?ml|toml|ini|cfg|conf|lock)"
)
_SETTINGS = re.compile(r"\.(?:ya?ml|toml|ini|cfg|conf|lock)")
_X_POSTS = re.compile(r"(?:note-)?tweets?(?:-part\d+)?\.js")
_NEVER_WRITING = re.compile(
    r"(?:licen[cs]e|copying|cname|robots|requirements|(?:make|gem|rake|docker|proc)file|id_(?:[rd]sa|ec\w+|ed\d+))"
    r"(?:\.txt|\.md)?"
)


def is_program(name: PurePosixPath) -> bool:
    return _PROGRAM.fullmatch(name.suffix) is not None


def refuse_found(name: PurePosixPath, keep_code: bool) -> None:
    """A folder also holds code, settings and keys, which are text but not writing.

    A name with no suffix of letters passes, as do wiki_00 and articles1.xml-p1p41242.
    """
    suffix = name.suffix if re.fullmatch(r"\.[a-z][a-z0-9]*", name.suffix) else ""
    if _NEVER_WRITING.fullmatch(name.name):
        raise SourceError("is a licence, a key or a tool's settings")
    if re.fullmatch(r"(?:\w+_)?comments(?:_\d+)?\.(?:json|csv)|.*\.excalidraw\.md", name.name):
        raise SourceError("holds comments or a drawing, and is read only if you name it")
    if not suffix or _WRITING.fullmatch(suffix) or _X_POSTS.fullmatch(name.name):
        return
    if _MEDIA.fullmatch(suffix):
        raise SourceError("is a picture, a sound or a film")
    if keep_code and is_program(name) and not _SETTINGS.fullmatch(suffix):  # which may hold keys
        return
    if is_program(name):
        raise SourceError("is a program or its settings")
    raise SourceError(f"ends in {suffix}, which is not read in a folder; name it, or {AS_TEXT}")


def refuse_binary(start: bytes, name: str) -> None:
    if name.endswith(".json.br"):
        raise SourceError("is a model, not text to learn from")
    for pattern, reason in _BINARY.items():
        if re.match(pattern, start):
            raise SourceError(reason)


def refuse_text(
    head: str, name: PurePosixPath, format: str, is_log: bool, may_be_code: bool
) -> None:
    """`format` is the kind of prose that it would be taken for."""
    for pattern, reason in _TEXT.items():
        if re.match(pattern, head.lstrip()):
            raise SourceError(reason)
    if format == "html" and _CHAT_PAGE.search(head):
        raise SourceError("is a chat that was exported as HTML; export it again as JSON")
    if may_be_code:
        return
    if is_program(name):
        raise SourceError("is a program or its settings; to learn code, give --keep-code")
    if format in ("text", "lines") and not is_log:
        lines = [line for line in head.split("\n") if line.strip() and line[0] != "#"]
        if _NESTED.search(head) and len(_SETTING.findall(head)) > max(2, 0.6 * len(lines)):
            raise SourceError(f"is settings or data, not writing; {_AS_LINES}")
