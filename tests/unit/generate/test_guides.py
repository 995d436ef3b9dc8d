import json

import numpy as np
import pytest

import burble
from burble.model.file import repack
from burble.model.grammar import Role
from burble.model.vocabulary import END, START
from burble.text import is_word, tokenize
from burble.training.guides import clauses, grammar


def ids(model, text):
    return model.tables.vocabulary.encode(tokenize(text))


def test_roles_are_learnt_from_the_company_of_function_words(toy):
    roles = toy.tables.guides.grammar.roles
    learnt = [Role(roles[word]) for word in ids(toy, "gull gulls mend")]
    assert learnt == [Role.NOUN, Role.PLURAL, Role.VERB]


def test_no_class_mixes_verbs_with_nouns(toy):
    classes = toy.tables.guides.grammar.classes
    verbs, nouns = ids(toy, "mend paint greet carry"), ids(toy, "gull boats harbour towers")
    assert not {classes[word] for word in verbs} & {classes[word] for word in nouns}


@pytest.mark.parametrize(
    ("roles", "waiting"),
    [
        ("DETERMINER NOUN OF NOUN", 1),
        ("DETERMINER NOUN OF NOUN IS OTHER", 0),
        ("SUBORDINATOR SUBJECT VERB COMMA", 1),
        ("SUBORDINATOR SUBJECT VERB COMMA SUBJECT MODAL VERB", 0),
        ("DETERMINER NOUN RELATIVE VERB", 1),
        ("SUBJECT VERB THAT DETERMINER NOUN", 1),
        ("DETERMINER NOUN PARTICIPLE PREPOSITION NOUN", 1),
        ("DETERMINER NOUN PARTICIPLE DETERMINER NOUN", 0),
    ],
)
def test_clauses_wait_for_their_verbs(roles, waiting):
    state = clauses.FIRST
    for role in roles.split():
        state = clauses.advance(state, Role[role])
    assert len(state.waiting) == waiting


def test_training_and_writing_see_the_same_histories(toy, toy_corpus):
    learnt = toy.tables.guides.grammar
    sentences = [ids(toy, sentence) for sentence in toy_corpus[:30]]
    sample = np.array([word for sentence in sentences for word in (START, *sentence, END)])
    kinds, parts = (np.array(table, np.uint8)[sample] for table in (learnt.classes, learnt.roles))
    counted = np.array(grammar.histories(kinds, parts)).T[sample != END].tolist()
    walked = []
    for sentence in sentences:
        walked.append(learnt.first)
        for position, word in enumerate(sentence):
            walked.append(learnt.after(walked[-1], word, position))
    assert [list(history[:-1]) for history in walked] == counted


def test_the_copy_filter_knows_the_corpus_and_little_else(toy, toy_corpus):
    copies, names = toy.tables.guides.copies, toy.tables.vocabulary.words
    runs = [[word for word in ids(toy, text) if is_word(names[word])][-8:] for text in toy_corpus]
    assert all(run in copies for run in runs)
    assert sum(run[::-1] in copies for run in runs) < len(runs) / 10


def test_triggers_link_words_across_function_words():
    filler = " ".join(f"Word{n % 80} word{n % 79} word{n % 78} came." for n in range(2000))
    pairs = "The anchor of the ship came. An anchor in the ship came. No anchor by a ship came."
    tables = burble.train([filler, pairs]).tables
    anchor, ship = map(tables.vocabulary.id, ("anchor", "ship"))
    assert ship in tables.guides.triggers.following(anchor)
    assert anchor not in tables.guides.triggers.following(ship)


@pytest.mark.parametrize(
    ("section", "key", "value"),
    [
        ("grammar", "class_count", 2),
        ("grammar", "state_count", 3),
        ("grammar", "preferences", []),
        ("triggers", "gaps", 7),
        ("copies", "length", 0),
    ],
)
def test_damaged_guides_are_refused(toy, section, key, value):
    document = json.loads(repack(toy.tables.data, plain=True))
    document["guides"][section][key] = value
    with pytest.raises(burble.ModelError, match="damaged"):
        burble.loads(json.dumps(document).encode())
