"""Posts, names and code come out in the shape that they went in."""

import itertools
import re

import pytest

import burble


@pytest.fixture(scope="module")
def posts(toy_corpus):
    ends = itertools.cycle([" #tides", " :)", " 😂", ""])
    lines = [line.lower().rstrip(".?!") + next(ends) for line in toy_corpus[:2000]]
    return burble.train("\n".join(lines))


def test_posts_keep_their_case_and_their_endings(posts):
    written = list(posts.batch(120, seed=1))
    assert posts.info.item == "post"
    assert all(post == post.lower() and not post.endswith(".") for post in written)
    for end in (" #tides", " :)", " 😂"):
        assert 15 <= sum(post.endswith(end) for post in written) <= 45


def test_a_post_can_be_made_to_end_in_an_emoji(posts):
    assert all(posts.generate(end="😂", seed=seed).endswith(" 😂") for seed in range(5))


def test_names_are_new_words(prose):
    listed = sorted({word.title() for word in re.findall(r"\b[a-z]{4,}\b", prose)})
    names = list(burble.train("\n".join(listed), unit="letter").batch(40, seed=1))
    assert all(re.fullmatch("[A-Z][a-z]+", name) for name in names)
    assert not set(names) & set(listed)
    assert len(set(names)) > 30


def test_code_keeps_its_spacing_and_pairs_its_brackets(tmp_path):
    shapes = ["if ({}.size() > {}[0]) {{ run(); }}", "total = max({}, len({}));", "{}.push({});"]
    names = itertools.permutations(["rows", "cells", "queue", "stack", "seen", "todo"], 2)
    lines = [shape.format(*pair) for pair in names for shape in shapes]
    (page := tmp_path / "code.md").write_text("```\n" + "\n".join(lines) + "\n```\n")
    for line in burble.train(page, keep_code=True).batch(20, seed=1):
        assert line[0].islower()
        assert line[-1] in ";}"
        assert not re.search(r"(size|max|len|push|run) \(| \.|\. ", line)
        assert all(line.count(left) == line.count(right) for left, right in ("()", "[]", "{}"))
