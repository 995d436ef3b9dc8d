import pickle

import pytest

from burble.errors import SourceError
from burble.reading import Code, Item, Tally, batches, read_texts
from burble.reading.decoding import encoding_of

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))


def read(*texts):
    tally = Tally()
    return "".join(read_texts(texts, tally)).splitlines(), tally


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    ["The café was shut.", "“It’s £5 — or €6,” he said.", "Plain words. " * 20_000 + "Naïve™."],
    ids=["accent", "marks", "late"],
)
def test_decoding(text, encoding):
    data = text.encode(encoding)
    assert data.decode(encoding_of(data)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Her aunt’s café didn’t open. “It’s only resting,” she said.", "mac-roman"),
        ('<meta charset="windows-1250"><p>We walked to Białystok.', "cp1250"),
        ('<meta charset="iso-8859-2"><p>We walked to Świnoujście.', "iso8859-2"),
        ('<meta charset="koi8-r"><p>The sign said привет to us.', "koi8-r"),
    ],
)
def test_other_encodings_read_as_utf8_does(text, encoding):
    assert read(("a", text.encode(encoding)))[0] == read(("a", text))[0]


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("Wrocław", "cp1250"),
        ("Łódź", "cp1250"),
        ("Wąsy", "cp1250"),
        ("café", "mac-roman"),
        ("naïve", "mac-roman"),
    ],
)
def test_a_word_in_a_wrongly_guessed_encoding_is_dropped(word, encoding):
    kept, tally = read(
        ("", f"We like {word.encode(encoding).decode('cp1252', 'replace')} a lot. It rained.")
    )
    assert (kept, tally.dropped) == (["It rained."], {"garbled": 1})


def test_sound_accents_and_signs_are_not_taken_for_garbled():
    text = "Škoda paid £5 for 3 m³ of café crème in São Paulo, said McÉvoy to Žižek."
    assert read(("", text))[0] == [text]


def test_the_encoding_is_told_once_for_a_file(monkeypatch):
    calls = []
    monkeypatch.setattr("burble.reading.stream.BLOCK_SIZE", 100)
    monkeypatch.setattr(
        "chardet.detect", lambda data, **_: calls.append(1) or {"encoding": "cp1252"}
    )
    text = "".join(f"The café had {n} seats.\n\n" for n in range(40))
    assert (len(read(("a.txt", text.encode("cp1252")))[0]), len(calls)) == (40, 1)


def test_a_file_cut_inside_a_character_loses_only_its_last_sentence():
    assert read(("a.txt", "The café was shut. It’".encode()[:-1]))[0] == ["The café was shut."]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(PNG, "binary"), (b"", "empty"), (" \n", "empty"), ("1 2 3", "No sentence")],
)
def test_a_useless_file_is_an_error_that_names_it(content, cause):
    with pytest.raises(SourceError, match=cause) as error:
        read(("notes.txt", content))
    assert "notes.txt" in str(error.value)


def test_among_others_it_is_skipped_and_counted():
    kept, tally = read(("a.png", PNG), ("b.txt", "It rained. It rained."), ("c.txt", "It rained."))
    assert kept == ["It rained."]
    assert (
        tally.summary() == "2 documents, 1 sentence kept, 2 dropped (2 duplicate), 1 file skipped"
    )


def test_sentences_that_differ_only_in_numbers_are_capped():
    text = " ".join(f"The population was {n * 37:,} at the last census." for n in range(80))
    kept, tally = read(("", text))
    assert (len(kept), tally.kept, tally.dropped) == (50, 50, {"boilerplate": 30})


def test_tallies_merge():
    _, tally = read(("a.png", PNG), ("b.txt", "It rained. It rained."))
    tally.merge(pickle.loads(pickle.dumps(tally)))
    assert (
        tally.summary() == "2 documents, 2 sentences kept, 2 dropped (2 duplicate), 2 files skipped"
    )


def test_kinds_of_paragraph_survive_the_way_to_a_worker():
    assert list(map(type, pickle.loads(pickle.dumps([Item("a"), Code("b")])))) == [Item, Code]


def test_batches_are_bounded_and_hold_whole_lines():
    made = list(batches(["x" * 999] * 3000))
    assert len(made) == 3
    assert "".join(made) == ("x" * 999 + "\n") * 3000


def test_one_stray_byte_does_not_spoil_a_file():
    content = "“It’s shut,” she said. ".encode() + "The café is open.".encode("cp1252")
    assert read(("a.txt", content))[0] == ['"It\'s shut," she said.', "The café is open."]


def test_a_book_on_one_line_loses_nothing():
    sentences = [f"Mr. Hale counted {n} boats." for n in range(20_000)]
    assert read(("a.txt", " ".join(sentences)))[0] == sentences


@pytest.mark.parametrize("unit", ["a", "a.", '"', "(", "[1", "' ", ". ", "1-", "_a "])
def test_a_huge_line_without_sentences_is_refused(unit):
    with pytest.raises(SourceError, match="too long"):
        read(("a.txt", unit * 300_000))
