import numpy as np
import pytest

from burble.parsing import load_weights, parse
from burble.text.tags import TAGS
from burble_build.treebank import clustering, learning
from burble_build.treebank.conllu import read_treebank
from burble_build.treebank.lexicon import common_words
from burble_build.treebank.scoring import accuracy

# Number, form, universal tag, Penn tag, head, relation; "+" where no space follows.
SENTENCES = """
1-2 Don't _ _ _ _
1 Do AUX VB 3 aux
2 n't PART RB 3 advmod
3 feed VERB VB 0 root
4 the DET DT 8 det
5 well+ ADV RB 7 advmod
6 -+ PUNCT HYPH 5 punct
7 fed VERB VBN 8 amod
8 cat NOUN NN 3 obj

1-2 Ahab's _ _ _ _
1 Ahab PROPN NNP 3 nmod:poss
2 's PART POS 1 case
3 cat NOUN NN 4 nsubj
4 looks VERB VBZ 0 root
5 at ADP IN 6 case
6 gulls NOUN NNS 4 obl
"""


@pytest.fixture
def treebank(tmp_path):
    lines = []
    for line in (SENTENCES.lstrip() + "\n").splitlines() * 40:
        number, form, universal, penn, head, relation = line.split() or [""] * 6
        space = "SpaceAfter=No" if form.endswith("+") else "_"
        cells = [number, form.rstrip("+"), "_", universal, penn, "_", head, relation, "_", space]
        lines.append("\t".join(cells) if line else "")
    (tmp_path / "tiny.conllu").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return read_treebank(tmp_path / "tiny.conllu", load_weights())


def test_contractions_and_hyphenated_words_become_one_token(treebank):
    words = [treebank.vocabulary[word] for word in treebank.text.words[1:13]]
    assert " ".join(words) == "don't feed the well-fed cat </s> <s> Ahab's cat looks at gulls"
    assert [TAGS[tag] for tag in treebank.tags[[1, 4, 8]]] == ["VB", "JJ", "POS"]
    assert treebank.heads[1:13].tolist() == [2, 6, 5, 5, 2, 0, 0, 9, 10, 13, 12, 10]


def test_learning_fits_a_small_treebank(treebank, monkeypatch):
    for name, value in {"EPOCHS": 4, "PARSER_EPOCHS": 4, "FOLDS": 2}.items():
        monkeypatch.setattr(learning, name, value)
    weights = learning.learn(treebank)
    assert set(accuracy(treebank, parse(treebank.text, weights)).values()) == {1}
    untaught = {name: np.zeros_like(table) for name, table in weights.items()}
    assert accuracy(treebank, parse(treebank.text, untaught))["UAS"] < 0.7


def test_the_lexicon_says_what_follows_a_verb(treebank):
    lines = common_words(treebank).splitlines()
    assert {"feed VB >object", "looks VBZ >at", "cat NN"} <= set(lines)


def test_words_in_like_company_are_clustered_together():
    rows = np.repeat(np.eye(2, dtype=np.float32), 4, axis=0)[[0, 4, 1, 5, 2, 6, 3, 7]]
    classes = clustering._cluster(rows, 2, np.ones(8))
    assert len(set(classes[::2])) == len(set(classes[1::2])) == 1
    assert classes[0] != classes[1]
