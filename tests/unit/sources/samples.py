"""Small files in the formats that take some making."""

import io
import tarfile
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


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"./{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


def pdf(*pages):
    """Each page is a list of lines."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        drawn = (
            "BT /F 10 Tf 14 TL 50 750 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        )
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream",
        ]
    file, places = "%PDF-1.4\n", ""
    for number, body in enumerate(objects, 1):
        places += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    index = f"xref\n0 {size}\n0000000000 65535 f \n{places}trailer\n<</Size {size}/Root 1 0 R>>"
    return f"{file}{index}\nstartxref\n{len(file)}\n%%EOF".encode("cp1252")


def word(body, styles=""):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"<w:document {space}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {space}>{styles}</w:styles>",
        }
    )
