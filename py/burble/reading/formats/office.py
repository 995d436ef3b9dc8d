"""Word and OpenDocument text: the paragraphs that a reader of the finished document sees."""

import re
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from xml.etree.ElementTree import Element

from burble.errors import SourceError
from burble.reading.formats.chats import log_documents
from burble.reading.formats.packages import parse_part, read_part
from burble.reading.formats.task import Document, Task
from burble.reading.holes import HOLE
from burble.reading.kinds import Item, ends_like_sentence
from burble.reading.options import ReadOptions
from burble.reading.refusals import AS_CSV, AS_TEXT
from burble.reading.tally import Tally
from burble.text.abbreviations import word_set

# By their names without a namespace, in either format.
_NOT_SHOWN = word_set(
    """del moveFrom drawing pict object AlternateContent instrText pPr rPr sdtPr
    annotation note tracked-changes frame h table-of-content alphabetical-index bibliography
    hidden-text hidden-paragraph ruby-text rt"""
)
_STANDS_FOR = {"tab": " ", "s": " ", "br": "\n", "cr": "\n", "line-break": "\n", "oMath": HOLE}
_STANDS_FOR["noBreakHyphen"] = "-"
_NOT_PROSE = re.compile(
    r"(?i)heading|title|toc|caption|contents|code|preformatted|header|footer|author|^date$|bibliog"
)


def word_task(archive: zipfile.ZipFile, options: ReadOptions) -> Task:
    names = archive.namelist()
    body = next((name for name in names if re.fullmatch(r"word/document\d*\.xml", name)), None)
    if body is None:
        raise SourceError(f"is an Office file, but not a Word document; {AS_TEXT}")
    styles = read_part(archive, "word/styles.xml") if "word/styles.xml" in names else b"<none/>"
    return partial(_document, read_part(archive, body), styles, options)


def open_document_task(archive: zipfile.ZipFile, options: ReadOptions) -> Task:
    kind = read_part(archive, "mimetype")
    if b".text" not in kind:
        advice = AS_CSV if b".spreadsheet" in kind else AS_TEXT
        raise SourceError(f"is an OpenDocument spreadsheet, drawing or presentation; {advice}")
    names = archive.namelist()
    manifest = "META-INF/manifest.xml"
    if manifest in names and b"encryption-data" in read_part(archive, manifest):
        raise SourceError(f"needs a password; open it and {AS_TEXT}")
    styles = read_part(archive, "styles.xml") if "styles.xml" in names else b"<none/>"
    return partial(_document, read_part(archive, "content.xml"), styles, options)


def _document(body: bytes, styles: bytes, options: ReadOptions, tally: Tally) -> Iterator[Document]:
    root = parse_part(body)
    unread = _unread_styles(
        [*parse_part(styles).iterfind(".//{*}style"), *root.iterfind(".//{*}style")]
    )

    def is_unread(element: Element) -> bool:
        settings = [*element.iterfind("{*}pPr/*"), *element.iterfind("{*}rPr/*")]
        named = [_attribute(each, "val") for each in settings if _name(each).endswith("Style")]
        is_styled = not unread.isdisjoint([*named, _attribute(element, "style-name")])
        return is_styled or _is_hidden(element) or any(map(_is_hidden, settings))

    found = [line for text in _paragraphs(root, is_unread) for line in text.split("\n")]
    found = list(filter(str.strip, found))
    if log := log_documents("\n".join(found), options, tally):
        yield from log
    else:
        yield found if sum(map(ends_like_sentence, found)) * 5 > len(found) else map(Item, found)


def _unread_styles(styles: list[Element]) -> set[str]:
    """Those of headings and the like, and of hidden text, and those that are based on one."""
    unread, parents = set(), {}
    for style in styles:
        key = _attribute(style, "styleId") or _attribute(style, "name")
        inner = {_name(each): each for each in style.iter()}
        label = _attribute(inner["name"], "val") if "name" in inner else key
        based_on = inner.get("basedOn")
        parents[key] = (
            _attribute(style, "parent-style-name")
            if based_on is None
            else _attribute(based_on, "val")
        )
        is_paragraph = "paragraph" in (_attribute(style, "type"), _attribute(style, "family"))
        if (is_paragraph and _NOT_PROSE.search(label)) or any(map(_is_hidden, inner.values())):
            unread.add(key)
    for _ in range(4):
        unread |= {key for key, parent in parents.items() if parent in unread}
    return unread - {""}


def _is_hidden(element: Element) -> bool:
    """Struck-out words are taken back, so they count as hidden."""
    if _name(element) in ("vanish", "strike", "dstrike"):
        return _attribute(element, "val") not in ("0", "false", "off")
    is_struck = _attribute(element, "text-line-through-style") not in ("", "none")
    return is_struck or _attribute(element, "display") == "none"


def _paragraphs(root: Element, is_unread: Callable[[Element], bool]) -> Iterator[str]:
    """Without recursion, since a file may nest as deep as it likes."""
    pieces: list[str] = []
    waiting: list[Element | str | None] = [root]
    while waiting:
        each = waiting.pop()
        if each is None:
            yield "".join(pieces)
            pieces.clear()
        elif isinstance(each, str):
            pieces.append(each.replace("\n", " "))
        elif (name := _name(each)) in _STANDS_FOR:
            pieces.append(_STANDS_FOR[name])
        elif name not in _NOT_SHOWN and not is_unread(each):
            # In Word only `t` holds text; in OpenDocument it lies between the tags.
            is_mixed = "opendocument" in each.tag or name == "t"
            waiting += [None] * (name == "p")
            for child in reversed(each):
                waiting += [(child.tail or "") * is_mixed, child]
            waiting.append((each.text or "") * is_mixed)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")
