import csv
import io
import json

import pytest
from tests.unit.sources.samples import sentences

from burble.errors import SourceError

TEXTS = ["The café was shut, so we left.", 'She said "no"; he stayed.', "It rained all day."]
ROWS = [[str(number), "Ada Moss", text] for number, text in enumerate(TEXTS)]
HEADINGS = ["id", "author", "Body"]


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["posts.csv", "export"])
def test_the_prose_column_is_found(read, save, delimiter, encoding, name):
    assert read(save(name, table([HEADINGS, *ROWS], delimiter).encode(encoding))) == TEXTS


@pytest.mark.parametrize(
    "top",
    [
        [],
        [["All the posts that I wrote this year."], [], HEADINGS],
        [["Posts", "", ""], ["Exported:", "1 May 2020", ""], ["", "", ""], HEADINGS],
        [["sep=,"], HEADINGS],
        [["", "author", "Body"]],
    ],
)
def test_titles_and_missing_headings(read, save, top):
    assert read(save("a.csv", table([*top, *ROWS]))) == TEXTS


@pytest.mark.parametrize("top", [[], [["text"]]])
def test_a_single_column(read, save, top):
    assert read(save("a.csv", table([*top, *([text] for text in TEXTS)]))) == TEXTS


def test_a_single_column_whose_commas_are_not_quoted(read, save):
    lines = ["Well, it rained.", "Yes, it did.", "Then, it stopped."]
    assert read(save("a.csv", "\n".join(["text", *lines]))) == lines


@pytest.mark.usefixtures("small_blocks")
def test_a_cell_may_span_lines_and_blocks(read, save):
    rows = [["id", "body"], ["1", "\n\n".join(sentences(30))], ["2", "It is the end."]]
    assert read(save("a.csv", table(rows))) == [*sentences(30), "It is the end."]


def test_two_prose_columns_need_a_choice(read, save):
    path = save("a.csv", table([["Question", "Answer"], ["Is it far away?", "It is a mile off."]]))
    with pytest.raises(SourceError, match="'Question', 'Answer'; choose one with --field"):
        read(path)
    assert read(path, field="answer") == ["It is a mile off."]
    assert read(path, field="1") == ["Is it far away?"]
    with pytest.raises(SourceError, match="has no column 'reply'; it has 'Question', 'Answer'"):
        read(path, field="reply")


def test_an_unclosed_quote_is_an_error_not_a_merging_of_rows(read, save):
    with pytest.raises(SourceError, match=r"a\.csv is not sound CSV"):
        read(save("a.csv", 'id,text\n1,It was fine.\n2,"It was not.\n3,It was lost.\n'))


def test_field_leaves_prose_as_prose(read, save):
    sources = (
        save("a", "Notes\nid,body\n1,It rained all day.\n"),
        save("b", '"Go," he said, "now."'),
    )
    assert read(*sources, field="body") == ["It rained all day.", '"Go," he said, "now."']


def test_too_many_columns(read, save):
    with pytest.raises(SourceError, match="line 1: over 5,000 columns"):
        read(save("a.csv", "a," * 6000))


def test_prose_with_commas_is_not_taken_for_a_table(read, save):
    lines = ["Well, it rained.", "Yes, it did.", "Then, it stopped."]
    assert read(save("a.txt", "\n".join(lines))) == lines


RECORDS = [{"id": 1, "title": "A day out", "post": {"body": f"<p>{text}</p>"}} for text in TEXTS]


@pytest.mark.parametrize(
    "text", ["\r\n".join(map(json.dumps, RECORDS)), json.dumps(RECORDS, indent=2)]
)
def test_json_records(read, save, text):
    path = save("posts", text)
    assert read(path) == TEXTS
    assert read(path, field="post.body") == TEXTS
    assert read(path, field="title") == ["A day out"]


def test_damaged_json_lines_are_counted(read, save, tally):
    lines = [json.dumps(RECORDS[0]), "{broken", "[" * 100_000, json.dumps(RECORDS[1])]
    assert read(save("a.jsonl", "\n".join(lines))) == TEXTS[:2]
    assert tally.dropped == {"damaged entry": 2}


def test_tab_separated_text_without_quoting(read, save):
    texts = ['"Go home," she said.', "He went home."]
    assert read(save("a.tsv", f"id\ttext\n1\t{texts[0]}\n2\t{texts[1]}\n")) == texts
