"""The same bytes on any machine, a cap that refuses rather than breaks, and nothing left behind."""

import os
import subprocess
import sys
import tempfile

import numpy as np
import pytest
from tests.invented import invent
from tests.toy import toy_sentences

from burble import loads
from burble.errors import BurbleError, OptionError, OutputError
from burble.executors import SerialExecutor, ordered_map
from burble.training import Settings, corpus, shards, train
from burble.training.arrays import sort_keys
from burble_build.machine import DiskStore, build_machine

TEXT = invent(2500)
SETTINGS = Settings(budget=15_000)
_HOLD_A_MACHINE = """
import os, time
from burble_build.machine import build_machine
with build_machine(workers=2) as machine:
    print(machine.executor.submit(os.getpid).result(), flush=True)
    time.sleep(60)
"""


@pytest.fixture(autouse=True)
def spill(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    return tmp_path


def test_bytes_do_not_depend_on_workers_cap_or_batches(monkeypatch, spill):
    monkeypatch.setattr(shards, "_ROWS_A_SHARD", 3000)
    text = "\n".join(toy_sentences(2500))  # more than is parsed under this budget
    expected = train([text], SETTINGS).compressed
    assert loads(expected).tables.phrases
    monkeypatch.setattr(corpus, "_BATCH_CHARACTERS", 7001)
    for memory, workers in [(None, 2), (10**10, 1)]:
        with build_machine(memory, workers) as machine:
            assert train(text.splitlines(), SETTINGS, machine).compressed == expected
    assert not list(spill.iterdir())


def test_many_shards_count_as_one_does(monkeypatch):
    exact = Settings(order=5, budget=None, pretokenized=True)
    expected = train([invent(500)], exact).json
    monkeypatch.setattr(shards, "_ROWS_A_SHARD", 7)  # some stay empty
    assert train([invent(500)], exact).json == expected


@pytest.mark.parametrize("highest", [50, 2**62])
def test_keys_sort_stably_whether_or_not_their_index_fits_beside_them(highest):
    keys = np.random.default_rng(0).integers(highest - 50, highest, 1000)
    original = keys.copy()
    assert sort_keys(keys).tolist() == np.argsort(original, kind="stable").tolist()
    assert keys.tolist() == sorted(original.tolist())


def test_a_cap_that_cannot_be_held_is_refused_with_the_figure(spill):
    refusal = pytest.raises(OptionError, match=r"needs at least \d+ MB .* raise --memory")
    with refusal, build_machine(memory=10_000_000) as machine:
        train([TEXT], SETTINGS, machine)
    assert not list(spill.iterdir())


def test_a_spill_that_fails_says_what_to_do(spill):
    with pytest.raises(OutputError, match="Set TMPDIR"):
        DiskStore(spill / "gone").put("block", memoryview(b"1"))


def test_a_worker_that_dies_is_an_error_of_one_line():
    with (
        pytest.raises(BurbleError, match="worker process died"),
        build_machine(workers=2) as machine,
    ):
        machine.executor.submit(os._exit, 1).result()


def test_a_killed_run_takes_its_workers_along_and_the_next_clears_its_spill(spill):
    with subprocess.Popen([sys.executable, "-c", _HOLD_A_MACHINE], stdout=subprocess.PIPE) as run:
        assert int(run.stdout.readline()) != run.pid
        with build_machine(workers=1):
            assert len(list(spill.iterdir())) == 2  # a living run's spill is left alone
        run.kill()
        assert run.stdout.read() == b""  # which returns once the workers have let go of the pipe
    with build_machine(workers=1):
        pass
    assert not list(spill.iterdir())


def test_ordered_map_reads_only_a_little_ahead():
    items = iter(range(100))
    results = ordered_map(SerialExecutor(), str, items, ahead=3)
    assert [next(results), next(results)] == ["0", "1"]
    assert next(items) == 4
