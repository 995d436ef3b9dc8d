"""`burble serve`: a preview of a built site."""

from contextlib import suppress
from pathlib import Path

import click

from burble_build import site
from burble_build.commands import parameters, terminal


@click.command()
@click.argument("directory", type=parameters.PATH, default="site", metavar="[DIR]")
@parameters.port
def serve(directory: Path, port: int) -> None:
    """Preview a site on this machine.

    Serves DIR (by default, site) on loopback only, as plainly as a static host would.
    """
    preview(directory, port)


def preview(directory: Path, port: int) -> None:
    def ready(url: str) -> None:
        terminal.say(url)
        terminal.note(f"Serving {directory}. Ctrl-C stops.")

    with suppress(KeyboardInterrupt):
        site.serve(directory, port, ready)
