import gc
import json
import pickle
import re
import weakref
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import burble
from burble.errors import OptionError
from burble.model.vocabulary import START, UNKNOWN
from burble.predict import contrast, predict, predict_blend, prepare
from burble.predict.mixture import predictor_for
from burble.predict.ranking import Table, likeliest
from burble.predict.slips import corrections
from burble.predict.spellings import Spellings
from burble.text import is_word, tokenize

LETTERS = st.sampled_from("abcdefghijkl")


def test_a_word_names_the_longest_context_that_it_has_followed(model):
    best = model.predict("Zebras Wall Street ")[0]
    assert (best, best.context) == ("Journal", ("Wall", "Street"))


@pytest.mark.parametrize("text", ["My ", "Wall Street ", "We must "])
def test_a_texts_first_sentence_is_like_any_other(model, text):
    first, later = model.predict(text), model.predict(f"Hello. {text}")
    assert first == later
    assert first[0].probability == pytest.approx(later[0].probability, rel=0.01)


@pytest.mark.parametrize("prefix", ["", "s", "bo"])
@pytest.mark.parametrize("text", ["We must keep", "She said that the", "Of zebras and"])
def test_suggestions_are_the_models_own_likeliest_words(model, text, prefix):
    vocabulary, ngrams = model.tables.vocabulary, model.tables.ngrams
    context = ngrams.context([START, *vocabulary.encode(tokenize(text, finished=False))])
    everything = Counter()
    for index, word in enumerate(vocabulary.words):
        if index > UNKNOWN and is_word(word) and word.lower().startswith(prefix):
            everything[word.lower()] += ngrams.probability(context, index)
    found = model.predict(f"{text} {prefix}", 10)
    best = [probability for _, probability in everything.most_common(10)]
    assert [word.probability for word in found] == pytest.approx(best)
    assert [everything[word.lower()] for word in found] == pytest.approx(best)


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


@pytest.fixture(scope="module")
def names():
    named = [f"The United States ship {number} left the White House." for number in range(9)]
    plain = [f"We {did} united in a white house on the stairs." for did in ("ate", "sat", "stood")]
    return burble.train(" ".join([*named, *plain, "United we stand.", "He states it."]))


@pytest.mark.parametrize(
    "text",
    ["the united sta", "united ", "we left the white ", "on the s", "in a whiet", "we saw it. we "],
)
def test_capitals_do_not_change_the_ranking(names, text):
    def ranking(typed):
        return [(word.lower(), word.probability) for word in names.predict(typed, 5)]

    assert ranking(text)
    assert ranking(text) == ranking(text.upper()) == ranking(text.title())


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("the united sta", "States"),
        ("The United Sta", "States"),
        ("The United sta", "states"),
        ("THE UNITED STA", "STATES"),
        ("THE UNITED ", "STATES"),
        ("They left the white ", "House"),
        ("They sat in a white ", "house"),
        ("They sat in a Whiet", "White"),
    ],
)
def test_a_word_is_shown_in_the_case_that_suits(names, text, shown):
    assert names.predict(text)[0] == shown


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("We saw teh", "We saw the "),
        ("Hte", "The "),
        ("I dont", "I don't "),
        ("Bring the lantren", "Bring the lantern "),
        ("Bring the lnat", "Bring the lantern "),
        ("Bring the antern", "Bring the lantern "),
        ("Bring the lanntern", "Bring the lantern "),
        ("Bring the kantern", "Bring the lantern "),
        ("Bring the lamtren", "Bring the lantern "),
        ("BRING THE LNTRN", "BRING THE LANTERN "),
        ("She opened a cafe", "She opened a café "),
        ("We met Quentin. I like Qeunt", "We met Quentin. I like Quentin "),
    ],
)
def test_a_slip_is_replaced(model, text, accepted):
    assert model.predict(text)[0].text == accepted


def test_context_decides_between_corrections_and_completions():
    days = [
        f"We came from {day}. They wore a hat {day}. It was very hot {day}." for day in range(99)
    ]
    voice = burble.train(" ".join([*days, "A formal."]))
    assert voice.predict("They wore a hxt")[0] == "hat"
    assert voice.predict("It was very hxt")[0] == "hot"
    assert voice.predict("We came form") == ["from", "formal"]
    assert voice.predict("A form")[0] == "formal"


def test_numbers_and_far_words_are_not_mended(model):
    assert model.predict("He sailed in 1978") == []
    assert model.predict("Bring the lxmtren") == []


def one_edit_from(word):
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        yield from (head + letter + rest for letter in "abc" for rest in (tail, tail[1:]))


@settings(derandomize=True, deadline=None)
@given(st.sets(st.text("abc", min_size=1, max_size=7)), st.text("abc", min_size=3, max_size=6))
def test_the_search_for_slips_agrees_with_trying_every_edit(words, typed):
    def beginning(stems):
        return {word for word in words if word.startswith(tuple(stems))}

    once = set(one_edit_from(typed))
    assert corrections(Spellings(words), typed, 1).keys() == beginning(once) - beginning([typed])
    twice = {stem for edited in once for stem in one_edit_from(edited)}
    assert corrections(Spellings(words), typed, 2).keys() <= beginning(twice)


@pytest.mark.parametrize("budget", [None, 6000])
@pytest.mark.parametrize(
    "text", ["", "We must ", "on the wall ", "I met Xu. I met ", "The boats came. The baot"]
)
def test_the_probability_can_be_worked_out_from_the_counts(prose, budget, text):
    words = burble.train(prose, budget=budget).predict(text, 5)
    assert words
    for word in json.loads(json.dumps([word.to_dict() for word in words])):
        total = sum(term["share"] * term["mass"] / term["whole"] for term in word["counts"])
        assert total == pytest.approx(word["probability"], rel=1e-9)


def test_the_counts_are_the_texts_and_each_rest_goes_to_the_shorter_context():
    voice = burble.train("We saw red fish. They saw red fish. I saw red meat. A red hat.", order=3)
    terms = voice.predict("You saw red ")[0].counts
    assert [(term.context, term.count, term.total) for term in terms[:3]] == [
        (("saw", "red"), 2, 3),
        (("red",), 2, 4),
        ((), 2, 24),  # 15 words, 4 periods, 4 ends, and 1 for the unknown word
    ]
    assert terms[0].share == 1
    for longer, shorter in pairwise(terms):
        assert shorter.share == pytest.approx(longer.share * longer.rest / longer.whole)


def test_a_recent_word_beats_an_older_one(model):
    filler = "The boats came home. " * 30
    assert model.predict(f"Oh Xavier. {filler}Oh Xena. I like X")[0] == "Xena"
    assert model.predict(f"Oh Xena. {filler}Oh Xavier. I like X")[0] == "Xavier"


def test_words_of_earlier_sentences_are_offered_even_if_the_model_lacks_them(model):
    assert model.predict("We met Quentin Xu. I like Que")[0] == "Quentin"
    assert "Xu" in model.predict("We met Quentin Xu. I like Quentin ")
    assert "Quentin" not in model.predict("I like Que")


def test_blocked_words_are_not_offered():
    voice = burble.train("The wop sat down. The wolf sat up. The worm sat still.", block=["worm"])
    assert voice.predict("The wo") == voice.predict("The wolp") == ["wolf"]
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


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_prediction_survives_pickling(model, protocol):
    word = model.predict("We ")[0]
    assert pickle.loads(pickle.dumps(word, protocol)).to_dict() == word.to_dict()


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("The lan|", "The lantern |"),
        ("The lan|\nNext", "The lantern |\nNext"),
        ("The lan| went", "The lantern| went"),
        ("The lan|, and", "The lantern|, and"),
        ("(The lan|)", "(The lantern|)"),
        ('"The lan|"', '"The lantern|"'),
        ('The lan|"Hope"', 'The lantern| "Hope"'),
        ("The lan|tern went", "The lantern| went"),
        ("The lan|tren.", "The lantern|."),
        ("The lan|tern", "The lantern |"),
        ("The lan|tern's wick", "The lantern|'s wick"),
        ("The lan|tern-lit shed", "The lantern|-lit shed"),
        ("The lan|boats", "The lantern| boats"),
        ("A wel|l-made boat", "A well-made| boat"),
        ("I don|’t go", "I don't| go"),
        ("Wall Street |boats", "Wall Street Journal| boats"),
        ("Wall Street |, and", "Wall Street Journal|, and"),
    ],
)
def test_a_word_joins_the_text_after_the_caret(model, text, accepted):
    before, _, after = text.partition("|")
    word = predict(model.tables, before, after=after)[0]
    edit = word.edit
    assert f"{edit.before}|{edit.added}{after.removeprefix(edit.removed)}" == accepted
    assert word.text == model.predict(before)[0].text


@pytest.mark.parametrize(
    ("text", "joining", "apart"),
    [
        (
            "The lan",
            [",", "'s ", "’ll", "' ", "-lit", "--", ": "],
            ["a", "(", "'so", "- ", ":)", '"'],
        ),
        ('"The lan', ['"', "”"], ["“"]),
        ('"Go." The lan', ["”"], ['"']),
    ],
)
def test_only_some_things_follow_a_word_without_a_space(model, text, joining, apart):
    joins = model.predict(text)[0].edit.joins
    assert [typed for typed in joining + apart if re.match(joins, typed)] == joining


@pytest.mark.parametrize("text", ["We saw the ", "We saw the p", "It rained. Then the s"])
def test_a_blend_ranks_by_the_mean_of_its_voices(model, other_model, text):
    mean = Counter()
    for voice, share in ((model, 0.25), (other_model, 0.75)):
        for word in voice.predict(text, 10_000):
            mean[word.lower()] += share * word.probability
    found = predict_blend([(model.tables, 1), (other_model.tables, 3)], text, 5)
    assert [word.lower() for word in found] == [word for word, _ in mean.most_common(5)]
    for word in found:
        assert word.probability == pytest.approx(mean[word.lower()])
        assert {term.voice for term in word.counts} == {0, 1}
        total = sum(term.share * term.mass / term.whole for term in word.counts)
        assert total == pytest.approx(word.probability)


def test_a_voice_without_a_share_has_no_say(model, other_model):
    assert predict_blend([(model.tables, 1), (other_model.tables, 1)], "The lant") == ["lantern"]
    assert "lantern" not in predict_blend([(model.tables, 0), (other_model.tables, 1)], "The lant")


@pytest.mark.parametrize("shares", [[], [0], [1, -1], [float("nan")]])
def test_senseless_shares_are_refused(model, shares):
    with pytest.raises(OptionError):
        predict_blend([(model.tables, share) for share in shares], "We ")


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
