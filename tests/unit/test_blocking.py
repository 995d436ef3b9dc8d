import pytest

import burble
from burble.blocking import Blocklist, banned_ids
from burble.errors import OptionError


@pytest.mark.parametrize(
    "token", ["wop", "WOP", "Japs", "darkies", "Chinamen", "squaw's", "dagoes", "half-breeds"]
)
def test_slurs_are_blocked_by_default_in_any_form(token):
    assert token in Blocklist()
    assert token not in Blocklist(default=False)


@pytest.mark.parametrize(
    "word",
    ["Japan", "Niger", "snigger", "spices", "raccoon", "Pakistan", "damn", "doo-wop", "half"],
)
def test_ordinary_words_pass(word):
    assert word not in Blocklist()


@pytest.mark.parametrize(
    ("word", "hits", "misses"),
    [
        ("Cat", ["cat", "CATS", "cat's", "cats'", "cat’s", "cat-like", "dog/cat"], ["catch"]),
        ("well-made", ["well-made", "not-well-made", "Well-made's"], ["well", "made", "well-fed"]),
        ("I", ["I", "I'm", "I'll"], ["is", "it"]),
        ("U.S.", ["U.S.", "U.S.-based"], ["us"]),
        ("Straße", ["STRASSE"], ["strasbourg"]),
        (";", [";"], [","]),
    ],
)
def test_added_words(word, hits, misses):
    blocklist = Blocklist([word], default=False)
    assert blocklist.ids(hits + misses) == set(range(len(hits)))
    assert [token for token in hits + misses if token in blocklist] == hits


@pytest.mark.parametrize("entry", ["ice cream", "", "cat,dog"])
def test_anything_but_one_word_is_refused(entry):
    with pytest.raises(OptionError, match="one word"):
        Blocklist([entry])


def test_blocks_of_training_and_of_the_call_add_up():
    tables = burble.train("The cat saw a dog. The wop saw a hen.", block=["cat"]).tables

    def banned(block, default_blocks):
        return {tables.vocabulary.words[i] for i in banned_ids(tables, block, default_blocks)}

    assert banned(["dog"], True) - {"cat"} == {"dog", "wop"}
    assert banned([], False) <= {"cat"}
    assert "cat" in banned([], False) or "cat" not in tables.vocabulary.words
