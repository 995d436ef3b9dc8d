import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from burble.text import SENTENCE_BREAK, chunks, is_word, join, layout, split_chunk, tokenize

CASES = {
    'He said "go" and left.': "He said “ go ” and left .",
    "Dr. J. Hale of the U.S. Navy, Jr.'s friend, came.": (
        "Dr. J. Hale of the U.S. Navy , Jr.'s friend , came ."
    ),
    "It cost $1,200.50, or 3%, at 10:30 in 1990–95.": (
        "It cost $1,200.50 , or 3% , at 10:30 in 1990–95 ."
    ),
    "O'Neil's well-known café isn't AT&T's.": "O'Neil's well-known café isn't AT&T's .",
    "She lives in the U.S.": "She lives in the U.S. .",
    'He said "in the U.S."': "He said “ in the U.S. . ”",
    "So am I.": "So am I .",
    "Item no. 5 got a no.": "Item no. 5 got a no .",
    "'Tis the dogs' day in the '90s.": "'Tis the dogs' day in the '90s .",
    "'The dogs' bowls are goin' out,' she said.": "‘ The dogs' bowls are goin' out , ’ she said .",
    "He called it 'progress' once.": "He called it ‘ progress ’ once .",
    "'Get out of my 'ouse!'": "‘ Get out of my 'ouse ! ’",
    "'Cause and effect,' he said.": "‘ Cause and effect , ’ he said .",
    "We sailed to 'Frisco.": "We sailed to 'Frisco .",
    "\"'Run!' he cried.\"": "“ ‘ Run ! ’ he cried . ”",
    '"But I—" she began—"I can\'t."': "“ But I — ” she began — “ I can't . ”",
    "Wait... what?!": "Wait ... what ? !",
    '"...and so on..."': "“ ... and so on ... . ”",
    "My friend(s) came (at last).": "My friend(s) came ( at last ) .",
    'It is "Dune"-like, and "Dune"\'s best.': "It is “ Dune ” -like , and “ Dune ” 's best .",
    "No end mark": "No end mark",
}


@pytest.mark.parametrize(("sentence", "tokens"), CASES.items())
def test_tokens(sentence, tokens):
    assert tokenize(sentence) == tokens.split()


@pytest.mark.parametrize("sentence", CASES)
def test_joining_gives_the_sentence_back(sentence):
    assert join(tokenize(sentence)) == sentence


def test_curly_and_straight_marks_give_the_same_tokens():
    assert tokenize("“It’s ‘odd’…”") == tokenize("\"It's 'odd'...\"")


def test_an_unfinished_sentence_gains_no_period():
    assert tokenize("in the U.S.", finished=False) == ["in", "the", "U.S."]
    assert tokenize('She said "we', finished=False) == ["She", "said", "“", "we"]


def test_a_batch_gives_each_sentence_its_own_tokens():
    batch = [token for chunk in chunks("\n".join(CASES)) for token in split_chunk(chunk)]
    assert batch == [token for case in CASES for token in (*tokenize(case), SENTENCE_BREAK)]


@pytest.mark.parametrize(
    ("tokens", "text"),
    [("“ the end ”", '"The end"'), ("iPhones ring", "iPhones ring"), ("'tis 1st", "'Tis 1st")],
)
def test_the_first_word_is_capitalised(tokens, text):
    assert join(tokens.split()) == text


def test_layout_has_an_entry_for_every_token():
    assert layout(["see", "Acme", "Inc.", "."]) == [
        ("", "See"),
        (" ", "Acme"),
        (" ", "Inc."),
        ("", ""),
    ]


def test_words_have_a_letter_or_digit():
    assert [is_word(token) for token in ("é", "$5", "U.S.", "_", "...", "")] == [True] * 3 + [
        False
    ] * 3


@settings(derandomize=True, deadline=None)
@given(st.text("ab1 .,:?'\"“”‘’()[]-—…\n\0\1"))
def test_no_letter_is_lost_and_no_token_is_blank(text):
    tokens = tokenize(text)
    assert all(token.isprintable() and token.split() == [token] for token in tokens)
    assert list(filter(str.isalnum, join(tokens).lower())) == list(filter(str.isalnum, text))
