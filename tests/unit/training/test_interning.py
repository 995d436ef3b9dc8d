"""Pieces are told apart exactly, whatever their length, script or hash."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from burble.training import interning
from burble.training.interning import intern_pieces

PARTS = st.sampled_from([" ", " ", "a", "b", "\0", "\n", "é", "\ud800", "seven77", "eight888"])


@pytest.mark.parametrize("mixer", [interning._MIXER, np.uint64(0)], ids=["hashed", "colliding"])
@given(parts=st.lists(PARTS, max_size=60))
def test_the_pieces_are_those_of_split(mixer, parts):
    text = "".join(parts)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(interning, "_MIXER", mixer)
        pieces, indexes = intern_pieces(text)
    assert [pieces[index] for index in indexes] == text.split(" ")


def test_a_repeated_word_is_listed_once():
    assert sorted(intern_pieces("to be or not to be")[0]) == ["be", "not", "or", "to"]
