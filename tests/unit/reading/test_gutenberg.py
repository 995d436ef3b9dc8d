import pytest

from burble.reading import Tally, clean, paragraphs, strip_gutenberg

BOOK = """
Produced by some kind volunteers.

THE CROSSING

CONTENTS

  I. The ferry leaves at dawn.
 II. The wind turns.

CHAPTER I.

The Ferry Leaves.

The ferry left at dawn with a _very_ old pilot at the wheel, and
nobody on the quay waved.[1]

[Illustration: The pilot looks out.

He is old.]

[Footnote 1: It was raining [hard].]

By noon the wind had turned--as it always did--and they put in at
Orford.

THE END.
"""
SENTENCES = [
    "The ferry left at dawn with a very old pilot at the wheel, and nobody on the quay waved.",
    "By noon the wind had turned—as it always did—and they put in at Orford.",
]
LICENCE = "\nYou may copy this file. Please keep this notice.\n\n"
TITLE = "The Project Gutenberg Etext of The Crossing\n"
SMALL_PRINT = (
    f"***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\n{LICENCE}"
    "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n"
)
START = "*** START OF THE PROJECT GUTENBERG EBOOK THE CROSSING ***\n"
END = "*** END OF THE PROJECT GUTENBERG EBOOK THE CROSSING ***\n"
ERAS = {
    "small print first": (TITLE + LICENCE + SMALL_PRINT, ""),
    "with a last line": (TITLE + SMALL_PRINT, "\nEnd of Project Gutenberg Etext\n" + LICENCE),
    "small print last": (TITLE + LICENCE + START.replace("* S", "*S"), END + SMALL_PRINT + LICENCE),
    "wrapped marker": (TITLE + START.replace("THE CROSSING", "THE\nCROSSING"), END + LICENCE),
    "present": (TITLE + LICENCE + START, "    " + END + LICENCE),
    "markers only": (START, END),
}


@pytest.mark.parametrize("era", ERAS)
def test_only_the_book_is_read(era):
    header, footer = ERAS[era]
    assert list(clean(paragraphs(header + BOOK + footer), Tally())) == SENTENCES


@pytest.mark.parametrize("first", ERAS)
@pytest.mark.parametrize("second", ["small print first", "present"])
def test_books_joined_in_one_file(first, second):
    text = "\n".join(BOOK.join(ERAS[era]) for era in (first, second))
    assert list(clean(paragraphs(text), Tally())) == SENTENCES * 2


def test_paragraphs_of_an_ebook():
    assert list(strip_gutenberg([TITLE, LICENCE, START, *SENTENCES, END, LICENCE])) == SENTENCES


def test_writing_about_gutenberg_is_not_a_book():
    text = "Project Gutenberg's books are free. Gutenberg printed a Bible."
    assert list(paragraphs(text)) == [text]


def test_a_book_may_speak_of_the_printer():
    text = "Gutenberg printed a Bible."
    assert list(paragraphs(f"{START}\n{text}\n\n{END}")) == [text]
