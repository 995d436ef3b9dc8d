import gc
import pickle
import weakref
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import burble
from burble.errors import OptionError
from burble.model.vocabulary import START, UNKNOWN
from burble.predict import contrast, prepare
from burble.predict.mixture import predictor_for
from burble.predict.ranking import Table, likeliest
from burble.text import is_word, tokenize

LETTERS = st.sampled_from("abcdefghijkl")


def test_two_words_of_context_beat_one(model):
    best = model.predict("Wall Street ")[0]
    assert (best, best.context) == ("Journal", ("Wall", "Street"))
    assert model.predict("Street ")[0] != "Journal"


def test_a_bare_phrase_goes_by_frequency_though_one_word_always_precedes_it():
    often = [f"{number} saw the Red Sea Fleet." for number in range(30)]
    varied = [f"We swam {way} Red Sea water." for way in ("in", "by", "past", "near", "under")]
    voice = burble.train(" ".join(often + varied))
    assert voice.predict("Red Sea ")[0] == "Fleet"
    assert voice.predict("We drank Red Sea ")[0] == "water"


@pytest.mark.parametrize("prefix", ["", "s", "bo"])
@pytest.mark.parametrize("text", ["We must keep", "She said that the", "Of zebras and"])
def test_suggestions_are_the_models_own_likeliest_words(model, text, prefix):
    vocabulary, ngrams = model.tables.vocabulary, model.tables.ngrams
    context = ngrams.context([START, *vocabulary.encode(tokenize(text, finished=False))])
    everything = [
        ngrams.probability(context, index)
        for index, word in enumerate(vocabulary.words)
        if index > UNKNOWN and is_word(word) and word.lower().startswith(prefix)
    ]
    found = model.predict(f"{text} {prefix}", 10)
    assert [word.probability for word in found] == pytest.approx(sorted(everything)[::-1][:10])
    for word in found:
        assert word.probability == pytest.approx(ngrams.probability(context, vocabulary.id(word)))


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.lists(LETTERS, max_size=30).map(Counter), max_size=4), st.none() | st.sets(LETTERS)
)
def test_the_threshold_algorithm_agrees_with_scoring_everything(counters, among):
    terms = [
        (share, Table([word for word, _ in counts.most_common()], counts.__getitem__))
        for share, counts in enumerate(counters, 1)
    ]
    scores = {
        word: sum(share * counts[word] for share, counts in enumerate(counters, 1))
        for word in set().union(*counters)
        if among is None or word in among
    }
    found = list(likeliest(terms, among))
    assert dict(found) == scores
    assert [score for _, score in found] == sorted(scores.values(), reverse=True)


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("", "The "),
        ("It rained. ", "It rained. The "),
        ("It rained.", "It rained. The "),
        ("A title\n", "A title\nThe "),
        ("lant", "Lantern "),
        ("Bring the lant", "Bring the lantern "),
        ("Bring the Lant", "Bring the Lantern "),
        ("BRING THE LANT", "BRING THE LANTERN "),
        ("the wall street jo", "the wall street Journal "),
        ("Ask Mr. ", "Ask Mr. Holloway "),
        ("A well-m", "A well-made "),
        ("I don’", "I don't "),
        ("She opened a CAF", "She opened a CAFÉ "),
        ("Dr. Amory opened a cafe\u0301 ", "Dr. Amory opened a cafe\u0301 has "),
        ("He came home with $4", "He came home with $4.50 "),
        ("He sells rope,", "He sells rope, and "),
        ("off the boat shed (", "off the boat shed (the "),
        (
            '"Bring the lantern and shut the door!" Th',
            '"Bring the lantern and shut the door!" The ',
        ),
        ('"Is the ferry late again?" as', '"Is the ferry late again?" asked '),
    ],
)
def test_accepting_a_suggestion_gives_ordinary_text(model, text, accepted):
    assert model.predict(text)[0].to_dict()["text"] == accepted


def test_missing_or_ambiguous_capitals_are_read_in_the_likeliest_way():
    names = [f"United States ship {number} left the White House." for number in range(9)]
    plain = [f"We {did} united in a white house with a door." for did in ("ate", "sat", "stood")]
    voice = burble.train(" ".join([*names, *plain, "United we stand."]))
    assert voice.predict("United ")[0] == "States"
    assert voice.predict("they left the white ")[0] == "House"
    assert voice.predict("They left the white ")[0] == "house"


def test_a_typed_capital_points_to_a_name(model):
    assert model.predict("and then the S")[0][0] == "S"
    assert model.predict("and then the S")[0] in model.tables.vocabulary.words


def test_words_of_earlier_sentences_are_offered_even_if_the_model_lacks_them(model):
    assert model.predict("We met Quentin Xu. I like Que")[0] == "Quentin"
    assert "Xu" in model.predict("We met Quentin Xu. I like Quentin ")
    assert model.predict("I like Que") == []


def test_blocked_words_are_not_offered():
    voice = burble.train("The wop sat down. The wolf sat up. The worm sat still.", block=["worm"])
    assert voice.predict("The wo") == ["wolf"]
    assert voice.predict("The wo", block=["wolf"], default_blocks=False) == ["wop"]
    assert voice.predict("I saw a wop and a worm. The wo", block=["worm"]) == ["wolf"]


@settings(derandomize=True, deadline=None)
@given(st.text(" \n\t.,!?\"'“”’()-_\0\1aeThİß1") | st.text())
def test_any_text_gets_distinct_words_in_falling_order(model, text):
    found = model.predict(text + " ", 5)
    assert len(set(found)) == 5
    assert all(is_word(word) and word.text.startswith(text) for word in found)
    assert sorted(found, key=lambda word: -word.probability) == found
    assert all(map(is_word, model.predict(text)))


def test_only_the_end_of_a_long_text_is_read(model):
    assert model.predict("x" * 5_000_000 + ". The Wall Street ")[0] == "Journal"
    assert model.predict("x" * 5_000_000) == []


def test_a_pretokenized_model_keeps_case_and_splits_on_spaces():
    voice = burble.train("the cat,s sat .\nthe cat,s ran .", pretokenized=True)
    assert voice.predict("")[0] == "the"
    assert voice.predict("the cat,") == ["cat,s"]


def test_a_prediction_survives_pickling(model):
    word = model.predict("We ")[0]
    assert pickle.loads(pickle.dumps(word)).to_dict() == word.to_dict()


@pytest.mark.parametrize("arguments", [("We ", 0), ("We ", "3"), (None, 3), ("We ", 3, None)])
def test_senseless_arguments_are_refused(model, arguments):
    with pytest.raises(OptionError):
        model.predict(*arguments)


def test_the_contrast_is_wall_street_where_the_voice_has_it(model):
    found = contrast(model.tables).to_dict()
    assert (found["short"]["context"], found["long"]["context"]) == (["Street"], ["Wall", "Street"])
    assert found["long"]["candidates"][0]["word"] == "Journal"
    assert found["short"]["candidates"][0]["word"] != "Journal"


def test_another_voice_gets_a_contrast_from_its_own_text(other_model, other_prose):
    found = contrast(other_model.tables, 4)
    assert len(found.after_one) == len(found.after_two) == 4
    assert found.after_one[0][0] != found.after_two[0][0]
    assert " ".join([*found.words, found.after_two[0][0]]).lower() in other_prose.lower()


def test_there_is_no_contrast_where_one_word_tells_all():
    assert contrast(burble.train("Cats chase small mice.").tables) is None


def test_the_indexes_go_with_the_model_without_a_collection(prose):
    voice = burble.train(prose)
    prepare(voice.tables)
    voice.predict("It rained. The b")
    indexes = weakref.ref(predictor_for(voice.tables))
    gc.freeze()  # as the page's worker does
    try:
        del voice
        assert indexes() is None
    finally:
        gc.unfreeze()
