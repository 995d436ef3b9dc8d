"""The manual keeps up with the program."""

import inspect
import re
from pathlib import Path

import click

from burble.generate import classic
from burble_build.cli import COMMANDS, burble

DOCS = Path(__file__).parents[3] / "docs"


def test_the_manual_names_the_options_that_exist_and_no_others():
    commands = [burble.get_command(click.Context(burble), name) for name in COMMANDS]
    flags = {flag for command in commands for option in command.params for flag in option.opts}
    named = re.findall(r"(?<![\w-])--[a-z][a-z-]+", (DOCS / "cli.md").read_text(encoding="utf-8"))
    assert set(named) == {flag for flag in flags if flag.startswith("--")} | {"--help"}


def test_the_api_examples_run(book, monkeypatch, capsys):
    monkeypatch.chdir(book.parent)
    manual = (DOCS / "api.md").read_text(encoding="utf-8")
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), {})
    assert capsys.readouterr().out.startswith("We must ")


def test_the_manual_shows_classic_as_it_is():
    code = inspect.getsource(classic)
    manual = (Path(__file__).parents[3] / "docs" / "how-it-works.md").read_text("utf-8")
    assert code[code.index("TOP = ") :] in manual
