"""The `burble` command: finds the subcommand, and turns every ordinary failure into one line.

Each subcommand is a module of `commands`, imported only when it is asked for.
"""

import importlib
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from burble.errors import BurbleError, OptionError
from burble_build.commands import terminal

COMMANDS = ("train", "generate", "predict", "site", "serve", "demo", "extract", "evaluate", "info")
FAILURE, MISUSE, SIGNALLED = 1, 2, 128
SECONDS_TO_STOP = 10


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"No such command {cmd_name!r}. The commands are {', '.join(COMMANDS)}.")
        module = importlib.import_module(f"burble_build.commands.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with _one_line_failures():  # here too, since Click would take Ctrl-C and a closed pipe
            return super().invoke(ctx)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="burble", message="burble %(version)s")
def burble() -> None:
    """Learn a voice from text, and write new sentences in it: here, or in a web page.

    \b
      burble train book.txt -o book.json.br
      burble generate book.json.br -n 5
      burble site book.json.br -o site
      burble serve site
    """


def main() -> None:
    terminal.prepare_streams()
    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)
    with _one_line_failures():
        burble.main(prog_name="burble", standalone_mode=False)


def _stop(number: int, frame: object) -> NoReturn:
    """Leave by an exception, so that workers stop and unfinished files are removed.

    A pool waits for ever on a worker that died in mid-message, so tidying up has a deadline.
    """
    deadline = threading.Timer(SECONDS_TO_STOP, os._exit, [SIGNALLED + number])
    deadline.daemon = True
    deadline.start()
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(SIGNALLED + number)


@contextmanager
def _one_line_failures() -> Iterator[None]:
    try:
        yield
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(MISUSE)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "burble"
        _fail(f"{' '.join(error.format_message().split())} See '{command} --help'.", MISUSE)
    except BurbleError as error:
        _fail(_in_flags(error), MISUSE if isinstance(error, OptionError) else FAILURE)
    except BrokenPipeError:
        _drop_output()
        sys.exit(0)
    except OSError as error:
        _drop_output()
        _fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")
    except MemoryError:
        _fail("Out of memory.")
    except (KeyboardInterrupt, click.Abort):
        terminal.note("Interrupted.")
        sys.exit(SIGNALLED + signal.SIGINT)


def _in_flags(error: BurbleError) -> str:
    """The library names options as Python spells them."""
    parts = enumerate(error.parts)
    return "".join(f"--{part.replace('_', '-')}" if at % 2 else part for at, part in parts)


def _fail(message: str, status: int = FAILURE) -> NoReturn:
    terminal.note(f"Error: {message}")
    sys.exit(status)


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain of the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
