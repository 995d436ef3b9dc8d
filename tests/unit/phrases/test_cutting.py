from itertools import pairwise

import numpy as np
import pytest
from tests.bench.rebuilding import rebuilt
from tests.invented import every_context, invent, numbered

import burble
from burble.model.classes import FAMILY
from burble.model.phrases import IMPERSONAL, PERSONAL
from burble.parsing import load_weights
from burble.parsing.classes import word_classes
from burble.training.phrases.cutting import cut_up
from burble.training.phrases.doubt import doubt_of
from burble.training.phrases.encoding import Entry, Vacancy, cohesion
from burble.training.phrases.finding import find_constituents
from burble.training.phrases.frequencies import Frequencies
from burble.training.phrases.modifiers import optional_modifiers
from burble.training.phrases.persons import personal_families
from burble.training.phrases.selection import most_useful
from burble.training.phrases.vividness import vividness_of_words


def cuts_of(trees):
    frequencies, found = Frequencies(), list(map(find_constituents, trees))
    for tree, constituents in zip(trees, found, strict=True):
        frequencies.add(tree, constituents)
    return [list(cut_up(tree, each, frequencies)) for tree, each in zip(trees, found, strict=True)]


def kept_tokens(cut):
    holes = {token for part in (*cut.holes, *cut.gaps) for token in range(*part[:2])}
    return set(range(cut.constituent.start, cut.stop)) - holes


def test_no_sentence_is_kept_whole_and_no_run_is_long(trees, prose):
    parsed = trees(*burble.text.split_sentences(prose.replace("\n", " ")))
    cuts = cuts_of(parsed)
    assert sum(map(len, cuts)) > 100
    for tree, own in zip(parsed, cuts, strict=True):
        kept = set().union(*map(kept_tokens, own))
        assert not kept >= {n for n, word in enumerate(tree.words) if word.isalpha()}
        for cut in own:
            assert all(hole.head not in kept and hole.start not in kept for hole in cut.holes)
        edges = [
            -1,
            *(token for token in range(len(tree.words)) if token not in kept),
            len(tree.words),
        ]
        assert max(tree.counted[b] - tree.counted[a + 1] for a, b in pairwise(edges)) <= 7


@pytest.mark.parametrize(("common", "hole"), [("captain", "captain"), ("letter", "letter")])
def test_the_hole_is_where_other_phrases_have_the_same_head(trees, common, hole):
    adjectives = ["young", "new", "first", "good", "bad", "last"]
    others = [f"we found the {adjective} {common}." for adjective in adjectives]
    parsed = trees("the old captain wrote the long letter.", *others)
    [made] = cuts_of(parsed)[0][0].holes
    assert parsed[0].words[made.head] == hole


def test_a_stock_phrase_costs_more_as_a_hole(trees):
    def cost_beside(other):
        parsed, frequencies = trees("we read the long letter.", other), Frequencies()
        for tree in parsed:
            frequencies.add(tree, find_constituents(tree))
        return frequencies.cost(parsed[0], find_constituents(parsed[0])[-1])

    assert cost_beside("we found the long letter.") > cost_beside("we found the old captain.")


def test_a_hole_after_to_costs_less_than_a_predicate_and_least_if_its_verb_took_others(trees):
    others = ["we want to buy a boat.", "we want to see the sea."]
    parsed = trees(
        "we want to sell the farm.", "we hope to mend the net.", "we will paint the door.", *others
    )
    frequencies, holes = Frequencies(), []
    for tree in parsed:
        frequencies.add(tree, found := find_constituents(tree))
        holes.append((tree, next(each for each in found if each.kind == "verb base active")))
    governed, lone, predicate = (frequencies.cost(*hole) for hole in holes[:3])
    assert 0 < governed < lone < predicate


@pytest.mark.parametrize(
    ("sentence", "spare"),
    [
        ("she opened the big red door of the barn.", ["big", "red"]),
        ("they also sold the boat in the spring.", ["also"]),
        ("we need boats and nets for the winter.", ["and nets"]),
        ("he said that he would come in the morning.", ["that"]),
        ("he took an old brown coat from the hook.", ["brown"]),  # not "an brown coat"
        ("we chose between boats and nets for the winter.", []),
        ("they hardly touched the same meal at noon.", []),
        ("this is a hard life for a child.", []),
    ],
)
def test_a_modifier_is_left_out_only_if_the_rest_stands_without_it(trees, sentence, spare):
    [tree] = trees(sentence)
    assert [" ".join(tree.words[slice(*each)]) for each in optional_modifiers(tree)] == spare


def test_a_gap_saves_a_phrase_from_needing_a_hole(trees):
    parsed = trees("the miller sold his big brown horse to the baker.")
    whole = cuts_of(parsed)[0][0]
    assert (whole.holes, len(whole.gaps)) == ((), 1)


def test_a_family_of_nouns_takes_who_or_which_only_if_the_text_shows_it():
    sample, vocabulary = numbered(*["a man, who ran.", "a ship which sank."] * 3, "a dog who sat.")
    classes = np.array([{"man": 1, "ship": 2, "dog": 3}.get(w, 0) * FAMILY for w in vocabulary])
    assert list(personal_families(sample, vocabulary, classes)[:4]) == [0, PERSONAL, IMPERSONAL, 0]


def test_a_bare_noun_is_a_phrase_only_if_it_often_stands_so(trees):
    parsed = trees(*["we need water.", "we need the boat."] * 4, "we need boat.")
    frequencies = Frequencies()
    for tree in parsed:
        frequencies.add(tree, find_constituents(tree))
    water, boat = ((tree, find_constituents(tree)[-1]) for tree in (parsed[0], parsed[-1]))
    assert (frequencies.is_usual(*water), frequencies.is_usual(*boat)) == (True, False)


def test_a_loosely_attached_phrase_is_in_doubt(trees):
    def doubt(sentence):
        [tree] = trees(sentence)
        noun = next(each for each in find_constituents(tree) if each.role == "subject")
        return doubt_of(tree, next(cut_up(tree, [noun], Frequencies())))

    assert doubt("the top of the hill is green.") < doubt("the house by the hill is green.")


def test_names_and_concrete_words_are_vivid_and_abstract_ones_are_not():
    words, weights = (
        ["the"] * 1000 + ["Queequeg", "harpoon", "door", "relation", "purpose"],
        load_weights(),
    )
    name, rare, concrete, ending, abstract = vividness_of_words(
        words, word_classes(words, weights), weights
    )[1000:]
    assert min(name, rare) > concrete > 1 > max(ending, abstract)


def entry(head, section=0, doubt=0, vividness=0, role="object", holes=()):
    return Entry(("noun", role), 9, head, (5, 0), ("DT", "NN"), holes, section, doubt, vividness)


def test_a_tight_budget_keeps_the_sure_the_vivid_and_the_wanted():
    asking = entry(7, role="root", vividness=9, holes=(Vacancy(("noun", "of"), 8, 20),))
    for worse, better in [
        (entry(21, doubt=1), entry(21)),
        (entry(21), entry(21, vividness=1)),
        (entry(21), entry(20)),
    ]:
        assert most_useful([worse, better, asking], room=14) == [asking, better]


def test_cohesion_is_high_where_each_section_has_its_own_nouns():
    by_topic = [entry(head, section=head) for head in range(10, 30) for _ in range(3)]
    mixed = [entry(head, section=section) for head in range(10, 30) for section in range(3)]
    assert (cohesion(by_topic), cohesion(mixed)) == (18, 0)


def test_the_file_confirms_no_long_run_that_was_seen_once(toy):
    def rarest(model, length):
        contexts = every_context(model.tables.ngrams)
        return min(
            min(context.counts) for history, context in contexts if len(history) + 1 == length
        )

    foreign = burble.train(invent(600))
    assert (rarest(toy, 2), rarest(toy, 3)) == (1, 2)
    assert (rarest(foreign, 3), rarest(foreign, 4)) == (1, 2)


def test_the_best_walk_rebuilds_an_unpruned_model_but_not_a_default_one():
    text = invent(400)
    sentences = text.splitlines()
    assert rebuilt(burble.train(text, budget=None), sentences)["by either"] > 0.5
    assert rebuilt(burble.train(text), sentences)["by either"] < 0.4
