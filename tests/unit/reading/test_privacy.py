import pytest

from burble.reading import Tally, clean

PRIVATE = [
    "ada.moss+news@example.org",
    "ada (at) example (dot) org",
    "ada at example dot com",
    "https://example.org/a?b=1",
    "www.example.museum",
    "example.com",
    "EXAMPLE.COM",
    "example.museum/visit",
    "(202) 555-0143",
    "202.555.0143",
    "1-800-555-0143",
    "555-0143",
    "Tel.202\u2011555\u20110143x12",
    "2025550143",
    "+44 20 7946 0958",
    "020 7946 0958",
    "07700 900123",
    "01 99 00 12 34",
    "4000 0000 0000 0002",
    "000-12-3456",
    "192.0.2.17",
    "d41d8cd98f00b204e9800998ecf8427e",
    "123e4567-e89b-12d3-a456-426614174000",
    "QWERTYUIOPAS7DFGHJKL",
    "token=aB3dE9fGh1JkL0mNpQ",
    "sk-" + "abcdefgh" * 3,
    "the password: tulip42",
]
PUBLIC = [
    "1914-1918",
    "962-1056",
    "1,234,567,890",
    "$12 000 000",
    "3.14159265358979",
    "2021-03-04",
    "04.03.2021",
    "10:30",
    "Node.js",
    "H2O2 and B52s",
    "mid-19th-century-style",
    "counterrevolutionaries",
    "getElementsByClassName",
    "@ada",
    "a risk-assessment-procedure",
]


@pytest.mark.parametrize("secret", PRIVATE)
def test_only_the_sentence_that_holds_it_is_dropped(secret):
    tally = Tally()
    kept = list(clean([f"It rained. You can try {secret} today. We left."], tally))
    assert kept == ["It rained.", "We left."]
    assert tally.dropped == {"private": 1}


@pytest.mark.parametrize("text", PUBLIC)
def test_ordinary_numbers_and_names_are_kept(text):
    sentence = f"You can try {text} today."
    assert list(clean([sentence], Tally())) == [sentence]
