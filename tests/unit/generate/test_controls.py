import re
from dataclasses import replace
from itertools import product
from statistics import mean

import pytest

import burble
from burble.text import is_word, split_sentences, tokenize

STYLES = ["fluent", "classic", "greedy"]


def words(text):
    return [token.lower() for token in tokenize(text) if is_word(token)]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "start",
    [
        "My cat",
        "she",
        "holmes",
        "purple zebras never juggle quantum marmalade under frozen bicycles",
        "WE  MUST",
        "It rained. Then we",
        "That was all.",
        "Ça va, café…",
    ],
)
def test_a_start_is_kept_as_typed_and_continued(model, start, style):
    sentence = model.generate(start=start, style=style, seed=1)
    assert sentence.startswith(start)
    assert len(words(sentence)) > len(words(start))
    assert "".join(token.before + token.text for token in sentence.tokens) == sentence


@pytest.mark.parametrize(
    ("start", "closer"),
    [('"We', '"'), ("“We", "”"), ('She said, "', '"'), ('"I am tired.', '"'), ("It (the", ")")],
)
def test_what_a_start_opens_is_closed(model, start, closer):
    for sentence in model.batch(10, start=start, seed=1):
        assert sentence.removeprefix(start).count(closer) % 2 == 1


def test_a_start_cannot_carry_control_characters(model):
    assert model.generate(start="We\nmust\x1b[2J", seed=1).isprintable()


def test_every_control_at_once(model):
    asked = {"start": "We", "contain": ["LANTERN", "the harbour"], "end": "door!"}
    for text in model.batch(20, **asked, min_words=12, max_words=12, max_chars=80, seed=1):
        assert re.fullmatch(
            r"We(?=.*\blantern\b)(?=.*\bthe harbour\b).* door!", text, re.IGNORECASE
        )
        assert len(text.split()) == 12
        assert len(text) <= 80


def test_every_word_can_be_contained_and_ended_on(model):
    for seed, word in enumerate(filter(is_word, model.tables.vocabulary.words[3::7])):
        assert word.lower() in words(model.generate(contain=word, seed=seed))
        assert words(model.generate(end=word, seed=seed))[-1].rstrip(".") == word.lower().rstrip(
            "."
        )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"contain": "door", "block": ["door"]}, "is blocked"),
        ({"start": "We must go now", "max_words": 3}, "max_words 3.*4 words"),
        ({"start": "We must", "end": "the door", "max_words": 3}, 'max_words 3.*end "the door"'),
        ({"contain": "lantern", "max_chars": 6}, 'max_chars.*contain "lantern"'),
        ({"min_words": 30, "max_chars": 40}, "max_chars and min_words 30"),
        ({"contain": "(door"}, "no partner"),
        ({"block": [".", "?", "!"]}, "blocked words aside"),
    ],
)
def test_what_cannot_be_met_is_named(model, options, message):
    with pytest.raises(burble.ConstraintError, match=message):
        model.generate(**options)


@pytest.mark.parametrize(
    "options",
    [
        {"stlye": "fluent"},
        {"style": "purple"},
        {"min_words": 9, "max_words": 8},
        {"temperature": float("nan")},
        {"seed": "7"},
        {"max_chars": 0},
        {"contain": ["a", "b", "c", "d"]},
        {"start": 5},
        {"replace": "x"},
        {"sentences": 10**6},
        {"swap": -1},
        {"swap": "1"},
        {"swap": 0, "style": "classic"},
    ],
)
def test_senseless_options_are_refused(model, options):
    with pytest.raises(burble.OptionError):
        model.generate(**options)


def test_cold_sentences_are_likelier_than_hot_ones(model):
    def likelihood(temperature):
        sentences = [model.generate(seed=seed, temperature=temperature) for seed in range(20)]
        return mean(token.probability for sentence in sentences for token in sentence.tokens)

    assert likelihood(0.3) > likelihood(1.5)


@pytest.mark.parametrize("has_phrases", [True, False])
def test_a_paragraph_keeps_to_a_topic_without_forcing_a_word(toy, has_phrases):
    model = toy if has_phrases else burble.Model(replace(toy.tables, phrases=None))

    def taken_up(start):
        paragraphs = [
            split_sentences(text) for text in model.batch(60, start=start, sentences=2, seed=1)
        ]
        assert set(map(len, paragraphs)) == {2}
        return mean("weaver" in words(second) for _, second in paragraphs)

    assert 1 > taken_up("The weaver is old.") > 2 * taken_up("The gull is old.")


def test_a_paragraph_says_nothing_twice(model):
    for text in model.batch(10, sentences=5, seed=1):
        patterns = [phrase.pattern for phrase in text.phrases if phrase.parent is None]
        assert len(set(patterns)) == len(patterns)


def test_max_chars_holds_for_a_whole_paragraph(model):
    assert all(len(text) <= 140 for text in model.batch(10, sentences=3, max_chars=140, seed=1))


def test_blends_go_by_share_not_by_size(toy):
    parts = ("Ten Easy Winter More", "soups pies stews tarts buns", "road week party picnic feast")
    lines = [f"{a} {b} for the {c}" for a, b, c in product(*map(str.split, parts))]
    titles = burble.train("\n".join(lines))
    sentences = list(burble.blend([(toy, 1), (titles, 1)]).batch(60, seed=1))
    for voice in (0, 1):
        assert mean(any(token.voice == voice for token in each.tokens) for each in sentences) > 0.4


@pytest.mark.parametrize("share", [0.3, 0.5, 0.7])
def test_a_blend_changes_voice_within_a_sentence(model, other_model, share):
    sentences = burble.blend([(model, 1 - share), (other_model, share)]).batch(60, seed=1)
    voices = [[token.voice for token in sentence.tokens] for sentence in sentences]
    assert mean(voice for each in voices for voice in each) == pytest.approx(share, abs=0.12)
    assert mean(len(set(each)) == 2 for each in voices) > 0.25


def test_a_blend_can_contain_a_word_of_each_voice(model, other_model):
    text = burble.blend([(model, 9), (other_model, 1)]).generate(
        contain=["lantern", "flour"], seed=1
    )
    assert {"lantern", "flour"} <= set(words(text))


@pytest.mark.parametrize("style", STYLES)
def test_blocked_words_stay_out_of_sentences_and_of_their_accounts(model, style):
    for sentence in model.batch(20, style=style, block=["THE"], seed=1):
        offered = [rival.word for token in sentence.tokens for rival in token.candidates]
        assert "the" not in words(sentence) + [word.lower() for word in offered]
