"""Sentences that are two predicates joined by a noun."""

import re

import pytest

from burble.generate.fluent import joining
from burble.generate.fluent.phrase import Phrase
from burble.model.phrases import Hole, Word


def test_a_second_predicate_was_said_in_the_corpus_of_the_noun_that_it_follows(toy, toy_corpus):
    corpus, joints = " ".join(toy_corpus).lower(), set()
    for seed in range(200):
        sentence = toy.generate(seed=seed)
        first, second = sentence.phrases[0], sentence.phrases[-1]
        if second.role != joining.PREDICATE:
            continue
        noun, joint = (token.text for token in sentence.tokens[: second.tokens[0]][-2:])
        joints.add(joint)
        assert second.governor == (noun if joint == "that" else sentence.phrases[1].head)
        assert second.head != first.head
        verbs = " ".join(second.text.split()[:2])
        assert re.search(rf"\b{second.governor}( (of|in|by) the \w+)* {verbs}", corpus)
    assert joints == {"and", "that"}


@pytest.mark.parametrize(
    ("text", "stands"),
    [
        ("sold/VBD the/DT boat/NN", True),
        ("sold/VBD it/PRP at/IN noon/NN", False),
        ("had/VBD to/TO refer/VB", False),
        ("said/VBD to/IN the/DT boy/NN", False),
        ("sang/VBD ,/, poor/JJ man/NN", False),
    ],
)
def test_a_predicate_must_stand_away_from_its_sentence(text, stands):
    words = [Word(*each.split("/")) for each in text.split()]
    assert joining.stands_alone(Phrase(Hole("", ""), words)) == stands
