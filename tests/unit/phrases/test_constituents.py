"""Each rule, by two sentences that it tells apart."""

import pytest

from burble.text import tokenize
from burble.training.phrases.constituents import NO_ROLE, Constituent
from burble.training.phrases.finding import find_constituents
from burble.training.phrases.holes import can_be_hole
from burble.training.phrases.stops import early_stops


def phrases_of(tree):
    return {" ".join(tree.spelt[each.start : each.stop]): each for each in find_constituents(tree)}


@pytest.mark.parametrize(
    ("sentence", "phrase", "kind", "role", "governor"),
    [
        (
            "the old ships carried a heavy load.",
            "the old ships",
            "noun plural definite",
            "subject",
            "carried",
        ),
        (
            "the old ships carried a heavy load.",
            "a heavy load",
            "noun singular indefinite",
            "object",
            "carried",
        ),
        ("we sailed to the end of the world.", "the world", "noun singular definite", "of", "end"),
        ("we sold many old books.", "many old books", "noun plural counted", "object", "sold"),
        (
            "we sold the house and the garden.",
            "the house and the garden",
            "noun and definite",
            "object",
            "sold",
        ),
        ("we want to build a house.", "build a house", "verb base active", "to", "want"),
        (
            "we will be taken to the city.",
            "be taken to the city",
            "verb base linking",
            "predicate",
            "we",
        ),
        ("we will be taken to the city.", "taken to the city", "verb passive", "predicate", "we"),
        (
            "the captain owns a boat.",
            "owns a boat",
            "verb finite present singular",
            "predicate",
            "captain",
        ),
        (
            "the captains want a boat.",
            "want a boat",
            "verb finite present plural",
            "predicate",
            "captains",
        ),
        (
            "we are in the garden.",
            "are in the garden",
            "verb finite present are",
            "predicate",
            "we",
        ),
        ("I know that they sold the house.", "they sold the house", "clause past", "that", "they"),
        ("the water is very cold.", "very cold", "adjective", "complement", "water"),
        ("did you sell the house?", "did you sell the house", "question", "root", "you"),
    ],
)
def test_a_phrase_has_its_kind_role_and_governor(trees, sentence, phrase, kind, role, governor):
    [tree] = trees(sentence)
    found = phrases_of(tree)[phrase]
    assert (found.kind, found.role, tree.spelt[found.governor]) == (kind, role, governor)


@pytest.mark.parametrize(
    ("sound", "unsound"),
    [
        ("we bought [a bigger house].", "we bought [a bigger house] than they did."),
        ("the boy will [hurt his friend].", "the boy will [hurt himself]."),
        ("we will [see any people].", "we will not [see any people]."),
        ("we [wanted to read in bed].", "this is the book that we [wanted to read in bed]."),
        ("the plan [is clear to everyone].", "it [is clear to everyone]."),
        ("they [sold the house] and left.", "they [sold the house] and running away."),
        ("yesterday, [Peleg] spoke to us.", "yesterday, Captain [Peleg] spoke to us."),
        ("[the old ships] were slow.", "[the old ships] was slow."),
        (
            "they helped [the people who lost their homes].",
            "they helped [the people who alone in their homes].",
        ),
        ("[the geologists] use the rock.", "[Geologists] use the rock."),
        ("[the old house stood on the hill].", "[the old house on the hill]."),
        ("[we sold the farm in the spring].", "[we sold the farm In the spring]."),
        ("we want to [see them leave].", "we want to [see them leave], sir, the town."),
    ],
)
def test_a_phrase_that_needs_more_than_itself_is_left(trees, sound, unsound):
    def is_found(marked):
        [tree] = trees(marked.replace("[", "").replace("]", ""))
        found = phrases_of(tree).get(marked[marked.index("[") + 1 : marked.index("]")])
        return found is not None and found.role != NO_ROLE

    assert is_found(sound)
    assert not is_found(unsound)


@pytest.mark.parametrize(
    ("sentence", "last_words"),
    [
        ("we sold the old house, which was falling down.", ["house"]),
        ("we sold the old house because it was falling down.", ["house"]),
        ("we sold houses, barns, and fields.", []),
        ("we told the old man, however, that it was sold.", []),
    ],
)
def test_a_sentence_may_stop_before_an_afterthought(trees, sentence, last_words):
    [tree] = trees(sentence)
    stops = early_stops(tree, find_constituents(tree)[0])
    assert [tree.words[stop - 1] for stop in stops] == last_words


def test_asides_are_dropped_and_parts_are_parsed_alone(trees):
    found = trees("we left (at last) the town; they stayed at home.", "it was late.")
    assert [(" ".join(tree.words), tree.is_whole) for tree in found] == [
        ("we left the town ;", False),
        ("they stayed at home .", False),
        ("it was late .", True),
    ]


def test_the_capitals_of_verse_are_mended_but_not_those_of_names(trees):
    verse = trees("we love the king, And Love is with The Queen of France.", "we love the sea.")
    assert verse[0].spelt[5:] == ["And", "love", "is", "with", "the", "Queen", "of", "France", "."]
    prose = trees("we love the king, and Love is with the Queen.", "we love the sea.")
    assert "Love" in prose[0].spelt


@pytest.mark.parametrize(
    ("free", "bound"),
    [
        ("we met [the new teacher], and we left.", "we met [the new teacher], the tall man."),
        ("we met [the new teacher] at the farm.", "we met [the new teacher] again."),
        ("we are glad to [see the farm], but it is old.", "we are glad to [say it], it is old."),
        ("the boys were hungry, and [the girls had tea].", "the boys, and [the girls had tea]."),
        ("the top of [the hill] is green.", "in [the first year] joined the firm."),
        ("we sold [old books].", "we have tea, coffee, dried [old figs]."),
    ],
)
def test_a_hole_is_made_only_where_nothing_depends_on_its_words(trees, free, bound):
    def is_hole(marked):
        [tree] = trees(marked.replace("[", "").replace("]", ""))
        start = len(tokenize(marked[: marked.index("[")], finished=False))
        stop = len(tokenize(marked[: marked.index("]")].replace("[", ""), finished=False))
        kind = "noun plural bare" if "old " in marked[marked.index("[") :][:5] else "any"
        role = "and" if "and [" in marked else "object"
        return can_be_hole(tree, Constituent(start, stop, stop - 1, kind, role, -1, 99))

    assert is_hole(free)
    assert not is_hole(bound)
