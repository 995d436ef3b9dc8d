"""What always holds of a fluent sentence, on any corpus, and what the n-gram writer does."""

import re
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from tests.invented import invent

import burble
from burble.text import PAIRS, TERMINALS, is_word

WORDS = ["a", "the", "cat", "dog", "ran", "sat", "over", "hill", "big", "old", "we", "it"]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=5).map(" ".join)
clauses = st.recursive(
    phrases,
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{} ({})", '{}, "{}"', "{}, {}", "{} [{}] it", "“{},” {}"]),
        inner,
        inner,
    ),
    max_leaves=4,
)
corpora = st.lists(
    st.builds("We {}{}".format, clauses, st.sampled_from(".?!")), min_size=2, max_size=10
)
seeded = settings(max_examples=120, deadline=None, derandomize=True)


def trained(corpus):
    try:
        return burble.train("\n\n".join(corpus), budget=None)
    except burble.SourceError:
        assume(False)


def tokens_of(sentence):
    return [token.word for token in sentence.tokens]


def assert_well_formed(tokens):
    owed = []
    for token in tokens:
        if token in PAIRS:
            owed.append(PAIRS[token])
        elif token in PAIRS.values():
            assert owed.pop() == token
    assert not owed
    bare = [token for token in tokens if token not in PAIRS and token not in PAIRS.values()]
    assert is_word(bare[0])
    assert [token for token in bare if token in TERMINALS] == bare[-1:]
    assert not {"<unk>", "<s>", "</s>"} & set(tokens)


@seeded
@given(corpora, st.integers(0, 999), st.sampled_from([0, 0.3, 1, 5]))
def test_sentences_are_paired_whole_and_free_of_loops(corpus, seed, temperature):
    for sentence in trained(corpus).batch(3, seed=seed, temperature=temperature):
        tokens = tokens_of(sentence)
        assert_well_formed(tokens)
        assert sentence.lstrip("\"'")[0].isupper()
        body = [token for token in tokens if token not in TERMINALS]
        while body[-1] in PAIRS.values():
            body.pop()
        triples = list(zip(body, body[1:], body[2:], strict=False))
        assert len(set(triples)) == len(triples)


@seeded
@given(corpora, st.data())
def test_constraints_with_room_to_spare_are_met(corpus, data):
    model = trained(corpus)
    known = [word for word in model.tables.vocabulary.words[3:] if is_word(word)]
    assume(len(known) >= 6)
    contain = data.draw(st.lists(st.sampled_from(known), max_size=3))
    end = data.draw(st.sampled_from(["", *known]))
    fewest = data.draw(st.integers(1, 10))
    most = max(fewest, len(contain) + 1) + data.draw(st.integers(0, 5))
    sentence = model.generate(
        contain=contain, end=end, min_words=fewest, max_words=most, max_chars=100, seed=1
    )
    assert_well_formed(tokens_of(sentence))
    words = [word.lower() for word in tokens_of(sentence) if is_word(word)]
    assert fewest <= len(words) <= most
    assert {word.lower() for word in contain} <= set(words)
    assert words[-1] == (end.lower() or words[-1])


@seeded
@given(
    corpora, st.integers(1, 200), st.integers(1, 300), st.lists(st.sampled_from(WORDS), max_size=3)
)
def test_any_request_is_met_or_refused(corpus, fewest, room, contain):
    try:
        sentence = trained(corpus).generate(
            min_words=fewest, max_chars=room, contain=contain, seed=1
        )
    except burble.ConstraintError as error:
        assert "Cannot meet" in str(error)  # noqa: PT017
    else:
        assert len(sentence) <= room
        assert sum(map(is_word, tokens_of(sentence))) >= fewest


def test_so_little_text_is_repeated_with_a_note():
    model = burble.train("The cat sat down. The dog ran off.")
    assert set(model.batch(2, seed=1)) == {"The cat sat down.", "The dog ran off."}
    assert "repeated" in model.notes[0]


def test_dialogue_keeps_its_quotes():
    sentences = list(burble.train('"Hi there," she said. "Go away," he said.').batch(2, seed=1))
    assert [sentence.count('"') for sentence in sentences] == [2, 2]


def test_lines_without_punctuation_end_where_they_did():
    model = burble.train("the tide came in\nthe boats went out\n")
    assert set(model.batch(2, seed=1)) == {"the tide came in", "the boats went out"}


def test_text_with_no_usable_trees_is_written_from_ngrams():
    model = burble.train(invent(1500))
    assert model.tables.phrases is None
    assert "n-grams alone" in model.notes[0]
    sentence = model.generate(start="Ba", contain="zebra", end="ko", min_words=9, seed=1)
    assert re.fullmatch(r"Ba .*\bzebra\b.* ko\.", sentence)
    assert sentence.phrases == ()
    with pytest.raises(burble.OptionError, match="has none"):
        model.generate(seed=1, swap=0)


def test_the_ngram_writer_walks_to_a_required_word():
    text = invent(1500)
    model, pairs = burble.train(text), set(pairwise(text.lower().split()))
    for seed, word in enumerate(model.tables.vocabulary.words[100:400:15]):
        said = [token.lower() for token in tokens_of(model.generate(contain=word, seed=seed))]
        assert set(pairwise(said)) <= pairs
