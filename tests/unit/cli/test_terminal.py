"""What reaches the terminal: no control characters, any encoding, and a bar only on a terminal."""

import json
import os
import re
from contextlib import suppress

import pytest

import burble

CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]")
NASTY = "\x1b]0;title\x07\x9b2J\u202e"


def assert_harmless(done):
    shown = (done.stdout + done.stderr).decode()
    assert shown
    assert "Traceback" not in shown
    assert not CONTROL.search(shown)


def test_a_corpus_cannot_command_the_terminal(command):
    corpus = f"the ca{NASTY}t sat down\n".encode()
    done = command.run("extract", "-", "--pretokenized", input=corpus)
    assert_harmless(done)


def test_nor_can_a_model_or_an_argument(command, model):
    model.save(command.folder / "m.json")
    document = json.loads((command.folder / "m.json").read_bytes())
    document["info"]["title"] = f"Harbour{NASTY}"
    (command.folder / "m.json").write_text(json.dumps(document))
    assert_harmless(command.run("info", "m.json"))
    assert_harmless(command.run("info", "m.json", "--json"))
    assert_harmless(command.run("info", f"missing{NASTY}"))
    assert_harmless(command.run("info", "m.json", f"--{NASTY}"))


@pytest.mark.parametrize(
    ("env", "start"),
    [
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, "Café Łódź".encode()),
        ({"PYTHONIOENCODING": "cp1252"}, b"Caf\xe9 ?\xf3d?"),
        ({"PYTHONIOENCODING": "ascii"}, b"Caf? ??d?"),
    ],
)
def test_pipes_get_utf8_and_a_narrow_console_gets_what_it_can_show(command, env, start):
    burble.train("Café Łódź is open.").save(command.folder / "m.json.br")
    assert command.run("generate", "m.json.br", env=env).stdout.startswith(start)


def test_errors_are_utf8_too_where_the_system_prefers_another_encoding(command):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "missing�" in command.error("info", "missing\x7f", env=env)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_then_the_account(command, book):
    ours, theirs = os.openpty()
    shown = b""
    with command.start("train", book, stderr=theirs, env={"TERM": "xterm"}) as process:
        os.close(theirs)
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert process.returncode == 0
    assert shown.index(b"Reading") < shown.index(b"Wrote book.json.br")
