from collections import Counter

import pytest

import burble
from burble.text import is_word, tokenize

PETS = "The cat sat. The cat sat up. The cat ran. The dog ran. Up the hill. It sat up, the fool."


def test_greedy_takes_the_most_frequent_successor_until_the_word_limit():
    text = burble.train(PETS).generate(style="greedy", start="The", max_words=9)
    assert text == "The cat sat up the cat sat up the"


def test_greedy_looks_through_punctuation():
    model = burble.train("Well, then go. Well, then stay. Well, then eat. Well now. Well now go.")
    assert model.generate(style="greedy", start="Well", max_words=2) == "Well then"
    then = model.generate(style="greedy", start="Well", max_words=2).tokens[1]
    assert [(rival.word, rival.times, rival.total) for rival in then.candidates] == [
        ("then", 3, 5),
        ("now", 2, 5),
    ]


def test_classic_pools_both_tables_with_the_trigrams_weighing_three_times():
    model = burble.train("We saw red fish. They ate red meat. They had red meat.")
    token = model.generate(style="classic", start="We saw red", seed=1).tokens[3]
    pool = {rival.word: rival.probability for rival in token.candidates}
    # fish: 1/3 after "red", and 3 * 1 after "saw red". meat: 2/3 after "red".
    assert pool.keys() == {"fish", "meat"}
    assert pool["fish"] / pool["meat"] == pytest.approx(5)
    counts = [(rival.context, rival.times, rival.total) for rival in token.candidates]
    assert counts == [(("saw", "red"), 1, 1), (("red",), 2, 3)]


def test_classic_needs_both_words_of_wall_street_to_favour_journal(model):
    def likeliest_after(start):
        tokens = model.generate(style="classic", start=start, seed=1).tokens
        return tokens[len(start.split())].candidates[0].word

    assert likeliest_after("Wall Street") == "Journal"
    assert likeliest_after("Street") == "is"


def test_classic_never_repeats_one_of_the_last_eight_tokens(model):
    for sentence in model.batch(60, style="classic", seed=1):
        tokens = [token.word for token in sentence.tokens][:-1]
        assert all(token not in tokens[max(at - 8, 0) : at] for at, token in enumerate(tokens))


def test_classic_sets_a_period_at_the_word_limit(model):
    sentence = model.generate(style="classic", min_words=4, max_words=4, seed=2)
    assert sum(map(is_word, tokenize(sentence))) == 4
    assert sentence.endswith(".")


@pytest.mark.parametrize("style", ["classic", "greedy"])
def test_simple_styles_keep_to_a_character_limit(model, style):
    assert all(0 < len(text) <= 25 for text in model.batch(20, style=style, max_chars=25, seed=3))


def test_simple_styles_refuse_to_steer(model):
    with pytest.raises(burble.OptionError, match="needs fluent"):
        model.generate(style="classic", contain="door")


def test_greedy_stops_however_many_words_are_allowed(model):
    assert len(model.generate(style="greedy", max_words=10**12).split()) == 1000


def test_classic_says_when_it_runs_out_of_words():
    with pytest.raises(burble.ConstraintError, match="min_words 20"):
        burble.train("the tide came in").generate(style="classic", min_words=20)


@pytest.mark.parametrize("options", [{}, {"temperature": 0.4}, {"min_words": 9}])
@pytest.mark.parametrize("is_blend", [False, True])
def test_a_classic_token_has_the_chance_that_it_claims(model, other_model, options, is_blend):
    writer = burble.blend([(model, 1), (other_model, 2)]) if is_blend else model
    asked = {"style": "classic", "start": "She locks the", "max_words": 9, **options}
    sentences = [writer.generate(seed=seed, **asked).tokens for seed in range(600)]
    likeliest = Counter(tokens[3].word for tokens in sentences).most_common(1)[0][0]
    seconds = [tokens[4] for tokens in sentences if tokens[3].word == likeliest]
    for both in ([tokens[3] for tokens in sentences], seconds):
        drawn = [token for token in both if token.voice == both[0].voice]
        for word, count in Counter(token.word for token in drawn).most_common(3):
            claimed = next(token.probability for token in drawn if token.word == word)
            assert count / len(drawn) == pytest.approx(claimed, abs=2 / len(drawn) ** 0.5)


def test_what_was_certain_says_so(model):
    greedy = model.generate(style="greedy", start="The", max_words=6)
    assert [token.probability for token in greedy.tokens[1:]] == [1] * 5
    cut_off = model.generate(style="classic", min_words=4, max_words=4, seed=2)
    assert cut_off.tokens[-1].probability == 1
