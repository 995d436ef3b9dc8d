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
    assert word not in Blocklist(["Kowalski"])


def test_slurs_are_not_sought_where_names_are_run_together():
    words = ["VanDyke", "#Japan", "#flameretardant", "#wop"]
    assert Blocklist(["Kowalski"]).ids(words) == {3}


@pytest.mark.parametrize(
    ("word", "hits", "misses"),
    [
        ("Cat", ["cat", "CATS", "cat's", "cats'", "cat’s", "cat-like", "dog/cat"], ["catch"]),
        ("well-made", ["well-made", "not-well-made", "Well-made's"], ["well", "made", "well-fed"]),
        ("I", ["I", "I'm", "I'll"], ["is", "it"]),
        ("U.S.", ["U.S.", "U.S.-based"], ["us"]),
        ("Straße", ["STRASSE"], ["strasbourg"]),
        (";", [";"], [","]),
        ("-", ["-"], ["—", "/"]),
        ("Nowak", ["Mr.Nowak", "@nowak", "#Nowak", "nowak_jan", "Nowak2", "d'Nowak"], ["Nowaka"]),
        ("Nowak", ["#TeamNowak", "JanNowak's", "JNowak", "ŁucjaNowak", "NOWAK™"], ["#nowakowa"]),
        ("Kowalski", ["#teamkowalski", "@jkowalski99"], ["Kowalskiego"]),
        ("Nowak", ["Ｎｏｗａｋ", "𝐍𝐨𝐰𝐚𝐤", "No\xadwak", "No\u200dwak", "Nówak"], ["Nowik"]),
        ("Wałęsa", ["Walesa", "WAŁĘSA", "Wałe\u0328sa"], ["Wales"]),
        ("Griﬃn", ["Griffin", "griﬃns"], ["grin"]),
        ("Li", ["Mr.Li", "#TeamLi", "li_na"], ["LiPo", "#live"]),
        ("smith", ["#AnnSmith"], ["#blacksmith"]),
        ("Donald", ["DonaldDuck"], ["McDonald", "MacDonald"]),
        ("don", ["Don's"], ["don't"]),
        ("a", ["A", "A-list"], ["a.m.", "A4"]),
        ("14", ["14", "14-day"], ["3.14", "1914"]),
        ("कम", ["कम"], ["कमी"]),
    ],
)
def test_added_words(word, hits, misses):
    blocklist = Blocklist([word], default=False)
    assert blocklist.ids(hits + misses) == set(range(len(hits)))
    assert [token for token in hits + misses if token in blocklist] == hits


@pytest.mark.parametrize("entry", ["ice cream", "", "\u200b", "cat,dog"])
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
