"""An ordinary mistake gets one line that names it, and costs no file."""

import os
import shutil

import pytest


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("generte", "generate"),
        ("generate", "MODEL"),
        ("generate missing.json.br", "missing.json.br does not exist"),
        ("generate book.txt", "book.txt is not a Burble model"),
        ("generate cut.json.br", "cut off"),
        ("generate m.json.br --sed 1", "--seed"),
        ("generate m.json.br --min-words 9 --max-words 3", "--min-words"),
        ("generate m.json.br --contain door --block door", "blocked"),
        ("generate m.json.br --replace 3=door", "--seed"),
        ("generate m.json.br:lots m.json.br", "share"),
        ("generate m.json.br:-1 m.json.br", "share"),
        ("predict m.json.br Wall Street", "quotes"),
        ("generate m.json.br Once", '--start "Once"'),
        ("info m", "m.json.br?"),
        ("train book.txt -o voices/", "name of a file"),
        ("info .", "folder"),
        ("train missing.txt", "missing.txt"),
        ("train book.txt --budget lots", "--budget"),
        ("train book.txt -o .", "folder"),
        ("train book.txt -o book.txt/m.json.br", "not a folder"),
        ("site missing.json.br", "missing.json.br"),
        ("site m.json.br -o page.html", "--single-file"),
        ("serve nowhere", "nowhere"),
    ],
)
def test_a_mistake_is_named_in_one_line(command, book, model_path, arguments, named):
    shutil.copy(model_path, command.folder / "m.json.br")
    (command.folder / "cut.json.br").write_bytes(model_path.read_bytes()[:-200])
    assert named in command.error(*arguments.split())


@pytest.mark.parametrize(
    "arguments",
    [
        "book.txt -o book.txt",
        "book.txt -o link.json.br",
        ". -o book.txt",
        "other.txt -o book.txt",  # what `-o *.txt` becomes
        "book.txt -o m.json.br --arpa book.txt",
        "- -o link.json.br",
    ],
)
def test_train_overwrites_no_text(command, book, prose, arguments):
    os.link(book, command.folder / "link.json.br")
    shutil.copy(book, command.folder / "other.txt")
    with book.open("rb") as stdin:
        assert "not be overwritten" in command.error("train", *arguments.split(), stdin=stdin)
    assert book.read_text(encoding="utf-8") == prose


def test_a_model_is_replaced_only_when_it_is_named(command, book):
    earlier = command.folder / "book.json.br"
    earlier.write_bytes(b"damaged")
    assert "-o" in command.error("train", book)
    assert earlier.read_bytes() == b"damaged"
    command.lines("train", book, "-o", earlier)
    assert command.lines("generate", earlier)
