"""Ctrl-C, a kill, a full disk and a closed pipe."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture
def earlier(command, other_model_path):
    return Path(shutil.copy(other_model_path, command.folder / "voice.json.br"))


def many_sentences(count):
    return "".join(f"Boat {number} came home late.\n\n" for number in range(count)).encode()


def hear_ctrl_c():
    """Tests that run as a background job ignore it, and a command inherits that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def stop_training(command, output, stop):
    """Stop a training that is certainly under way: it has taken in more than a pipe holds."""
    terminal = {"start_new_session": True, "preexec_fn": hear_ctrl_c}
    with command.start("train", "-", "-o", output, **terminal) as process:
        process.stdin.write(many_sentences(10_000))
        process.stdin.flush()
        os.killpg(process.pid, stop)
        process.wait(timeout=60)
        return process.returncode, process.stderr.read()


@posix
@pytest.mark.parametrize(
    ("stop", "ending"), [(signal.SIGINT, (130, b"Interrupted.\n")), (signal.SIGTERM, (143, b""))]
)
def test_an_interruption_leaves_the_earlier_model_and_no_litter(command, earlier, stop, ending):
    before = earlier.read_bytes()
    assert stop_training(command, earlier, stop) == ending
    assert earlier.read_bytes() == before
    assert list(command.folder.iterdir()) == [earlier]
    assert not list(command.spill.iterdir())


@pytest.mark.parametrize("module", ["click", "burble", "numpy"])
def test_ctrl_c_while_the_command_still_loads_prints_no_traceback(command, book, module):
    (command.folder / "early.py").write_text(
        f"""
import runpy, signal, sys

def press(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(press)
runpy.run_module("burble_build", run_name="__main__")
"""
    )
    arguments = [sys.executable, "early.py", "train", book]
    done = subprocess.run(arguments, cwd=command.folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")


@posix
def test_after_a_kill_the_earlier_model_is_whole_and_the_next_run_works(command, earlier, book):
    before = earlier.read_bytes()
    stop_training(command, earlier, signal.SIGKILL)
    assert earlier.read_bytes() == before
    command.lines("train", book, "-o", earlier)
    assert command.lines("predict", earlier, "the lant") == ["lantern"]
    assert not list(command.spill.iterdir())


@posix
def test_a_full_disk_leaves_the_earlier_model(command, earlier, book):
    import resource

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    before = earlier.read_bytes()
    assert "too large" in command.error("train", book, "-o", earlier, preexec_fn=limit_files)
    assert earlier.read_bytes() == before
    assert set(command.folder.iterdir()) == {earlier, book}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_an_error(command, model_path):
    with Path("/dev/full").open("wb") as full:
        assert "No space left" in command.error("generate", model_path, stdout=full)


@pytest.mark.parametrize("arguments", ["generate voice.json.br -n 1000000", "extract long.txt"])
def test_head_ends_it_quietly(command, earlier, arguments):
    (command.folder / "long.txt").write_bytes(many_sentences(10_000))
    with command.start(*arguments.split()) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.wait(timeout=60), process.stderr.read()) == (0, b"")


def test_so_does_a_closed_pipe_as_windows_reports_it(model_path):
    script = """
import errno, io, sys
from burble_build import cli

class Pipe(io.TextIOWrapper):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")

sys.stdout = Pipe(sys.stdout.detach())
cli.main()
"""
    arguments = [sys.executable, "-c", script, "generate", model_path]
    done = subprocess.run(arguments, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@posix
def test_closed_input_is_empty_input(command):
    assert "empty" in command.error("train", "-", preexec_fn=lambda: os.close(0))


@posix
def test_tidying_up_that_hangs_is_cut_short():
    script = """
import os, signal, time
from burble_build import cli

def hang(**options):
    try:
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(600)
    finally:
        time.sleep(600)

cli.SECONDS_TO_STOP, cli.burble.main = 0.1, hang
cli.main()
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 143
