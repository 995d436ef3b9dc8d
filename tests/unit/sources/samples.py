"""Small files in the formats of the dumps."""

import io
import zipfile
from itertools import islice, product
from xml.sax.saxutils import escape, quoteattr


def sentences(count):
    names = ("".join(letters) for letters in product("bdgklmnp", "aeiou", "bdgklmnp", "aeiou"))
    return [f"The ferry called at {name.title()} before noon." for name in islice(names, count)]


def page(title, *revisions, namespace=0):
    texts = "".join(f"<revision><text>{escape(text)}</text></revision>" for text in revisions)
    number = "" if namespace is None else f"<ns>{namespace}</ns>"
    return f"  <page>\n<title>{title}</title>{number}{texts}\n  </page>\n"


def dump(*pages):
    return (
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">\n<siteinfo><namespaces>'
        '<namespace key="0" /><namespace key="14">Kategorie</namespace>'
        '<namespace key="100">Portal</namespace></namespaces></siteinfo>\n'
        f"{''.join(pages)}</mediawiki>\n"
    )


def dump_of(count):
    return dump(*(page("Ferry", sentence) for sentence in sentences(count)))


def rows(root, *records):
    cells = (" ".join(f"{key}={quoteattr(text)}" for key, text in row.items()) for row in records)
    body = "".join(f"  <row {row} />\r\n" for row in cells)
    return f'\ufeff<?xml version="1.0" encoding="utf-8"?>\r\n<{root}>\r\n{body}</{root}>'


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
