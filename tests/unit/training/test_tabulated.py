"""Tables of n-gram counts: telling them, reading them, and the models that they make."""

from pathlib import Path
from typing import Any

import numpy as np
import pytest

import burble
from burble.errors import OptionError, SourceError
from burble.reading import ReadOptions, Tally
from burble.reading.formats.counts import is_rows, is_table_of_counts, tasks
from burble.reading.stream import Stream
from burble.training import SERIAL, Settings, Trained
from burble.training.closure import Listed, close, spell
from burble.training.rows import only_prose, read_rows
from burble.training.tabulated import train_rows

PETS = {
    "the cat": 6000,
    "the dog": 3000,
    "the bird": 1000,
    "she fed the": 900,
    "he saw the": 800,
    "fed the dog": 700,
    "cat saw the": 500,
}


def read(text: str, keep_private: bool = False) -> tuple[list[str], Tally]:
    tally, stream = Tally(), Stream("table", iter([text.encode()]))
    found = tasks(stream, ReadOptions(keep_private=keep_private))
    return [line for task in found for row in task(tally) for line in row], tally


def batch(counts: dict[str, int]) -> str:
    return "".join(f"{ngram}\t{count}\n" for ngram, count in counts.items())


def train(*batches: str, **settings: Any) -> Trained:
    return train_rows(batches, Settings(**settings), SERIAL, lambda stage, done: None)


def probabilities(tmp_path: Path, *batches: str, **settings: Any) -> dict[str, float]:
    train(*batches, arpa=tmp_path / "model.arpa", **settings)
    lines = (line.split("\t") for line in (tmp_path / "model.arpa").read_text().splitlines())
    return {cells[1]: 10 ** float(cells[0]) for cells in lines if len(cells) > 1}


@pytest.mark.parametrize(
    "head",
    [
        "red fox\t1990\t12\t3\nred fox\t1991\t8\t2\n",
        "red fox\t1990,12,3\t1991,8,2\n",
        "ngram,freq,share\nfox,12,0.5\n",
        "rank;word;count\n1;fox;12\n",
        "of the,9000\nred fox,800\nin a,700\nold hat,20\n",
        "a b\t2\nb c\t1\nc a\t3\nc b\t1\n",
    ],
)
def test_tables_are_told(head: str) -> None:
    assert is_table_of_counts(head)


@pytest.mark.parametrize(
    "head",
    [
        "review,stars\ngood value,5\nbroke at once,1\nfine,3\nlovely,5\n",
        "good value,5\nbroke at once,1\nfine,3\nlovely,5\n",
        "title,year\nJaws,1975\nAlien,1979\nHeat,1995\nUp,2009\n",
        "name,score\nann,9000\nbob,3\ncy,70\ndi,12\n",
        "Ann Lee,9000\nBob Ray,3\nCy Orr,70\nDi Poe,12\n",
        "Jaws\t1975\t124\t8\nAlien\t1979\t117\t8\n",
        "text,count\nhello there,4\n",
        "phrase,count\nthis is far too long to be an n-gram,4\n",
        "It was late, 12 or so.\n",
    ],
)
def test_other_files_are_not_claimed(head: str) -> None:
    assert not is_table_of_counts(head)


@pytest.mark.parametrize(
    "text",
    [
        "red fox\t1990\t12\t3\nred fox\t1991\t8\t2\n",
        "red fox\t1990,12,3\t1991,8,2\n",
        "count,ngram\r\n15,red fox\r\n5,red fox\r\n",
    ],
)
def test_years_and_repeats_are_summed(text: str) -> None:
    assert read(text)[0] == ["red fox\t20"]


@pytest.mark.parametrize(
    ("ngram", "tokens"),
    [
        ("I do n't", "I don't"),
        ("it ' s a", "it's a"),
        ("a well - known", "a well-known"),
        ("well, Mr. Fox", "well , Mr. Fox"),
        ("<s> a fox </s>", "_START_ a fox . _END_"),
        (". The fox", "_START_ The fox"),
    ],
)
def test_tokens_become_burbles(ngram: str, tokens: str) -> None:
    assert read(f"{ngram}\t7\n")[0] == [f"{tokens}\t7"]


def test_what_is_left_out_is_counted() -> None:
    ngrams = ["run_VERB", "_NOUN_ ran", "ran=>fox", "._.", "'s a", "ran . The", "ann@example.com"]
    text = "".join(f"{ngram}\t2000,5,1\n" for ngram in [*ngrams, "fox"]) + "torn\t20"
    rows, tally = read(text)
    assert rows == ["fox\t5"]
    assert tally.dropped == {"part of speech": 4, "fragment": 2, "private": 1, "damaged entry": 1}
    assert "ann@example.com\t5" in read(text, keep_private=True)[0]


def test_closure_by_hand() -> None:
    """(0, 1) is raised to 5 + 4. (1, 2) is listed with more than it needs. (1, 0) is missing."""
    trigrams = Listed(np.array([[0, 1, 2], [0, 1, 0], [0, 1, 2]]), np.array([2, 4, 3]))
    bigrams = Listed(np.array([[0, 1], [1, 2]]), np.array([6, 20]))
    table = spell(close([trigrams, bigrams], 3))
    assert [(ngrams.tolist(), counts.tolist()) for ngrams, counts in table] == [
        ([[0], [1], [2]], [9, 24, 20]),
        ([[0, 1], [1, 0], [1, 2]], [9, 4, 20]),
        ([[0, 1, 0], [0, 1, 2]], [4, 5]),
    ]


@pytest.mark.parametrize("scale", [1, 10**9])
def test_probabilities_follow_the_counts(tmp_path: Path, scale: int) -> None:
    """Of 10,000 after "the", two files give "cat" 6,000 between them, one with a capital."""
    files = {"the cat": 4000, "the dog": 3000}, {"The cat": 2000, "the bird": 1000}
    batches = [batch({ngram: n * scale for ngram, n in file.items()}) for file in files]
    found = probabilities(tmp_path, *batches)
    shares = [found[f"the {pet}"] for pet in ("cat", "dog", "bird")]
    assert shares == pytest.approx([0.6, 0.3, 0.1], abs=0.001)
    assert burble.loads(train(*batches).json).predict("the ") == ["cat", "dog", "bird"]


def test_longer_context_and_order() -> None:
    for order, expected in ((2, "cat"), (3, "dog")):
        model = burble.loads(train(batch(PETS), order=order, title="Pets", credit="Me").json)
        assert model.predict("she fed the ", 1) == [expected]
        assert (model.info.order, model.info.title, model.info.credit) == (order, "Pets", "Me")


def test_boundaries_are_derived(tmp_path: Path) -> None:
    found = probabilities(tmp_path, batch(PETS))
    assert {"<s> she", "<s> the", "dog .", ". </s>"} <= found.keys()
    assert not {"<s> fed", "the ."} & found.keys()
    model = burble.loads(train(batch(PETS)).json)
    for sentence in model.batch(3, seed=1):
        assert sentence.text.startswith(("She ", "He ", "The "))
        assert sentence.text.endswith(("cat.", "dog.", "bird."))


def test_given_boundaries_are_kept(tmp_path: Path) -> None:
    found = probabilities(tmp_path, batch({**PETS, "_START_ he": 50, "bird . _END_": 40}))
    assert {ngram for ngram in found if ngram.startswith("<s> ")} == {"<s> he"}
    assert "dog ." not in found


def test_a_blocked_word_leaves_no_trace() -> None:
    trained = train(batch(PETS), block=("dog", "yak"))
    assert b"dog" not in trained.json
    assert '"yak"' in trained.notes[-1]


def test_the_budget_holds() -> None:
    table = batch({f"w{a} w{a * b % 499}": a * b for a in range(1, 300) for b in range(1, 30)})
    small, whole = train(table, budget=3000), train(table, budget=None)
    assert len(small.compressed or b"") <= 3000 < len(whole.compressed or b"")
    assert 0 < small.ngrams[1] < whole.ngrams[1]
    with pytest.raises(OptionError, match="too small"):
        train(table, budget=50)


def test_only_the_commonest_rows_are_held() -> None:
    rows = read_rows((f"w{n}\t{n}\n" for n in range(1, 101)), 10, SERIAL)
    held = set(rows.table[0].counts.tolist())
    assert set(range(91, 101)) <= held
    assert len(held) <= 20


def test_rows_and_prose_do_not_mix() -> None:
    assert not is_rows("It cost 12\n\t12\n")
    with pytest.raises(SourceError, match="mix"):
        train(batch(PETS), "The cat sat.\n")
    with pytest.raises(SourceError, match="mix"):
        list(only_prose(["The cat sat.\n", batch(PETS)]))
