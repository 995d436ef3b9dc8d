"""All that the command prints: results on standard output, the rest on standard error.

Text from a corpus or a model is untrusted, so nothing that a terminal would obey gets through.
"""

import errno
import io
import json
import os
import re
import sys
from pathlib import Path

# Control characters but tab and newline, text-direction overrides, and halves of surrogate pairs.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def prepare_streams() -> None:
    """Files and pipes get UTF-8 on every system. A console shows "?" for what it cannot."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed, as some schedulers leave it
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_set = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_set else "utf-8", errors="replace")


def printable(text: str) -> str:
    """`text` as one harmless line."""
    return _UNSAFE.sub("�", text.replace("\n", " "))


def say(line: str) -> None:
    _print(printable(line))


def say_lines(lines: str) -> None:
    _print(_UNSAFE.sub("�", lines.removesuffix("\n")))


def say_json(value: object) -> None:
    _print(json.dumps(value))


def say_table(rows: dict[str, str]) -> None:
    width = max(map(len, rows))
    for label, value in rows.items():
        say(f"{label:{width}}  {value}")


def _print(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        if error.errno == errno.EINVAL:  # how Windows reports that the pipe's reader has gone
            raise BrokenPipeError from error
        raise


def note(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


def size(count: int) -> str:
    """Bytes in the decimal units that --budget takes."""
    return f"{count / 1e6:,.2f} MB" if count >= 1e6 else f"{count / 1e3:.1f} kB"
