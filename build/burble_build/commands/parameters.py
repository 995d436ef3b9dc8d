"""Options that several commands take, and the values that need parsing: sizes and shares."""

import math
import os
import re
from collections.abc import Sequence
from pathlib import Path

import click

import burble
from burble.errors import ModelError, OptionError

SUFFIX = ".json.br"
PATH = click.Path(path_type=Path, readable=False)  # whoever opens it says what is wrong

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
block = click.option(
    "--block", multiple=True, metavar="WORD", help="Never choose this word. May be repeated."
)
default_blocks = click.option(
    "--no-default-blocks",
    "default_blocks",
    flag_value=False,
    default=True,
    help="Lift the built-in list of slurs.",
)
port = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    metavar="N",
    help="The port to listen on; 0 takes any free one.",
)


def load_model(path: str | Path) -> burble.Model:
    if not Path(path).exists() and Path(f"{path}{SUFFIX}").is_file():
        raise ModelError(f"{path} does not exist. Did you mean {path}{SUFFIX}?")
    return burble.load(path)


def parse_file_name(text: str) -> Path:
    if text in ("", "-") or text.endswith(("/", os.sep)):
        raise click.BadParameter(f"{text!r} is not the name of a file, such as voice.json.br.")
    return Path(text)


def parse_count(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", str(text)):
        raise click.BadParameter(f"{text!r} is not a whole number of 1 or more.")
    return int(text)


def parse_size(text: str) -> int | None:
    """Bytes from `1.5MB`, `800k` or `4GiB`, and None from `none`."""
    if text.lower() == "none":
        return None
    match = re.fullmatch(r"(\d{0,15}\.?\d{1,15}) *(?:([kmgt])(i?))?b?", text.strip().lower())
    if not match or not float(match[1]):
        raise click.BadParameter(f"{text!r} is not a size such as 800kB, 1.5MB or 4GB.")
    number, prefix, binary = match.groups()
    power = " kmgt".index(prefix or " ")
    return round(float(number) * math.pow(1024 if binary else 1000, power))


def parse_blend(arguments: Sequence[str]) -> list[tuple[str, float]]:
    """(path, share) from `PATH[:SHARE]`. Paths with no share split what is left of 1, if any is."""
    pairs = [_split_share(argument) for argument in arguments]
    given = [share for _, share in pairs if share is not None]
    left = 1 - math.fsum(given)
    rest = left / (len(pairs) - len(given)) if left > 0 and 0 < len(given) < len(pairs) else 1.0
    return [(path, rest if share is None else share) for path, share in pairs]


def _split_share(argument: str) -> tuple[str, float | None]:
    path, _, share = argument.rpartition(":")
    is_drive = len(path) == 1 and not Path(path).is_file()
    if not path or is_drive or Path(argument).exists():
        return argument, None
    try:
        return path, float(share[:-1]) / 100 if share.endswith("%") else float(share)
    except ValueError:
        if Path(path).is_file():
            raise OptionError(f"The share in {argument} must be a number such as 0.7.") from None
        return argument, None


publish_private = click.option(
    "--publish-private", is_flag=True, help="Allow a voice that was made from a chat."
)
