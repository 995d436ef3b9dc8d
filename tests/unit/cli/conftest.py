"""Run the real command, in a process and a folder of its own."""

import os
import subprocess
import sys

import pytest


class Command:
    def __init__(self, folder):
        self.folder = folder
        self.spill = folder.parent / f"{folder.name}-spill"
        self.spill.mkdir()

    def start(self, *arguments, env=None, **popen):
        ours = {"BURBLE_CACHE": str(self.folder / ".cache"), "TMPDIR": str(self.spill)}
        ours |= {"PYTHONUNBUFFERED": "", "PYTHONDONTWRITEBYTECODE": ""}  # as users run it
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [sys.executable, "-m", "burble_build", *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | ours | (env or {}),
            **pipes | popen,
        )

    def run(self, *arguments, input=None, **popen):
        with self.start(*arguments, **popen) as process:
            out, err = process.communicate(input, timeout=120)
        return subprocess.CompletedProcess(arguments, process.returncode, out, err)

    def lines(self, *arguments, **popen):
        """The output of a run that must end well."""
        done = self.run(*arguments, **popen)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().splitlines()

    def error(self, *arguments, **popen):
        """The message of a run that must fail in one line."""
        done = self.run(*arguments, **popen)
        assert done.returncode in (1, 2)
        assert not done.stdout
        [line] = done.stderr.decode().splitlines()
        assert line.startswith("Error: ")
        return line


@pytest.fixture
def command(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def book(tmp_path, prose):
    path = tmp_path / "book.txt"
    path.write_text(prose, encoding="utf-8")
    return path
