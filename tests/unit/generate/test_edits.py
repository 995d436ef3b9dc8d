"""`replace` and `swap` change a part of a sentence, and leave the rest and its limits alone."""

import pytest

import burble
from burble.text import is_word
from burble.text.words import SELDOM_LAST


def words(sentence):
    return [token.word for token in sentence.tokens if is_word(token.word)]


def test_any_token_can_be_replaced_by_any_of_its_rivals(model):
    sentence = model.generate(seed=3, min_words=8)
    for index, token in enumerate(sentence.tokens):
        kept = "".join(earlier.before + earlier.text for earlier in sentence.tokens[:index])
        for rival in token.candidates[:3]:
            rewritten = model.generate(seed=3, min_words=8, replace=(index, rival.word))
            assert rewritten.startswith(kept)
            assert rewritten.tokens[index].word.lower() == rival.word.lower()
            assert next(model.write(rewritten.options)) == rewritten


def test_choosing_a_period_ends_the_sentence(model):
    assert model.generate(start='"We must go', seed=1, replace=(3, ".")) == '"We must."'


def test_a_replacement_past_the_end_is_refused(model):
    with pytest.raises(burble.OptionError, match="Cannot replace token 500"):
        model.generate(seed=1, replace=(500, "door"))


@pytest.mark.parametrize("style", ["fluent", "classic", "greedy"])
def test_picking_the_word_that_is_there_changes_nothing(model, style):
    sentence = model.generate(style=style, seed=2)
    for index, token in enumerate(sentence.tokens):
        assert model.generate(style=style, seed=2, replace=(index, token.word)) == sentence


def test_only_the_picked_words_are_given_and_rewrites_follow_one_another(model):
    asked = {"style": "classic", "seed": 2, "min_words": 8}
    first = model.generate(**asked)
    once = model.generate(**asked, replace=(2, "lantern"))
    twice = model.generate(**asked, replace=[(2, "lantern"), (5, "door")])
    assert twice.tokens[:5] == once.tokens[:5]
    assert twice.tokens[:2] == first.tokens[:2]
    assert [token.word for token in twice.tokens if token.given] == ["lantern", "door"]
    assert twice.options.start == ""


@pytest.mark.parametrize("start", ['"', "He said, 'We", "(", "“Well"])
@pytest.mark.parametrize("style", ["fluent", "classic"])
def test_a_rewrite_keeps_open_quotes_as_they_were_shown(model, start, style):
    for seed in range(10):
        tokens = model.generate(style=style, start=start, seed=seed, min_words=8).tokens
        for index in range(1, 7):
            kept = "".join(token.before + token.text for token in tokens[:index])
            rewritten = model.generate(
                style=style, start=start, seed=seed, min_words=8, replace=(index, "not")
            )
            assert rewritten.startswith(kept)
            assert "".join(token.before + token.text for token in rewritten.tokens) == rewritten


def test_an_open_single_quote_is_still_closed_after_a_rewrite(model):
    rewritten = model.generate(start="He said, 'We must go", seed=1, replace=(4, "they"))
    assert rewritten.startswith("He said, 'they")
    assert rewritten.endswith("'")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_words": 6, "replace": (2, ".")}, "min_words 6"),
        ({"contain": "door", "replace": (2, ".")}, "contain"),
        ({"max_words": 4, "replace": (2, "one two three")}, "max_words 4"),
        ({"max_chars": 30, "replace": (2, "x" * 30)}, "max_chars"),
        ({"start": "We ran and hid", "replace": (3, ".")}, 'end on "and"'),
        ({"style": "classic", "min_words": 4, "max_words": 4, "replace": (3, "and")}, '"and"'),
    ],
)
def test_a_rewrite_that_breaks_a_limit_is_refused(model, options, message):
    with pytest.raises(burble.ConstraintError, match=message):
        model.generate(**{"start": "We must", "seed": 1, **options})


def test_every_rival_of_a_classic_word_keeps_to_the_limits(model):
    for seed in range(10):
        asked = {"style": "classic", "seed": seed, "min_words": 5, "max_words": 7}
        for index, token in enumerate(model.generate(**asked).tokens):
            for rival in token.candidates:
                said = words(model.generate(**asked, replace=(index, rival.word)))
                assert 5 <= len(said) <= 7
                assert len(said) < 7 or said[-1].lower() not in SELDOM_LAST


def test_any_rival_or_other_phrase_can_be_swapped_in_and_the_rest_stays(toy):
    for seed in range(6):
        sentence = toy.generate(seed=seed, start="My cat" * (seed % 2))
        before = [token.word for token in sentence.tokens]
        for index, phrase in enumerate(sentence.phrases):
            chances = {rival.text: rival.probability for rival in phrase.rivals[:4]}
            for text in (*chances, *phrase.others):
                swapped = toy.generate(**sentence.options.to_dict() | {"swap": (index, text)})
                after, new = [token.word for token in swapped.tokens], swapped.phrases[index]
                assert (new.pattern, new.picked) == (text, True)
                assert new.probability == chances.get(text, new.probability)
                assert after[: new.tokens[0]] == before[: phrase.tokens[0]]
                assert after[new.tokens[-1] + 1 : -1] == before[phrase.tokens[-1] + 1 : -1]
            same = sentence.options.to_dict() | {"swap": (index, phrase.pattern)}
            assert toy.generate(**same) == sentence
    with pytest.raises(burble.OptionError, match="no rival"):
        toy.generate(seed=1, swap=(0, "a flying toaster"))


def test_the_others_of_a_governor_stood_with_it_in_the_corpus(toy, toy_corpus):
    corpus = [set(text.lower().rstrip(".").split()) for text in toy_corpus]
    phrases = [p for sentence in toy.batch(20, seed=1) for p in sentence.phrases if p.others]
    assert phrases
    for phrase in phrases:
        for other in phrase.others:
            together = {phrase.governor, *other.split()} - {"___"}
            assert any(together <= sentence for sentence in corpus)


def test_a_phrase_points_at_its_governor_and_names_a_required_word(toy):
    anchored = 0
    for sentence in toy.batch(20, seed=1, contain="zeppelin"):
        assert [word for phrase in sentence.phrases for word in phrase.required] == ["zeppelin"]
        for phrase in sentence.phrases:
            if phrase.anchor is not None:
                anchored += 1
                assert sentence.tokens[phrase.anchor].word == phrase.governor
                assert phrase.anchor not in phrase.tokens
    assert anchored > 5


def test_a_rival_that_would_break_a_limit_says_so(toy):
    asked = {"seed": 1, "min_words": 12, "max_words": 12}
    phrases = toy.generate(**asked).phrases
    unfit = [(n, r.text) for n, phrase in enumerate(phrases) for r in phrase.rivals if not r.fits]
    assert unfit
    for change in unfit:
        with pytest.raises(burble.ConstraintError, match="min_words 12"):
            toy.generate(**asked, swap=change)
