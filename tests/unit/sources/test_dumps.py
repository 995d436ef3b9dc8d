import bz2
import json

import pytest
from tests.unit.sources.samples import dump, dump_of, page, rows, sentences, zipped

from burble.errors import SourceError


def test_only_the_last_revision_of_each_article_is_read(read, save, tally):
    pages = [
        page("Ferry", "It was a raft.", "It is a boat. [[Kategorie:Boats. Ferries.]]"),
        page("Talk:Ferry", "I do not agree.", namespace=1),
        page("Portal:Boats", "Welcome to the portal.", namespace=None),
        page("Ferries", "#REDIRECT [[Ferry]]\n\nThis is a plural.", namespace=None),
        page("Boats: A History", "It is a book.", namespace=None),
    ]
    assert read(save("wiki", dump(*pages))) == ["It is a boat.", "It is a book."]
    assert (tally.documents, tally.notes) == (2, [])


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_dump_is_cut_between_pages(read, save, encoding):
    assert read(save("a.xml", dump_of(40).encode(encoding))) == sentences(40)


def test_multistream(read, save):
    streams = b"".join(bz2.compress(line.encode()) for line in dump_of(9).splitlines(True))
    assert read(save("a.xml.bz2", streams)) == sentences(9)


@pytest.mark.parametrize("packed", [False, True])
def test_a_cut_off_dump_gives_its_whole_articles_and_one_warning(read, save, tally, packed):
    whole = dump_of(6).encode()
    cut = whole.index(b"before", whole.index(sentences(6)[4].encode()))
    data = bz2.compress(whole[:cut]) + bz2.compress(whole[cut:])[:40] if packed else whole[:cut]
    path = save("a.xml", data)
    assert read(path) == sentences(4)
    assert tally.notes == [f"{path} is cut off; what came whole before the cut was read."]


@pytest.mark.parametrize("damage", ["&undefined;", "<a>" * 60_000 + "</a>" * 60_000], ids=len)
def test_a_damaged_page_costs_only_itself(read, save, tally, damage):
    text = dump_of(3).replace(sentences(3)[1], damage)
    assert read(save("a.xml", text)) == sentences(3)[::2]
    assert tally.dropped == {"damaged entry": 1}


def test_an_entity_bomb_is_refused(read, save):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    bomb = f'<?xml version="1.0"?><!DOCTYPE mediawiki [<!ENTITY e0 "ha">{entities}]>{dump_of(1)}'
    with pytest.raises(SourceError, match=r"bomb\.xml declares XML entities"):
        read(save("bomb.xml", bomb.replace("noon", "&e9;")))


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize("most", [1, 2, 7, 30])
def test_max_documents_is_exact(read, save, tally, most):
    assert read(save("a.xml", dump_of(30)), max_documents=most) == sentences(most)
    assert tally.documents == most


POSTS = rows(
    "posts",
    {"Title": "Why is it slow?", "Body": "<p>I ran this loop.</p><pre><code>x += 1</code></pre>"},
    {"Body": "<p>Use a <a href='https://example.org'>faster</a> loop &amp; wait.</p>"},
).replace("wait", "wait&#x1B;")


def test_stack_exchange_posts(read, save, tally):
    expected = ["Why is it slow?", "I ran this loop.", "Use a faster loop & wait."]
    assert read(save("Posts.xml", POSTS)) == expected
    assert (tally.documents, tally.notes) == (2, [])


def test_keep_code(read, save):
    assert "\tx += 1" in read(save("Posts.xml", POSTS), keep_code=True)


def test_stack_exchange_comments_lose_their_markdown_and_addressee(read, save):
    comments = rows("comments", {"Text": "@ada: That is *not* [the rule](https://example.org)."})
    assert read(save("Comments.xml", comments)) == ["That is not the rule."]


def test_cut_off_posts(read, save, tally):
    assert read(save("Posts.xml", POSTS[: POSTS.index("faster")]))[-1] == "I ran this loop."
    assert (len(tally.notes), tally.dropped) == (1, {})


@pytest.mark.parametrize(
    "holed",
    [
        "The park has an area of in the north.",
        "The park has an area of .",
        "The bridge weighs about.",
        "The trail is long and well marked.",
        "It lies approximately north of the town.",
        "At, it is the highest hill.",
        "About of the line is in tunnels.",
        "The area is formula_3 for a circle.",
    ],
)
def test_wikiextractor_text_loses_its_holed_sentences(read, save, holed):
    text = f"Moss Park (; ) is a park. {holed} It has at least one pond."
    article = f'<doc id="1" title="Moss Park">\nMoss Park\n\nEarly history.\n{text}\n</doc>\n'
    assert read(save("wiki_00", article)) == ["Moss Park is a park.", "It has at least one pond."]


def test_wikiextractor_json(read, save):
    text = "History.\nMoss Park is a park. It has an area of in all."
    record = {"id": "1", "url": "https://example.org/wiki?curid=1", "title": "Moss", "text": text}
    assert read(save("wiki_00", json.dumps(record))) == ["Moss Park is a park."]


def book(**extra):
    package = """<package xmlns="http://www.idpf.org/2007/opf"><manifest>
        <item id="a" href="z%20one.xhtml"/><item id="b" href="a.xhtml"/>
        <item id="n" href="nav.xhtml" properties="nav"/></manifest>
        <spine><itemref idref="n"/><itemref idref="a"/><itemref idref="b"/></spine></package>"""
    return {
        "META-INF/container.xml": '<container><rootfile full-path="b/p.opf"/></container>',
        "b/p.opf": package,
        "b/nav.xhtml": "<p>These are the contents.</p>",
        "b/a.xhtml": "<p>Then it ended.</p>",
        "b/z one.xhtml": "<h1>The Start.</h1><p>First it <i>began</i>.</p>",
    } | extra


def test_epub_is_read_in_the_order_of_its_spine(read, save, tally):
    assert read(save("a.epub", zipped(book()))) == ["First it began.", "Then it ended."]
    assert tally.documents == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"b/p.opf": "<package"}, "is damaged"),
        ({"META-INF/encryption.xml": '<CipherReference URI="b/a.xhtml"/>'}, "DRM"),
    ],
)
def test_an_unreadable_epub_says_why(read, save, change, cause):
    with pytest.raises(SourceError, match=cause):
        read(save("a.epub", zipped(book(**change))))
