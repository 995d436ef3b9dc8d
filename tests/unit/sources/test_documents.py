"""Word, OpenDocument, PDF, notes and saved pages, and the files that are refused."""

import quopri

import pytest
from tests.unit.sources.samples import pdf, word, zipped

from burble.errors import SourceError

A, B, SECRET = "The café’s pears are ripe.", "The plums are not.", "Nobody may know of this."
SENTENCES = [A.replace("’", "'"), B]


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def open_document(body, kind="text"):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text", "style")
    )
    hidden = '<style:style style:name="T1"><style:a text:display="none"/></style:style>'
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "content.xml": f"<office:text {spaces}>{hidden}{body}</office:text>",
        }
    )


DOCUMENTS = {
    "word": word(
        f'<w:p><w:pPr><w:pStyle w:val="Kop1"/></w:pPr>{run("Is it a heading?")}</w:p>'
        f"<w:p>{run(A[:7])}<w:ins>{run(A[7:])}</w:ins>"
        f"<w:del>{run(SECRET)}</w:del></w:p>"
        f"<w:p>{run(SECRET, '<w:vanish/>')}{run(B)}"
        "<w:r><w:instrText>PAGE</w:instrText></w:r></w:p>",
        '<w:style w:type="paragraph" w:styleId="Kop1"><w:name w:val="heading 1"/></w:style>',
    ),
    "open document": open_document(
        f"<text:h>Is it a heading?</text:h><text:p>The<text:s/><text:span>{A[4:9]}</text:span>"
        f"<office:annotation><text:p>{SECRET}</text:p></office:annotation>{A[9:]}</text:p>"
        f'<text:p><text:span text:style-name="T1">{SECRET}</text:span>{B}'
        f"<text:note><text:p>{SECRET}</text:p></text:note></text:p>"
    ),
    "pdf": pdf(
        ["Fruit notes, 1", "The café’s pears", "1"], ["Fruit notes, 2", "are ripe.", B, "Page 2"]
    ),
    "mhtml": b"From: <Saved by Blink>\r\n"
    b'Content-Type: multipart/related; boundary="x"\r\n\r\n--x\r\n'
    b"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
    + quopri.encodestring(f"<p class='{'a' * 55}'>{A}<p>{B}".encode())
    + b"\r\n--x--",
    "obsidian": f"The café’s ==pears== are [[Ripeness#May|ripe]]. %%{SECRET}\n\n{SECRET}%% ^a1\n\n"
    f"> [!note]- Is it a title?\n> {B}\n\n#fruit #garden\n\n%% {SECRET}",
    "epub page": '<html><body><p>The café’s pears<a epub:type="noteref">1</a> are '
    f'<span role="doc-pagebreak">9</span>ripe.<p>{B}<section epub:type="backmatter endnotes">'
    f'<p>{SECRET}</section><section epub:type="colophon"><p>{SECRET}</section>',
    "gutenberg page": f'<html><body><div class="transnote"><p>{SECRET}</div><p>{A}</p>'
    f"<div><h3>Transcriber’s Notes</h3><p>{SECRET}</p></div><h2>Two</h2><p>{B}</p>"
    f"<h2>TRANSCRIBER'S NOTE:</h2><p>{SECRET}</p><p>{SECRET}</p>",
    "blog page": f"<html><body><dl><dt>Fruit<dd>Ripe</dl><p>{A}</p>"
    f'<article class="post category-newsletter"><p>{B}</p><div class="subscription-widget-wrap">'
    f'<p>{SECRET}</div><blockquote class="twitter-tweet">{SECRET}</blockquote></article>'
    f'<article class="comment-body"><p>{SECRET}</article>',
}


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_document_gives_what_its_reader_sees(read, save, kind):
    assert read(save("document", DOCUMENTS[kind])) == SENTENCES


def test_a_transcript_in_word_loses_its_names(read, save):
    lines = ["Ida Marsh   0:03", A, "Jo Quayle   0:09", B, "Ida Marsh   0:12", A]
    assert (
        read(save("a.docx", word("".join(f"<w:p>{run(each)}</w:p>" for each in lines))))
        == SENTENCES
    )


def test_a_deeply_nested_document_is_read(read, save):
    body = "<w:sdt>" * 50_000 + f"<w:p>{run(B)}</w:p>" + "</w:sdt>" * 50_000
    assert read(save("a.docx", word(body))) == [B]


def test_a_document_past_the_limit_is_refused(read, save, monkeypatch):
    monkeypatch.setattr("burble.reading.formats.packages.MAX_UNIT", 1000)
    with pytest.raises(SourceError, match="the limit for a document"):
        read(save("a.docx", word(f"<w:p>{run(B)}</w:p>" * 100)))


REFUSED = {
    "is Rich Text .RTF.; save it as text or Word": rf"{{\rtf1\ansi {B}}}",
    "is an old or password-protected Office file": b"\xd0\xcf\x11\xe0" + bytes(600),
    "is an Excel workbook; save it as CSV": zipped({"xl/workbook.xml": B}),
    "is an OpenDocument spreadsheet.*save it as CSV": open_document("", "spreadsheet"),
    "is a PDF of pictures": pdf([]),
    "is a damaged or cut-off PDF": pdf([B])[:200],
    "declares XML entities": zipped(
        {"[Content_Types].xml": "", "word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}
    ),
    "is e-mail": f"From: ida@example.org\nTo: jo@example.org\nSubject: Plums\n\n{B}",
    "is XML of a kind that Burble does not read": f"<notes>\n<note>{B}</note></notes>",
    "is settings or data": "".join(f"- id: {n}\n  text: {B}\n" for n in range(3)),
    "is a script that holds data": f'const posts = [{{"text": "{B}"}}]',
    "is a database dump": f"-- Dump\nINSERT INTO posts VALUES ('{B}');",
    "is a chat that was exported as HTML": f'<html><div class="from_name">Ida</div><p>{B}',
    "is LaTeX": f"\\documentclass{{book}}\n{B}",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_any_other_file_is_refused_with_its_kind(read, save, cause):
    with pytest.raises(SourceError, match=f"other {cause}"):
        read(save("other", REFUSED[cause]))


def test_each_skipped_file_is_named_with_a_true_reason(read, save, tally, tmp_path):
    save("a.txt", B)
    for name in ("b.png", "c.jpg", "d.py", "e.org"):
        save(name, B)
    read(tmp_path)
    assert [line.replace(f"{tmp_path}/", "") for line in tally.skips()] == [
        "Skipped: b.png is a picture, a sound or a film. Likewise: c.jpg.",
        "Skipped: d.py is a program or its settings.",
        "Skipped: e.org ends in .org, which is not read in a folder; "
        "name it, or save it as text or Word.",
    ]
    assert tally.skips(most=1)[0].endswith("Likewise: 1 more.")
