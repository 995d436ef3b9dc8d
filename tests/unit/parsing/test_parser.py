import subprocess
import sys
from pathlib import Path

import pytest
from tests.invented import numbered

import burble.parsing
from burble.parsing import load_weights, parse
from burble.parsing.classes import word_classes
from burble.parsing.labeller import RELATIONS
from burble.parsing.text import Text
from burble.text.tags import TAGS

WEIGHTS = load_weights()


def parsed(*sentences):
    words, vocabulary = numbered(*sentences)
    text = Text.of(words, vocabulary, word_classes(vocabulary, WEIGHTS))
    return text, parse(text, WEIGHTS)


def test_a_sentence_worked_by_hand():
    _, found = parsed("the old captain didn't sell his boat to a stranger.")
    assert " ".join(TAGS[tag] for tag in found.tags[1:-1]) == "DT JJ NN VBD VB PRP$ NN IN DT NN ."
    assert found.heads[1:-1].tolist() == [3, 3, 5, 5, 12, 7, 5, 10, 10, 5, 5]
    relations = " ".join(RELATIONS[each] for each in found.relations[1:-1])
    assert relations == "det amod nsubj aux root nmod:poss obj case det obl punct"


def test_older_spellings_parse_as_todays_do():
    _, old = parsed("he hath ne'er belov'd thy brother.")
    _, new = parsed("he has never beloved your brother.")
    assert old.heads.tolist() == new.heads.tolist()


@pytest.mark.parametrize(
    "sentence", ["a", ", , ,", "of of of of the", "да и нет 😀 ( [", "go " * 90]
)
def test_anything_gets_one_projective_tree(sentence):
    text, found = parsed("we left.", sentence, "they came home.")
    for first, root in zip(text.firsts, text.roots, strict=True):
        arcs = [sorted((token, found.heads[token])) for token in range(first, root)]
        assert [right for _, right in arcs].count(root) == 1
        assert all(first <= left < right <= root for left, right in arcs)
        assert not any(a < c < b < d for a, b in arcs for c, d in arcs)


def test_the_margin_is_smaller_where_a_reader_would_hesitate():
    _, plain = parsed("we saw the top of the hill.")
    _, ambiguous = parsed("we saw the man with the telescope.")
    assert plain.arc_margins[4] > ambiguous.arc_margins[4]


def test_words_that_are_used_alike_share_a_class():
    poland, hungary, week, month, unheard_of = word_classes(
        ["Poland", "Hungary", "week", "month", "zzyqx"], WEIGHTS
    )
    assert (poland, week, unheard_of) == (hungary, month, 0)
    assert poland != week


def test_the_weights_are_small_and_only_training_loads_them(model_path):
    assert Path(burble.parsing.__file__).with_name("weights.npz").stat().st_size <= 1_500_000
    script = f"import burble, sys; burble.load({str(model_path)!r}).generate(start='Why do')\n"
    script += "sys.exit('numpy' in sys.modules or 'burble.parsing' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
