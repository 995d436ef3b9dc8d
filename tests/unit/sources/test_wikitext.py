import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from burble.reading import Tally, clean
from burble_build.sources.wikitext import article_paragraphs

REST = "The rest of the page is fine."


def sentences(wikitext):
    return list(clean(article_paragraphs(wikitext), Tally()))


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{convert|12|km|mi}}", "12 kilometres"),
        ("{{convert|1|mi|km|0}}", "1 mile"),
        ("{{cvt|5|to|6|m|ft|sp=us}}", "5 to 6 meters"),
        ("{{convert|6|ft|2|in|m}}", "6 feet 2 inches"),
        ("{{convert|1200|ft|m|adj=on}}", "1,200-foot"),
        ("{{convert|9|m|ft|adj=mid|-long}}", "9-metre-long"),
        ("{{convert|-4|C|F}}", "−4 °C"),
        ("{{convert|2|e6sqft}}", "2 million square feet"),
        ("{{convert|30|m3/s}}", "30 cubic metres per second"),
        ("{{formatnum:4200}}", "4,200"),
        ("{{val|1.5|e=6|u=kg}}", "1.5×10⁶ kg"),
        ("{{frac|2|1|4}}", "2 1/4"),
        ("{{frac|3}}", "1/3"),
        ("5{{frac|1|2}}", "5 1/2"),
        ("{{ill|Moon Gate|de|Mondtor}}", "Moon Gate"),
        ("{{ill|de|Moon Gate|Mondtor}}", "Moon Gate"),
        ("{{OldStyleDate|9 May|1801|27 April}}", "9 May 1801"),
        ("{{nihongo|Moon Gate|月門}}", "Moon Gate"),
        ("{{sortname|Ada|Moss}}", "Ada Moss"),
        ("{{lang|fr|[[Pont (Paris)|le pont]]}}", "le pont"),
        ("{{lang-de|link=no|Mondtor}}", "Mondtor"),
        ("{{Nowrap|1={{convert|3|kg}}}}", "3 kilograms"),
        ("{{circa|1900}}", "c. 1900"),
        ("{{as of|2010|5|lc=y}}", "as of May 2010"),
        ("{{birth date|1901|2|03|mf=yes}}", "February 3, 1901"),
        ("{{USS|Heron|AM-10|6}}", "USS Heron"),
        ("{{chem|H|2|O}}", "H₂O"),
        ("''Heron''{{'s}} mast", "Heron's mast"),
        ("''Heron'''s mast", "Heron's mast"),
        ("'''''all''''' [[wheel]]s&nbsp;too", "all wheels too"),
        ("10<sup>6</sup> m<sup>2</sup>", "10⁶ m²"),
        ("[https://example.org/a the site]", "the site"),
        ("<code>ls</code> <span class=x>here</span><!-- <ref> -->", "ls here"),
        ("much{{never heard of it|date=May 2019}}", "much"),
        ("{{clarify span|very much|date=May 2019}}", "very much"),
        ("one <ref>Moss, p. 4.</ref> , two{{sfn|Moss|2001}}", "one, two"),
    ],
)
def test_words_are_rendered(written, shown):
    assert sentences(f"They wrote {written} on it.") == [f"They wrote {shown} on it."]


@pytest.mark.parametrize(
    "lost",
    [
        "{{no such template|7}}",
        "{{no such template|words here|date=May 2019}}",
        "{{convert|12|smoot}}",
        "{{convert|many|km}}",
        "{{convert|12|k\nm}}",
        "{{nowrap|{{unknown}}}}",
        "{{lang|fr}}",
        "<math>\\pi r^2</math>",
        "x<sub>n</sub>",
        "[[File:Glyph.svg|12px]]",
        "[[wikt:thing]]",
        "[https://example.org]",
        "<blink>this</blink>",
        "{{unclosed",
        "&#" + "9" * 5000 + ";",
    ],
    ids=lambda lost: lost[:30],
)
def test_a_sentence_that_lost_words_is_dropped_whole(lost):
    assert sentences(f"It began well. The value is {lost} at most. {REST}") == [
        "It began well.",
        REST,
    ]


@pytest.mark.parametrize(
    "wikitext",
    [
        f"{REST} [[File:Bee.jpg|thumb|200px|A [[bee]] rests. It is [https://example.org calm].]]",
        f"[[Datei:Bee.JPG|mini|Eine Biene ruht.]]{REST}",
        f'{REST}<ref name="a"/><REF>Moss, A. (2001). It is a book.</REF>',
        f"{REST}{{{{unknown note|7}}}}",
        f"{{{{Unknown banner}}}}{REST}",
        f"{{{{Unknown box\n| text = It is a box.\n}}}}\n{REST}",
        f"{{|\n|-\n| A cell.\n{{|\n| Inner.\n|}}\nStill in the cell.\n|}}\n{REST}",
        f"{{|\nThis is a cell.\n{{{{end}}}}\n== Next ==\n{REST}",
        f"== It is a heading. ==\n* An item.\n# An item.\n: Indented.\n Set as code.\n{REST}",
        f"'''A bold heading'''\n{REST}",
        f"<gallery>\nA.jpg\nIt is a caption.\n</gallery>\n__NOTOC__\n{REST}\n[[Category:A. B.]]",
        f"{REST}\n\n== References ==\nMoss, A. The league and its teams. London.",
        f"=== Notes ===\nThis is a note.\n== More ==\n{REST}",
        f"The area is\n:<math>x</math>\nwhere the radius is known. {REST}",
        f"{{{{unknown ship|Heron}}}} sailed in May. {REST}",
        f"{REST} {{{{unknown ship|Heron}}}} sailed in May.",
    ],
)
def test_only_running_prose_is_kept(wikitext):
    assert sentences(wikitext) == [REST]


@pytest.mark.parametrize(
    "gloss", ["({{IPAc-en|m|ɒ|s}}; {{audio|Moss.ogg|listen}})", "{{IPAc-en|m|ɒ|s}}"]
)
def test_a_pronunciation_goes_and_its_sentence_stays(gloss):
    wikitext = f"'''Ada Moss''' {gloss} was an English [[surveying|surveyor]]."
    assert sentences(wikitext) == ["Ada Moss was an English surveyor."]


def test_deep_nesting_is_refused():
    assert article_paragraphs("{{nowrap|" * 100_000 + "deep" + "}}" * 100_000) is None


@pytest.mark.parametrize(
    "opener", ["[[", "[[File:a.jpg|", "<ref>", "<ref ", "<math>", "\n{|", "[//a ", "''a", "<sup>"]
)
def test_unclosed_markup_does_not_stall(opener):
    """In quadratic time, this would take minutes."""
    assert article_paragraphs(f"{REST}\n\n{opener * 100_000}")[0] == REST


PIECES = [
    *("{{", "}}", "[[", "]]", "[", "]", "|", "=", "''", "'''", "\n", "\n\n", " ", "\n{|", "\n|}"),
    *("<ref>", "</ref>", "<ref/>", "<!--", "-->", "<sup>", "</sup>", "<math>", "&amp;", "&#"),
    *("{{convert|", "{{val|", "{{frac|", "{{as of|", "{{chem|", "{{harvtxt|", "File:a.png", "to"),
    *("km", "/", "12", "-", "It was so", ". ", ".", "(", ")"),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_no_markup_survives_any_jumble(pieces):
    for sentence in sentences("".join(pieces)):
        assert not any(mark in sentence for mark in ("{{", "}}", "[[", "]]", "|", "<ref", "''"))
