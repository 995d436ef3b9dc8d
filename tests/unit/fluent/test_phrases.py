"""Sentences made of phrases: their grammar, their account of themselves, and their controls."""

import json
import re
from itertools import pairwise
from statistics import mean

import pytest

import burble
from burble.model.phrases import Word


def words(text):
    return re.findall(r"[\w']+", text.lower())


def test_each_predicate_has_one_verb_that_agrees(toy):
    """A 4-gram forgets, after "of the …", both the subject's number and the verb."""

    def is_grammatical(said):
        verbs = [word for word in said if word in ("is", "are", "will", "must")]
        head = next(a for a, b in pairwise(said) if b in ("of", "in", "by", *verbs))
        wrong = "is" if head.endswith("s") else "are"
        is_relative = "that" in said  # whose verb agrees with another noun
        agrees = wrong not in (verbs[:1] if is_relative else verbs)
        return agrees and len(verbs) == 1 + said.count("and") + is_relative

    assert mean(is_grammatical(words(toy.generate(seed=seed))) for seed in range(100)) >= 0.95


def test_sentences_are_new_and_each_seed_has_its_own(toy, toy_corpus):
    def runs(text):
        said = words(text)
        return {tuple(said[at : at + 8]) for at in range(max(len(said) - 7, 1))}

    corpus = set().union(*map(runs, toy_corpus))
    sentences = [toy.generate(seed=seed, min_words=9) for seed in range(100)]
    assert (
        sum(bool(runs(sentence) & corpus) for sentence in sentences) <= 10
    )  # a toy repeats itself
    assert len(set(sentences)) >= 97


def test_a_plain_sentence_is_neither_curt_nor_drawn_out(prose, other_prose):
    model = burble.train([prose, other_prose])  # whose aims are 11 to 13 words
    lengths = [len(model.generate(seed=seed).split()) for seed in range(300)]
    assert sum(length < 9 for length in lengths) <= 5
    assert sum(length > 16 for length in lengths) <= 5


@pytest.mark.parametrize("options", [{}, {"start": "My cat"}, {"sentences": 3}])
def test_the_phrases_say_how_the_sentence_was_made(model, options):
    table = model.tables.phrases
    stored = {
        tuple(item.text for item in table.entry(index)[1] if isinstance(item, Word))
        for index in range(len(table))
    }
    for sentence in model.batch(15, seed=1, **options):
        assert sentence.phrases
        for index, phrase in enumerate(sentence.phrases):
            inner = {at for each in sentence.phrases if each.parent == index for at in each.tokens}
            own = tuple(sentence.tokens[at].word for at in phrase.tokens if at not in inner)
            assert {own[1:], own} & {
                each[skip:] for each in stored for skip in (0, 1)
            }  # but its article
            assert phrase.head in own
            assert phrase.text in sentence
            assert inner < set(phrase.tokens)
            assert phrase.pattern.count("___") == sum(e.parent == index for e in sentence.phrases)
            chances = [phrase.probability, *(rival.probability for rival in phrase.rivals)]
            assert sum(chances) == pytest.approx(1)
        assert len(json.loads(json.dumps(sentence.to_dict()))["phrases"]) == len(sentence.phrases)


@pytest.mark.parametrize("options", [{}, {"sentences": 2, "max_chars": 150}, {"contain": "door"}])
def test_a_swap_changes_one_phrase_and_leaves_the_rest(model, options):
    for seed in range(8):
        asked = {"seed": seed, "max_words": 18, **options}
        sentence = model.generate(**asked)
        before = [token.word for token in sentence.tokens]
        for index, phrase in enumerate(sentence.phrases):
            if not phrase.rivals:  # so short a text has only one of some kinds
                continue
            swapped = model.generate(swap=index, **asked)
            after, new = [token.word for token in swapped.tokens], swapped.phrases[index]
            assert after[: new.tokens[0]] == before[: phrase.tokens[0]]
            assert after[new.tokens[-1] + 1 : -1] == before[phrase.tokens[-1] + 1 : -1]
            assert after[-1] == before[-1] or phrase.role == "root"  # a question has its own mark
            assert new.pattern != phrase.pattern
            assert options.get("contain", "") in swapped
            assert len(swapped) <= options.get("max_chars", 999)
            assert next(model.write(swapped.options)) == swapped


def test_swaps_follow_one_another(toy):
    once, twice = toy.generate(seed=1, swap=1), toy.generate(seed=1, swap=[1, 1])
    assert once.phrases[0].pattern == twice.phrases[0].pattern
    assert once.phrases[1].text != twice.phrases[1].text
    with pytest.raises(burble.OptionError, match="Cannot swap phrase 50: they run from 0 to"):
        toy.generate(seed=1, swap=50)


def test_a_word_that_the_voice_lacks_takes_the_place_of_a_noun(toy):
    for seed in range(10):
        assert re.search(r"\b[Tt]he (\w+ )?zeppelin\b", toy.generate(contain="zeppelin", seed=seed))
        assert re.search(r" the (\w+ )?zeppelin\.$", toy.generate(end="zeppelin", seed=seed))


def test_a_blend_trades_whole_phrases(toy, model):
    for sentence in burble.blend([(toy, 1), (model, 1)]).batch(20, seed=1):
        for index, phrase in enumerate(sentence.phrases):
            inner = {at for each in sentence.phrases if each.parent == index for at in each.tokens}
            own = [sentence.tokens[at] for at in phrase.tokens if at not in inner]
            assert {token.voice for token in own} == {phrase.voice}
            assert phrase.head in (toy, model)[phrase.voice].tables.vocabulary.words


def test_a_paragraph_keeps_its_subject(toy):
    def subjects(sentences):
        return [words(sentence)[1:3] for sentence in sentences]

    def kept(sentences):
        return mean(
            bool(set(a) & set(b) - {"is", "are", "will", "must", "of", "in", "by"})
            for a, b in pairwise(subjects(sentences))
        )

    paragraphs = [toy.generate(sentences=4, seed=seed).split(". ") for seed in range(15)]
    assert mean(map(kept, paragraphs)) > 2 * kept([toy.generate(seed=seed) for seed in range(60)])


def test_a_long_sentence_is_made_of_clauses(toy):
    sentence = toy.generate(min_words=60, seed=1)
    assert len(words(sentence)) >= 60
    assert sum(phrase.parent is None for phrase in sentence.phrases) > 2


def test_a_question_can_be_asked_of_a_voice_that_has_none(toy):
    assert re.fullmatch(r"(Do|Did) the .* boat\?", toy.generate(end="boat?", seed=1))


def test_a_start_that_is_complete_and_leaves_no_room_only_gets_its_mark(toy):
    assert toy.generate(start="We must keep the peace", max_words=6, seed=0).endswith("peace.")
