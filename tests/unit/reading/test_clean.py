import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from burble.reading import HOLE, Code, Item, Tally, clean
from burble.text import PAIRS, tokenize


def cleaned(*paragraphs, **options):
    return list(clean(paragraphs, Tally(), **options))


# A bar separates the sentences that come out.
MENDED = {
    '"Hi there," she said. "Go away," he said.': '"Hi there," she said.|"Go away," he said.',
    '"I am tired. Let us go home."': '"I am tired."|"Let us go home."',
    "“It is late,” he said. “We go. We must. Come.”": (
        '"It is late," he said.|"We go."|We must.|"Come."'
    ),
    "'The dogs' bowls are empty. Fill 'em,' she said.": (
        "'The dogs' bowls are empty.'|'Fill 'em,' she said."
    ),
    "\"He cried, 'Stop. Come back.' I ran.\"": "\"He cried, 'Stop.'\"|'Come back.'|\"I ran.\"",
    '"This speech goes on. It is long.': "This speech goes on.|It is long.",
    '"Well," said he, "it goes on.': '"Well," said he, "it goes on."',
    "`Come in,' she said. ``Not yet,'' said I.": "'Come in,' she said.|\"Not yet,\" said I.",
    "(It was dark. We left.)": "It was dark.|We left.",
    f"Ada Moss ({HOLE}; born (in {HOLE}) 1901) was a surveyor.": "Ada Moss was a surveyor.",
    "Ada Moss (; ) drew maps () of Kent (now lost).": "Ada Moss drew maps of Kent (now lost).",
    f"It ended. {HOLE} was built. It fell.": "It ended.|It fell.",
    "The lake covers , at most. It is cold.": "It is cold.",
    "Well , we went home . Did you ?": "Well, we went home.|Did you?",
    "It opened.[1][2] It closed[citation needed] in May.": "It opened.|It closed in May.",
    "We will win. (Applause.) We must [laughter] try. [Exit Ada]": "We will win.|We must try.",
    "We will win. [Applause]. So... we try.": "We will win.|So... we try.",
    "[T]he king [of Spain] came.": "The king [of Spain] came.",
    "THE CHAIR: Sit down. ADA: No, thanks.": "Sit down.|No, thanks.",
    "• Bring a coat.": "Bring a coat.",
    "That was fun :) See you soon ;-).": "That was fun.|See you soon.",
    "He came -- late--and left . . . slowly..": "He came—late—and left... slowly.",
    "Use the --force option.": "Use the --force option.",
    "The\xa0cafe\u0301 is\tof\xadten\u200b ﬁne.": "The café is often fine.",
    "The \x1b[31mred\x1b[0m\x07 cat\x00 \x1b]0;title\x07\u202esat.": "The red cat sat.",
    "It is defined thus. where it holds. iPhones ring.": "It is defined thus.|iPhones ring.",
    "What a night! we are saved.": "What a night!|We are saved.",
    "Salt &amp; pepper is&#10;&quot;fine&quot;.": 'Salt & pepper is "fine".',
    "FOREIGN TRADE The ports are busy.Ships wait.": "The ports are busy.|Ships wait.",
    "â€œItâ€™s the cafÃ©.â€\x9d": '"It\'s the café."',
    f"Ada (({HOLE}); born 1900) drew it (({HOLE})).": "Ada drew it.",
    "it rained. we left.": "it rained.|we left.",
}


@pytest.mark.parametrize(("paragraph", "sentences"), MENDED.items())
def test_mending(paragraph, sentences):
    assert cleaned(paragraph) == sentences.split("|")


@pytest.mark.parametrize(
    ("paragraph", "reason"),
    [
        ("CHAPTER IV. The Long Road Home", "heading"),
        ("The Road to the Sea.", "heading"),
        ("There are three kinds:", "fragment"),
        ("* * * * *", "fragment"),
        (f"The trail is {HOLE} long.", "lost words"),
        ('It opened in May.<ref name="a"/>', "markup"),
        ("It holds if formula_3 is odd.", "markup"),
        ("The caf\ufffd is shut.", "garbled"),
        ("It is â€ shut.", "garbled"),
        ("A lone \ud800 surrogate.", "garbled"),
        ("It rose (by half and fell.", "unpaired"),
        ('A 12" record spun.', "unpaired"),
        ("It went on " + "and on " * 200 + "again.", "too long"),
        ("Write to ada@example.org today.", "private"),
    ],
)
def test_what_is_dropped_is_counted_by_reason(paragraph, reason):
    tally = Tally()
    assert list(clean([paragraph], tally)) == []
    assert (tally.kept, tally.dropped) == (0, {reason: 1})


def test_the_rest_of_an_interrupted_sentence_is_a_fragment():
    assert cleaned("It is short. Its area is", "where r is the radius.") == ["It is short."]


def test_items_need_no_end_mark():
    assert cleaned(Item("The Road to the Sea"), Item("see you")) == [
        "The Road to the Sea",
        "see you",
    ]


def test_code_is_kept_as_it_is_unless_private():
    assert cleaned(Code("if (a || b) { i--; }"), Code('to = "ada@example.org"')) == [
        "\tif (a || b) { i--; }"
    ]


def test_private_sentences_can_be_kept():
    text = "See https://example.org/a today."
    assert cleaned(text, keep_private=True) == [text]


PIECES = [*"\"'“”‘’()[].,?!—`\n\x1b", " ", " ", " ", ". ", "The", "dogs", "tis", "go", "5", HOLE]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_every_sentence_is_one_printable_line_with_nested_pairs(text):
    for sentence in cleaned(text, Item(text)):
        assert sentence.isprintable()
        assert HOLE not in sentence
        awaited = []
        for token in tokenize(sentence):
            if token in PAIRS:
                awaited.append(PAIRS[token])
            elif token in PAIRS.values():
                assert awaited[-1:] == [token]
                awaited.pop()
        assert not awaited
