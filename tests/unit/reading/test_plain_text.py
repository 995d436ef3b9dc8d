import textwrap

import pytest

from burble.errors import OptionError
from burble.reading import Tally, clean, detect_format, paragraphs

STORY = [
    "The ferry left at dawn with a well-known pilot at the wheel, and nobody on the quay waved.",
    "By noon the wind had turned, so Captain Hale put in at Orford and waited for the tide.",
    '"We shall be late," said Ada, who had never in her life been late for anything at all.',
    "It was dark when they saw the lamps of the town, and the rain had begun again.",
]
PARAGRAPHS = [" ".join(STORY[:2]), " ".join(STORY[2:])]


def sentences(text, format=None):
    return list(clean(paragraphs(text, format), Tally()))


@pytest.mark.parametrize("width", [30, 45, 60, 72, 100, 1000])
@pytest.mark.parametrize("gap", ["\n\n", "\n", "\n    ", "\n \n\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n"])
def test_wrapping_and_line_ends_change_nothing(width, gap, line_end):
    text = gap.join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)
    assert sentences(text.replace("\n", line_end)) == STORY


def test_double_spaced_lines_are_joined():
    assert sentences("\n\n".join(textwrap.wrap(" ".join(STORY), 60))) == STORY


@pytest.mark.parametrize("width", [72, 1000])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_heading_is_not_part_of_the_first_sentence(width, gap):
    body = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)
    assert sentences(f"The long crossing{gap}{body}") == STORY


@pytest.mark.parametrize(
    "lines",
    [
        ["the tide came in", "the boats went out"],
        ["The Long Crossing", "A Pilot for Orford", "Who Waved?", "Lamps in the Rain"],
        ["hey", "are you there?", "yes, on the ferry", "Good.", "see you at six", "ok."],
        ["One sentence a line.", "Here is another.", "and one without an end"],
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_one_item_a_line(lines, gap):
    assert sentences(gap.join(lines)) == lines


def test_marks_for_italics_go():
    assert sentences("It was _not_ the *Mary Rose*, nor my_file.") == [
        "It was not the Mary Rose, nor my_file."
    ]


def test_a_word_broken_at_a_line_end_is_whole_again():
    text = "The harbour was full of boats and the har-\nbour master was very glad of it."
    assert sentences(text) == [text.replace("-\n", "")]


def test_a_format_can_be_forced():
    text = "The tide came in, and\nthe boats went out."
    assert detect_format(text) == "text"
    assert sentences(text, "lines") == text.split("\n")
    with pytest.raises(OptionError, match="markdown"):
        paragraphs(text, "pdf")


@pytest.mark.parametrize("width", [60, 1000])
def test_a_text_all_in_capitals_is_not_all_headings(width):
    text = textwrap.fill(" ".join(STORY[:2] * 2).upper(), width)
    assert sentences(text) == [sentence.upper() for sentence in STORY[:2] * 2]
