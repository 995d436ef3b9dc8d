"""A model file is untrusted: each kind of fault gets a refusal of one line that names it."""

import gzip
import json
import random
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import brotli
import pytest
from tests.bench import fuzz_model
from tests.invented import every_context, probability

import burble
from burble.errors import ModelError
from burble.model import file
from burble.model.tables import VERSION
from burble.text import split_sentences

FIXTURES = Path(__file__).parents[2] / "fixtures"
PACKED = (FIXTURES / f"version-{VERSION}.json.br").read_bytes()
PLAIN = file.repack(PACKED, plain=True)
_LOAD_UNDER_A_CAP = """
import resource, sys, burble
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
try:
    burble.load(sys.argv[1])
except burble.ModelError as error:
    print(error)
"""


def changed(path, change):
    holder = document = json.loads(PLAIN)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    holder[last] = change(holder[last]) if callable(change) else change
    return fuzz_model.sealed(document)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_format_version_still_opens(version):
    model = burble.load(FIXTURES / f"version-{version}.json.br")
    answers = json.loads((FIXTURES / f"version-{version}.answers.json").read_bytes())
    assert [
        [*question, probability(model.tables, *question)] for *question, _ in answers
    ] == answers
    assert bool(model.tables.phrases) == (version > 1)
    assert model.predict("Wall Street ")[0] == "Journal"
    asked = {"start": "We must", "contain": "lantern", "end": "door", "max_words": 20}
    assert re.fullmatch(r"We must .*lantern.* door\W+", model.generate(seed=1, **asked))
    assert len(split_sentences(model.generate(sentences=3, seed=1))) == 3
    assert model.generate(seed=1, replace=(1, "gulls")).tokens[1].word == "gulls"
    assert burble.blend([(model, 1), (burble.loads(PACKED), 1)]).generate(seed=1)


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        b"\xef\xbb\xbf" + PLAIN,
        json.dumps(json.loads(PLAIN) | {"later": [1]}, indent=2).encode(),
    ],
    ids=["plain", "byte-order mark", "indented, with a new section"],
)
def test_plain_json_opens_however_it_was_saved(data):
    assert file.read_tables(data, "").info == file.read_tables(PACKED, "").info


def test_repacking_loses_nothing():
    assert file.repack(PACKED, plain=False) == PACKED
    assert brotli.decompress(file.repack(PLAIN, plain=False)) == PLAIN


@pytest.mark.parametrize(("name", "cause"), [("gone", "does not exist"), ("", "it is a folder")])
def test_a_path_that_is_no_file(tmp_path, name, cause):
    with pytest.raises(ModelError, match=cause):
        file.open_tables(tmp_path / name)


REFUSALS = [
    (b"", "is empty"),
    (PACKED[:3], "is cut off"),
    (PACKED[:-1], "is cut off"),
    (PLAIN[:1], "is cut off"),
    (PLAIN[: len(PLAIN) // 2], "is cut off"),
    (PLAIN[:-1], "is cut off"),
    (PACKED + b"more", "is damaged"),
    (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a Burble model"),
    (b"<!doctype html><title>404</title>", "not a Burble model"),
    (b"It was a dark and stormy night, and the text was given for a model.", "not a Burble model"),
    (gzip.compress(PLAIN), "not a Burble model"),
    (brotli.compress(b"[1]"), "not a Burble model"),
    (b'{"state_size": 2}', "not a Burble model"),
    (b'{"format": burble}', "not valid JSON"),
    (b'{"a": "\xff"}', "not valid JSON"),
    (b'{"a": ' + b"9" * 100_000 + b"}", "not valid JSON"),
    (b'{"a": ' + b"[" * 100_000 + b"]" * 100_000 + b"}", "nested more than 16"),
    (b'{"a": ' + b"[" * 100_000, "nested more than 16"),
    (changed("version", VERSION + 1), "newer than this release"),
    (changed("version", True), '"version" is missing or is not a whole number'),
    (changed("info", []), '"info" is missing or is not an object'),
    (changed("info.title", "\x1b[2J"), '"title" holds a control character'),
    (changed("info.tokens", -1), '"tokens" is out of range'),
    (changed("vocabulary.words", lambda words: words + "\x9b"), "control character"),
    (changed("vocabulary.words", lambda words: words + "x" * 200), "over 200 characters"),
    (changed("vocabulary.words", lambda words: words.rpartition(" ")[0] + " the"), "a word twice"),
    (changed("vocabulary.words", lambda words: words + " extra-word"), '"folding" holds'),
    (changed("ngrams.levels", lambda levels: levels[:1]), "order is not 2 to 5"),
    (changed("ngrams.levels", lambda levels: levels[:2]), "claim to have successors"),
    (changed("ngrams.levels.1.counts", lambda counts: counts[1:]), "disagree in length"),
    (
        changed("ngrams.levels.1.masses", lambda masses: [0.5, *masses[1:]]),
        "more than whole numbers",
    ),
    (changed("ngrams.levels.1.masses", lambda masses: [10**99, *masses[1:]]), "out of range"),
    (changed("ngrams.levels.1.gaps", lambda gaps: gaps[1:]), '"gaps" holds'),
    (changed("ngrams.levels.1.gaps", lambda gaps: " " + gaps[1:]), "out of range"),
    (changed("ngrams.levels.1.gaps", lambda gaps: gaps[:-1] + "\U0010ffff"), "out of range"),
    (changed("ngrams.levels.2.gaps", lambda gaps: gaps[:-1] + "\U0010ffff"), "out of range"),
    (changed("ngrams.levels.2.sizes", lambda sizes: "\U0010ffff" + sizes[1:]), '"gaps" holds'),
    (changed("ngrams.levels.2.shades", lambda shades: "\u9999" + shades[1:]), "out of range"),
    (PLAIN.replace(b" lantern ", b" lantarn "), "checksum is wrong"),
    (PLAIN.replace(b'"checksum"', b'"chucksum"'), '"checksum" is missing'),
    (changed("phrases", 1), '"slots" is missing'),
    (changed("phrases.slots", lambda slots: slots[::-1]), "out of order"),
    (changed("phrases.slots", lambda slots: [1, *slots[1:]]), "more than short names"),
    (changed("phrases.sizes", lambda sizes: [sizes[0] + 1, *sizes[1:]]), '"governors" holds'),
    (changed("phrases.words", lambda words: words[:-1] + "\U0010ffff"), "out of range"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_fault_is_refused_on_opening(data, cause):
    with pytest.raises(ModelError, match=rf"\Avoice\.json\.br .*{cause}.*\Z"):
        file.read_tables(data, "voice.json.br")


@pytest.mark.parametrize("order", [1, 2])
def test_a_word_that_its_shorter_context_lacks_is_refused_when_reached(order):
    data = changed(f"ngrams.levels.{order}.gaps", lambda gaps: "~" * len(gaps))
    ngrams = file.read_tables(data, "voice").ngrams
    with pytest.raises(ModelError, match="voice is damaged: a word id is out of range"):
        list(every_context(ngrams))


def test_a_phrase_without_its_head_is_refused_when_reached():
    model = burble.loads(changed("phrases.words", lambda words: words.replace("#", "9")), "voice")
    with pytest.raises(ModelError, match="voice is damaged: a phrase disagrees"):
        model.generate(seed=1)


def test_no_changed_byte_goes_unnoticed():
    chance, sound = random.Random(0), file.read_tables(PLAIN, "")
    for data in [PLAIN, PACKED] * 150:
        spoilt = bytearray(data)
        spoilt[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
        with suppress(ModelError):
            opened = file.read_tables(bytes(spoilt), "")
            assert file.repack(opened.data, plain=True) == file.repack(sound.data, plain=True)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is an address-space limit")
@pytest.mark.parametrize(
    ("head", "unit", "megabytes"),
    [
        (b'{"a":"', b"a", 1200),
        (b'{"a":[', b"[],", 200),
        (b'{"a":[', b'"",', 200),
        (b'{"a":[', b"0,", 200),
    ],
)
def test_a_bomb_is_refused_within_a_gigabyte(tmp_path, head, unit, megabytes):
    compressor, megabyte = brotli.Compressor(quality=1), unit * (10**6 // len(unit))
    pieces = [*map(compressor.process, [head, *[megabyte] * megabytes]), compressor.finish()]
    (tmp_path / "bomb").write_bytes(b"".join(pieces))
    command = [sys.executable, "-c", _LOAD_UNDER_A_CAP, tmp_path / "bomb"]
    assert b"is too large" in subprocess.run(command, capture_output=True, check=True).stdout


def test_spoilt_files_are_refused_or_work():
    outcomes = {fuzz_model.check(fuzz_model.spoil(random.Random(seed))) for seed in range(80)}
    assert outcomes == {True, False}
