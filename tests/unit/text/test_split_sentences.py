import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from burble.text import split_sentences

# A bar marks each boundary.
CASES = [
    "The tide turned.|Did anyone notice?|Nobody did!",
    "We met in 's-Gravenhage.|It rained.|We left.",
    "Dr. Moss met Mrs. Hale at St. Agnes.|They talked.",
    "J. R. Hale wrote it.|Ada M. Moss read it.",
    "So did I.|Then we left.",
    "He fought in World War I.|Peace came late.",
    "She moved to the U.K.|Her brother joined the U.S. Navy.",
    "At 6 a.m. Mr. Hale rose.|He slept at 9 p.m.|Then it rained.",
    "Bring rope, nails, etc.|Tools are provided.",
    "Use a hard wood, e.g. Oak, or see fig. 3 on p. 12.",
    "The answer was no.|Nobody argued.",
    "It costs $4.50.|That is 2.5 times more.",
    '"I am tired.|Let us go home."|We went.',
    '"Are you sure?" she asked.|"Quite!" Ada replied.|It was late.',
    "'Stop!'|The cart stopped.",
    "The mill (built in 1820. It burned twice) still stands.|(Go early.|It is busy.)",
    "Alas! the boat was gone.|Oh! how we wept.",
    "is it far?|no.|it is near",
    "I waited...|Nobody came... and I left.",
    "It was . . . well, who can say?",
    "It rained.|Then Node.js broke.",
    "1. Boil the water|2. Warm the pot",
    "That was fun! :)|Come again.",
    "Yours truly|__________|Sent from a boat",
    "Dear Mr. Hale,|Your boat is ready.",
    "(Singing)|The tide is high.",
    "Mr. B---- was out.",
]


@pytest.mark.parametrize("case", CASES)
def test_boundaries(case):
    assert split_sentences(case.replace("|", " ")) == case.split("|")


def test_a_missing_space_after_a_period():
    assert split_sentences("It rained.The dog hid.") == ["It rained.", "The dog hid."]


def test_nothing_gives_no_sentence():
    assert split_sentences(" \n ") == []


def test_numbers_in_brackets_after_a_period():
    text = "It rose.[11 222 333 444 555 666 777 888 999 101 202 303] then fell"
    assert split_sentences(text) == [text]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*".?!…\"'()[] \n", "The", "a", "I", "U.S", "1", "Mr", " . "])))
def test_only_space_is_lost(pieces):
    text = "".join(pieces)
    sentences = split_sentences(text)
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
