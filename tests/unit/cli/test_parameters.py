import click
import pytest

from burble_build.commands.outputs import default_output
from burble_build.commands.parameters import parse_blend, parse_size


@pytest.mark.parametrize(
    ("text", "size"),
    [("1.5MB", 1_500_000), ("800k", 800_000), ("2 GiB", 2**31), ("9000", 9000), ("None", None)],
)
def test_sizes(text, size):
    assert parse_size(text) == size


@pytest.mark.parametrize("text", ["", "MB", "-1MB", "0", "1,5MB", "big", "inf"])
def test_what_is_no_size(text):
    with pytest.raises(click.BadParameter):
        parse_size(text)


@pytest.mark.parametrize(
    ("arguments", "blend"),
    [
        (["a.br:0.7", "b.br:30%"], [("a.br", 0.7), ("b.br", 0.3)]),
        (["a.br", "b.br"], [("a.br", 1), ("b.br", 1)]),
        (["a.br:0.5", "b.br", "c.br"], [("a.br", 0.5), ("b.br", 0.25), ("c.br", 0.25)]),
        (["a.br:3", "b.br"], [("a.br", 3), ("b.br", 1)]),
        ([r"C:\a.br:2", r"D:\b.br", "E:7"], [(r"C:\a.br", 2), (r"D:\b.br", 1), ("E:7", 1)]),
    ],
)
def test_shares(arguments, blend):
    assert parse_blend(arguments) == blend


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("books/Dr. No.txt", "Dr. No"),
        ("dump.xml.bz2", "dump"),
        ("posts/", "posts"),
        ("-", "voice"),
        ("https://example.org/files/pg11.epub?from=a/b", "pg11"),
    ],
)
def test_the_default_output_is_named_after_the_source(tmp_path, monkeypatch, source, name):
    monkeypatch.chdir(tmp_path)
    assert str(default_output([source])) == f"{name}.json.br"
