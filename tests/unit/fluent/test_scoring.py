"""Each score, by two phrases that it tells apart."""

from random import Random

import pytest

from burble.blocking import Blocklist
from burble.generate.constraints import Constraints, Required
from burble.generate.fluent import copying, joining, scoring, variety
from burble.generate.fluent.articles import fitted
from burble.generate.fluent.candidates import Candidate
from burble.generate.fluent.frames import Framer
from burble.generate.fluent.phrase import Phrase, phrases_of
from burble.generate.fluent.scoring import Place, Said
from burble.generate.fluent.stand_ins import stand_in
from burble.generate.fluent.steering import Steering
from burble.generate.request import Request, Voice
from burble.generate.sampling import BIT
from burble.model.classes import FAMILY
from burble.model.phrases import Hole, Word

NOUN = "noun singular definite"
SHIP, BOAT, DOOR = FAMILY, FAMILY, FAMILY + 1  # classes
HOLE = Hole(NOUN, "object", "sank", "ship", SHIP)
TAGS = {
    "the": "DT",
    "a": "DT",
    "no": "DT",
    "this": "DT",
    "his": "PRP$",
    "he": "PRP",
    "of": "IN",
    ",": ",",
}
TAGS |= dict.fromkeys(("old", "red", "same", "open"), "JJ") | {"saw": "VBD", "Ahab": "NNP"}


def phrase(text, section=0, vividness=0, **place):
    items = [HOLE if word == "_" else Word(word, TAGS.get(word, "NN")) for word in text.split()]
    own = Hole(NOUN, "of", "view", text.split()[-1])._replace(**place)
    return Phrase(own, items, section, vividness=vividness)


def fit(filler, hole=HOLE, after_saying="", is_attested=False, **place):
    said = Said()
    said.add(phrase(after_saying or "the", vividness=3))
    return scoring.fit(Candidate(filler, 1, is_attested), Place(hole, section=0, **place), said, 5)


def test_the_closer_the_head_the_better():
    ranked = [
        phrase("the old ship"),
        phrase("the old boat", word_class=BOAT),
        phrase("the old door", word_class=DOOR),
        phrase("the old idea", word_class=9 * FAMILY),
    ]
    scores = list(map(fit, ranked))
    assert scores == sorted(set(scores), reverse=True)


@pytest.mark.parametrize(
    ("better", "worse", "place"),
    [
        (phrase("the old log", role="object", governor="sank"), phrase("the old log"), {}),
        (phrase("the old log"), phrase("the old log", section=1), {}),
        (phrase("the old log", 9), phrase("the old harpoon", 9, vividness=2), {}),
        (phrase("the old log"), phrase("the old log", kind="noun singular indefinite"), {}),
        (phrase("the old log"), phrase("the old whale"), {"after_saying": "whales"}),
        (phrase("the old log"), phrase("his old log"), {}),
        (phrase("the old log"), phrase("no old log"), {"after_saying": "no"}),
        (phrase("the old red log"), phrase("the old , red log"), {"is_paused": False}),
        (phrase("this old log"), phrase("the old log"), {"before": 7}),
        (phrase("he saw _"), phrase("Ahab saw _"), {"hole": Hole("clause", "root")}),
        (
            phrase("Ahab saw _", governor="Ahab"),
            phrase("Ahab saw _"),
            {"hole": Hole("clause", "root", "Ahab")},
        ),
    ],
    ids=[
        "governor",
        "section",
        "clash",
        "article",
        "word again",
        "new person",
        "negative again",
        "open pause",
        "copied",
        "personal",
        "same subject",
    ],
)
def test_one_phrase_fits_better_than_another(better, worse, place):
    assert fit(better, **place) > fit(worse, **place)


def test_what_jars_only_in_some_places_is_harmless_in_others():
    assert fit(phrase("his old log"), after_saying="he") == fit(phrase("the old log"))
    assert fit(phrase("the old , red log")) == fit(phrase("the old red log"))
    assert fit(phrase("the old harpoon", 1, vividness=2)) == fit(phrase("the old log", 1))
    assert fit(phrase("the old log"), is_attested=True) > fit(phrase("the old log"))


@pytest.mark.parametrize(
    ("safer", "riskier"),
    [
        (Hole("verb base active", "to"), HOLE),
        (HOLE._replace(head="Ahab"), HOLE),
        (Hole("verb base active", "to"), Hole("verb base active", "predicate")),
        (Hole("verb base active", "to"), Hole("verb base linking", "to")),
    ],
)
def test_some_holes_are_safer_than_others(safer, riskier):
    assert 0 > scoring.risk(safer) > scoring.risk(riskier)


def test_a_second_predicate_is_a_safer_seam_than_any_noun():
    second = Hole("verb finite past any", joining.PREDICATE, "he")
    assert scoring.risk(second) > scoring.risk(HOLE) + scoring.SAME_HEAD
    assert fit(phrase("saw the ship"), second) > fit(phrase("saw the ship", section=9), second)


def test_a_shared_subject_is_its_own_phrase_or_else_the_plainest():
    hole = Hole(NOUN, joining.SUBJECT, "sank", "ship")
    own, plain = phrase("the old ship", governor="sank"), phrase("the ship")
    assert fit(own, hole) == fit(plain, hole) > fit(phrase("the old ship"), hole)


def test_a_gap_ends_a_run():
    words = [Word(word, "NN", word == "four") for word in ("one", "two", "three", "four", "five")]
    assert Phrase(HOLE, [*words, HOLE, words[0]]).runs == [[3, 2], [1]]


def test_a_hole_promises_more_if_phrases_have_its_head(toy):
    phrases = phrases_of(toy.tables)
    assert scoring.outlook(phrases, HOLE._replace(head="boat")) > scoring.outlook(phrases, HOLE)


def test_doubt_counts_against_a_phrase_and_vividness_for_it_unless_it_is_cold():
    def merit(doubt, vividness, temperature=1):
        return scoring.merit(Phrase(HOLE, [], 0, doubt, vividness), scoring.vivid(temperature))

    assert merit(0, 1) > merit(0, 0) > merit(1, 0)
    assert merit(0, 1, 0.2) < merit(0, 0, 0.2)


def test_a_phrase_with_a_hole_promises_less(toy):
    phrases = phrases_of(toy.tables)
    promise, by_holes = scoring.promise(phrases, 0), {}
    for index in range(len(phrases.table)):
        if not phrases.get(index).doubt:
            by_holes[len(phrases.get(index).holes)] = promise(index)
    assert by_holes[0] > by_holes[1]


def request_for(model, **limits):
    voice = Voice(model.tables, 1, Blocklist(), frozenset())
    return Request((voice,), Constraints(**limits))


def test_the_nearer_a_phrase_leads_to_a_required_word_the_harder_it_pulls(toy):
    goal = Required(("weaver",))
    steering = Steering(request_for(toy, required=(goal,)), Random(0))

    def offer(*items, may_stand_in=False):
        drawn = Phrase(
            HOLE, [Word(w, TAGS.get(w, "NN")) if isinstance(w, str) else w for w in items]
        )
        return steering.adapt(Candidate(drawn, 1), Place(HOLE), [goal], may_stand_in)

    holds, plain = offer("the", "weaver"), offer("the", "ship")
    leads, may_lead = (offer("the", "ship", "of", HOLE._replace(head=h)) for h in ("weaver", "sea"))
    assert holds[2] > leads[2] > may_lead[2] > plain[2] == 0
    stood_in = offer("the", "ship", may_stand_in=True)
    assert str(stood_in[0].phrase) == "the weaver"
    assert stood_in[1] < holds[1]


def test_a_clause_that_is_only_there_for_length_counts_against_a_frame(toy):
    short, long = (
        Framer(request_for(toy, opening=("My", "cat"), min_words=n), n, Random(0)).frame(0, 0)
        for n in (8, 20)
    )
    assert (len(short.phrase.holes), len(long.phrase.holes)) == (1, 2)
    assert long.score < short.score


def test_too_short_is_worse_than_too_long():
    assert scoring.off_aim(14, 14) > scoring.off_aim(17, 14) > scoring.off_aim(11, 14)


def test_a_likely_draft_is_turned_down_more_often_than_a_rare_one(toy):
    def needs(attempt=0, **limits):
        request, rng = request_for(toy, **limits), Random(0)
        return [variety.needed(request, attempt, rng) for _ in range(1000)]

    most = max(needs())
    assert sum(most - 2 * BIT < each for each in needs()) == pytest.approx(750, abs=50)
    assert max(needs(attempt=8)) < most
    assert set(needs(opening=("We",))) == {0}


def test_a_hole_with_more_fillers_gives_more_surprise(toy):
    phrases = phrases_of(toy.tables)
    holes = {hole for n in range(len(phrases.table)) for hole in phrases.get(n).holes}
    counted = [(len(phrases.with_head(hole.kind, hole.head)), hole) for hole in holes]
    (_, rare), *_, (_, common) = sorted(
        each for each in counted if each[0] and each[1].kind == NOUN
    )
    assert variety.expected(phrases, rare) < variety.expected(phrases, common)


def test_a_phrase_that_cannot_come_to_the_length_is_not_looked_at(toy):
    phrases = phrases_of(toy.tables)
    ranked = sorted(range(len(phrases.table)), key=scoring.promise(phrases, 0, fewest=12))
    first, last = phrases.get(ranked[-1]), phrases.get(ranked[0])
    assert first.holes
    assert last.words + scoring.LONG_FILLER * len(last.holes) < 12


def test_a_join_has_a_better_outlook_than_another_verb(toy):
    verb = Hole("verb finite past singular", "predicate", "ship")
    joined = verb._replace(role=joining.PREDICATE)
    assert scoring.outlook(phrases_of(toy.tables), joined) > 0
    assert scoring.outlook(phrases_of(toy.tables), verb) < 0


@pytest.mark.parametrize(
    ("quoting", "new", "runs"),
    [
        ("the ship", "the red harpoon ship", (3, 3)),  # it may be the very phrase
        ("the old ship", "the old boat", (0, 6)),  # its end joins what follows
        ("the old red log of the sea", "the old log of the sea", (0, 0)),
    ],
)
def test_a_run_grows_across_a_seam(quoting, new, runs):
    hole = HOLE._replace(role="of")
    assert copying.quotes(phrase(quoting), hole, *runs)
    assert not copying.quotes(phrase(new), hole, *runs)


def test_the_more_of_its_source_a_phrase_keeps_the_longer_its_sentence_must_be():
    frame, root = phrase("he saw the old red log of _"), copying.Overlap()
    same, other = (copying.overlap(phrase(text), HOLE) for text in ("the ship", "old rope"))
    assert copying.fewest_words(frame, root, [other]) == 11  # 6 pairs are 60% of 10
    assert copying.fewest_words(frame, root, [same]) > 14


@pytest.mark.parametrize(
    ("text", "hole", "expected"),
    [
        ("the old ship", Hole("noun singular indefinite", "object"), "an old ship"),
        ("the same ship", Hole("noun singular indefinite", "object"), None),
        ("the old ship", Hole("noun plural bare", "object"), "old ship"),
        ("the old ship", Hole(NOUN, "after an"), "old ship"),
        ("the old ship", Hole(NOUN, "after a"), None),
        ("the ship", Hole(NOUN, "after JJ"), "ship"),
        ("the old ship", Hole(NOUN, "after JJ"), None),
    ],
)
def test_an_article_changes_to_suit(text, hole, expected):
    changed = fitted(phrase(text), hole)
    assert (changed and str(changed)) == expected


@pytest.mark.parametrize(
    ("text", "words", "is_ending", "expected"),
    [
        ("he saw a ship", "owl/NN", False, "he saw an owl"),
        ("he saw a ship", "Priya/NNP", False, "Priya saw a ship"),
        ("he saw a ship", "Priya/NNP", True, None),
        ("he saw the old ship", "my/PRP$ cat/NN", False, "he saw my cat"),
        ("he saw the old ship", "purple/JJ", False, "he saw the purple ship"),
        ("he saw land", "dog/NN", False, None),
    ],
)
def test_a_word_stands_in_for_one_like_it(text, words, is_ending, expected):
    tagged = [Word(*word.split("/")) for word in words.split()]
    changed = stand_in(phrase(text), tagged, 0, is_ending, set())
    assert (changed and str(changed[0])) == expected


def test_the_is_a_safer_place_for_a_noun_than_a():
    the, a = (
        stand_in(phrase(f"{each} ship"), [Word("music", "NN")], 0, False, set())
        for each in ("the", "a")
    )
    assert the[1] > a[1]
