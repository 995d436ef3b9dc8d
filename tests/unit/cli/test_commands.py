"""Each subcommand does what the API does."""

import json
import subprocess
import sys

import pytest

import burble
from burble_build.cli import COMMANDS


def test_help_lists_every_command_and_each_has_its_own(command):
    listed = command.lines("--help")
    assert [line.split()[0] for line in listed[-len(COMMANDS) :]] == list(COMMANDS)
    assert command.lines("train", "-h")[0] == "Usage: burble train [OPTIONS] SOURCE..."
    assert command.lines("--version")[0].startswith("burble 0.")


def test_train_names_the_model_and_gives_an_account(command, book, model):
    done = command.run(
        "train", "book.txt", "--title=Harbour", "--credit=The Burble project", "--license=MIT"
    )
    assert (done.returncode, done.stdout) == (0, b"")
    account = done.stderr.decode()
    assert f"{model.info.sentences} sentences" in account
    assert account.splitlines()[-1].startswith("Wrote book.json.br")
    assert (command.folder / "book.json.br").read_bytes() == model.tables.data
    assert not list(command.spill.iterdir())


def test_train_takes_standard_input_and_every_setting(command):
    options = "--pretokenized --order 2 --budget none --workers 1 --block dog --arpa m.arpa"
    command.lines("train", "-", "-o", "out/m.json", *options.split(), input=b"a cat\na dog !\n")
    info = json.loads(command.lines("info", "out/m.json", "--json")[0])
    assert (info["order"], info["tokens"]) == (2, 5)
    assert json.loads((command.folder / "out/m.json").read_bytes())["format"] == "burble"
    assert "\\2-grams:" in (command.folder / "m.arpa").read_text("utf-8")


def test_extract_prints_a_sentence_a_line(command):
    text = b"The tide came in. Write to ann@example.org today. The boats went out.\n"
    assert command.lines("extract", "-", input=text) == ["The tide came in.", "The boats went out."]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--style classic --start We", {"style": "classic", "start": "We"}),
        ("--contain lantern --end door", {"contain": ["lantern"], "end": "door"}),
        ("--min-words 6 --max-words 9", {"min_words": 6, "max_words": 9}),
        ("--max-chars 40 --temperature 1.5", {"max_chars": 40, "temperature": 1.5}),
        ("--sentences 2 --block the", {"sentences": 2, "block": ["the"]}),
        ("--replace 1=captain", {"replace": (1, "captain")}),
    ],
)
def test_generate_agrees_with_the_api(command, model, model_path, flags, options):
    lines = command.lines("generate", model_path, "-n", 2, "--seed", 7, *flags.split())
    assert lines == list(model.batch(2, seed=7, **options))


def test_json_holds_the_seed_that_repeats_the_batch(command, model, model_path):
    accounts = list(map(json.loads, command.lines("generate", model_path, "--json", "-n", 2)))
    again = model.batch(2, seed=accounts[0]["seed"])
    assert accounts == [json.loads(json.dumps(sentence.to_dict())) for sentence in again]


def test_generate_blends(command, model, model_path, other_model, other_model_path):
    lines = command.lines("generate", f"{model_path}:0.75", other_model_path, "-n5", "--seed=1")
    assert lines == list(burble.blend([(model, 0.75), (other_model, 0.25)]).batch(5, seed=1))


def test_generate_imports_nothing_heavy(model_path):
    arguments = [sys.executable, "-v", "-m", "burble_build", "generate", str(model_path)]
    log = subprocess.run(arguments, capture_output=True, check=True).stderr.decode(errors="replace")
    assert "import 'click'" in log
    for heavy in ("numpy", "rich", "multiprocessing", "burble.reading", "burble_build.sources"):
        assert f"import '{heavy}'" not in log


def test_predict(command, model, model_path):
    assert command.lines("predict", model_path, "We must ", "-n", 4) == model.predict("We must ", 4)
    [line] = command.lines("predict", model_path, "the lant", "--json")
    assert json.loads(line) == [word.to_dict() for word in model.predict("the lant")]
    assert b"space" in command.run("predict", model_path, "the lantern").stderr


def test_evaluate_finds_its_own_text_likelier(command, book, model_path, other_model_path):
    own = json.loads(command.lines("evaluate", model_path, book, "--json")[0])
    other = command.lines("evaluate", other_model_path, book)
    assert own["unknown_rate"] == 0
    assert own["perplexity"] < float(other[0].split()[1].replace(",", ""))


def test_info(command, model_path):
    lines = [" ".join(line.split()) for line in command.lines("info", model_path)]
    assert {"Title Harbour", "Licence MIT", "Order 4"} <= set(lines)
