import pytest


def test_runs_that_overlap_share_a_history(command, model_path):
    arguments = ("generate", model_path, "-n", 15, "--seed", 1, "--history", "said.txt")
    runs = [command.start(*arguments) for _ in range(3)]
    written = [line for run in runs for line in run.communicate()[0].decode().splitlines()]
    assert len(set(written)) == 45
    assert sorted((command.folder / "said.txt").read_text("utf-8").splitlines()) == sorted(written)


def test_a_line_of_verse_is_a_line_of_output(command, model, model_path):
    lines = command.lines("generate", model_path, "--form", "haiku", "--seed", 2)
    assert "\n".join(lines).strip() == model.generate(form="haiku", seed=2)


@pytest.mark.parametrize("words", [40, 600])
def test_filler_is_about_as_long_as_asked(command, model_path, words):
    lines = command.lines("generate", model_path, "--words", words, "--seed", 1)
    assert abs(len(" ".join(lines).split()) - words) <= 15
    assert sum(map(bool, lines)) > words // 150


def test_too_much_filler_is_refused(command, model_path):
    assert "100000" in command.error("generate", model_path, "--words", 100_001)


def test_a_table_of_counts_predicts_by_its_summed_years(command):
    rows = ["the sea\t1900\t5\t1", "the sea\t1901\t6\t1", "the shore\t1900\t9\t1"]
    rows += ["the_DET tide_NOUN\t1900\t99\t1"]
    (command.folder / "2grams.tsv").write_text("\n".join(rows) + "\n")
    command.lines("train", "2grams.tsv", "-o", "books.json.br")
    said = " ".join(command.lines("predict", "books.json.br", "the "))
    assert said.index("sea") < said.index("shore")
    assert "tide" not in said


def test_counts_are_read_as_spreadsheets_write_them(command):
    rows = ['the sea,"1,200"', "the bay,1 300", "the tide,1400.0", "the cafe\u0301,1.5E+03"]
    (command.folder / "counts.csv").write_text("\n".join(["ngram,count", *rows]), encoding="utf-8")
    assert command.lines("extract", "counts.csv") == [
        "the sea\t1200",
        "the bay\t1300",
        "the tide\t1400",
        "the caf\xe9\t1500",
    ]
