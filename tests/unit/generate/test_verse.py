import re

import pytest

import burble
from burble.generate.verse.sounds import sound_of


def sounds(line):
    return [sound_of(word) for word in re.findall(r"[A-Za-z]+(?:'[a-z]+)?", line)]


def syllables(line):
    return sum(len(sound.stresses.rstrip("?")) for sound in sounds(line))


@pytest.mark.parametrize(
    ("one", "other", "rhymes"),
    [("door", "shore", True), ("sea", "see", False), ("door", "door", False), ("a", "an", False)],
)
def test_a_rhyme_is_the_same_end_after_another_sound(one, other, rhymes):
    assert sound_of(one).rhymes_with(sound_of(other)) is rhymes


def test_unknown_words_and_initials_have_no_sound():
    assert syllables("the lantern in the harbor") == 7
    assert sound_of("zzyzzq") is sound_of("US") is None


@pytest.mark.parametrize("seed", range(8))
def test_a_haiku_has_five_seven_and_five(model, seed):
    lines = model.generate(form="haiku", seed=seed).splitlines()
    assert list(map(syllables, lines)) == [5, 7, 5]


@pytest.mark.parametrize("seed", range(8))
def test_a_couplet_is_two_rhyming_lines_of_ten(model, seed):
    first, second = model.generate(form="couplet", seed=seed).splitlines()
    assert syllables(first) == syllables(second) == 10
    assert sounds(first)[-1].rhymes_with(sounds(second)[-1])


def test_verse_takes_a_start(model):
    poem = model.generate(form="haiku", start="My cat", seed=1)
    assert poem.startswith("My cat")
    assert list(map(syllables, poem.splitlines())) == [5, 7, 5]


def test_an_unknown_form_is_refused(model):
    with pytest.raises(burble.OptionError, match="haiku"):
        model.generate(form="sonnet")
