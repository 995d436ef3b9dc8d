"""Which words a model learns, in which case, and what it refuses to be asked."""

import pytest
from tests.invented import invent, tables_of

from burble.errors import OptionError, SourceError
from burble.model.vocabulary import END, START, UNKNOWN
from burble.text import tokenize
from burble.training import Settings, train

CASES = """The cat saw the dog in New York.
New laws came with a new mayor and new hope.
New York slept.
"The end is near," said Ann.
Ann said, "Stop the boat."
Stop now, or stop later.
I think I saw it.
Whereupon it rained.
"""


@pytest.mark.parametrize(
    ("beginning", "words"),
    [
        ("The cat", "the cat"),
        ('"The end', "“ the end"),
        ("New laws", "new laws"),
        ("New York", "New York"),
        ("Ann said", "Ann said"),
        ("Stop now", "stop now"),
        ("I think", "I think"),
        ("Whereupon it", "Whereupon it"),
    ],
)
def test_a_first_word_keeps_its_capital_only_if_it_has_one_elsewhere(beginning, words):
    tables = tables_of(CASES, order=5)
    ids = tables.vocabulary.encode(tokenize(beginning, finished=False))
    assert [tables.vocabulary.words[each] for each in ids] == words.split()
    assert tables.ngrams.context([START, *ids]).length == len(ids) + 1  # as it was trained


def test_words_are_found_in_any_case():
    vocabulary = tables_of(CASES).vocabulary
    assert vocabulary.id("york") == vocabulary.find("Paris") == UNKNOWN
    assert vocabulary.words[vocabulary.find("york")] == "York"
    assert vocabulary.words[vocabulary.find("NEW")] == "new"


def test_pretokenized_text_is_left_as_it_is():
    tables = tables_of("The  the\t<unk> </s>\r\n\n \nU.S., the", pretokenized=True)
    assert tables.vocabulary.words[3:] == ["the", "</s>", "<unk>", "The", "U.S.,"]
    assert tables.vocabulary.id("<unk>") > UNKNOWN
    assert (tables.info.sentences, tables.info.tokens) == (2, 6)


def test_control_characters_and_endless_tokens_are_learnt_as_unknown():
    tables = tables_of(f"a \x1b[2J b \0 c {'x' * 201} \ud800", pretokenized=True, title="A\x1b\nB")
    assert tables.vocabulary.words[3:] == ["a", "b", "c"]
    assert tables.ngrams.root.counts[UNKNOWN] == 4
    assert tables.info.title == "A B"


def test_a_blocked_word_leaves_the_tables_in_all_its_forms():
    tables = tables_of(
        "Cats nap.\nA cat's tail is cat-like.\nThe CAT got a catalogue.", block=("cat",)
    )
    assert [word for word in tables.vocabulary.words if "cat" in word.lower()] == ["catalogue"]
    assert tables.data.lower().count(b"cat") == 1
    assert tables.ngrams.context([tables.vocabulary.id("The")]).words == [UNKNOWN]


def test_a_blocked_name_leaves_no_trace_beside_phrase_tables():
    names = ["Mr.Nowak", "@nowak", "#TeamNowak", "nowak_jan", "Nowak2", "Nówak", "No\xadwak", "Ann"]
    text = "".join(
        f"The {who} {did} {name} in the {place}.\n"
        for name in names
        for who in ("man", "woman", "child", "doctor", "teacher")
        for did in ("saw", "met", "found", "helped")
        for place in ("house", "city", "school")
    )
    assert b"wak" in tables_of(text).data
    data = tables_of(text, block=("Nowak",)).data
    assert b'"phrases"' in data
    assert b"Ann" in data
    assert b"wak" not in data.lower()


def test_a_block_that_matches_nothing_is_named_in_a_note():
    def notes(*block):
        settings = Settings(budget=4000, pretokenized=True, block=block)
        trained = train([invent(3000) + "#TeamNowak won\n"], settings)
        return [note for note in trained.notes if "--block" in note]

    assert notes("Nowak", "TeamNowak") == []  # though too rare for the vocabulary
    assert notes("Nowak", "Nowack", "unk") == [
        'Nothing in the text matches --block "Nowack", "unk": check the spelling.'
    ]


def test_a_small_budget_keeps_the_commonest_words_and_says_so():
    text = invent(3000)
    everything = tables_of(text, budget=None, pretokenized=True).vocabulary.words
    trained = train([text], Settings(budget=4000, pretokenized=True))
    kept = tables_of(text, budget=4000, pretokenized=True).vocabulary.words
    assert 50 < len(kept) < len(everything)
    assert kept == everything[: len(kept)]
    assert "counts as unknown" in trained.notes[0]


def test_one_word_makes_a_model_and_a_note():
    assert "can only be repeated" in train(["Hello"], Settings(order=5)).notes[0]
    tables = tables_of("Hello", order=5)
    assert tables.ngrams.context([START, 3]).words == [END]


@pytest.mark.parametrize(
    ("batches", "block"), [([], ()), (["\n \n"], ()), (["cat cats"], ("cat",))]
)
def test_nothing_to_learn_is_an_error(batches, block):
    with pytest.raises(SourceError, match="to learn"):
        train(batches, Settings(block=block))


@pytest.mark.parametrize(
    "wrong",
    [
        {"order": 1},
        {"order": 6},
        {"order": 3.0},
        {"budget": 0},
        {"budget": "3MB"},
        {"title": None},
        {"credit": "x" * 2001},
        {"block": ("two words",)},
        {"pretokenized": "yes"},
    ],
)
def test_senseless_settings_are_refused(wrong):
    with pytest.raises(OptionError):
        Settings(**wrong)
