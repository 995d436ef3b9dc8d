"""What a start is found to need."""

from random import Random

import pytest

from burble.generate.fluent import grammar
from burble.generate.fluent.tagging import tags_of
from burble.model.phrases import Hole
from burble.text import tokenize

SINGULAR = "[verb finite past any|singular|was]"
PLURAL = "[verb finite past any|plural|are|were]"
BASE, CLAUSE = "[verb base active]", "[clause past]"
OBJECT = "[noun singular|plural definite|indefinite]"


@pytest.mark.parametrize(
    ("start", "needs"),
    [
        ("My cat", f"{SINGULAR} ."),
        ("My cats", f"{PLURAL} ."),
        ("My cat and my dog", f"{PLURAL} ."),
        ("The cats of Priya", f"{PLURAL} ."),
        ("Zorbs", f"{PLURAL} ."),
        ("Yesterday I", "[verb finite past any|plural|am|was] ."),
        ("I think that", "[clause present] ."),
        ("I love", f"{OBJECT} ."),
        ("I want", f"to {BASE} ."),
        ("She looked", f"at {OBJECT} ."),
        ("We must", f"{BASE} ."),
        ("Please", f"{BASE} ."),
        ("We have never", "[verb perfect] ."),
        ("It was a dark and stormy", "[noun singular indefinite] ."),
        ("When the coffee", f"{SINGULAR} , {CLAUSE} ."),
        ("Once upon a time", f", {CLAUSE} ."),
        ("Last night,", f"{CLAUSE} ."),
        ("I have a dream", "."),
        ("Why do", f"[noun plural definite] {BASE} ?"),
        ("Why does", f"[noun singular definite|named] {BASE} ?"),
        ("When did the coffee", f"{BASE} ?"),
        ("Who", f"{SINGULAR} ?"),
        ("Is it", "[adjective] ?"),
        ("Do you", f"{BASE} ?"),
        ("Don't", f"{BASE} ."),
        ("% % ; ; the old man", f"{SINGULAR} ."),
    ],
)
def test_a_start_is_finished_by_what_it_lacks(start, needs):
    tokens = tokenize(start, finished=False)
    tags = [tags_of(token, [], at == 0) for at, token in enumerate(tokens)]
    items, mark = grammar.complete(grammar.read(tokens, tags)[0], "past", Random(0))
    shown = [f"[{item.kind}]" if isinstance(item, Hole) else item.text for item in items]
    assert " ".join([*shown, mark]) == needs


def test_a_hole_hangs_on_the_words_of_the_start():
    tokens = ["We", "sailed", "to"]
    tags = [tags_of(token, [], at == 0) for at, token in enumerate(tokens)]
    [hole], _ = grammar.complete(grammar.read(tokens, tags)[0], "past", Random(0))
    assert (hole.role, hole.governor) == ("to", "sailed")


@pytest.mark.parametrize("start", ["Why do", "How can we", "What is", "Where are the", "Are we"])
def test_a_voice_that_asks_nothing_still_ends_a_question_with_its_mark(toy, start):
    assert all(sentence.endswith("?") for sentence in toy.batch(5, start=start, seed=1))


def test_an_emoji_in_a_start_does_not_hide_its_grammar(toy):
    assert toy.generate(start="Then 😀", seed=1).phrases
