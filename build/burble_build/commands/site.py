"""`burble site`: models to a static page."""

from collections.abc import Sequence
from pathlib import Path

import click

from burble_build.commands import parameters, terminal
from burble_build.commands.progress import progress_bar
from burble_build.site import build_site


@click.command()
@click.argument("models", nargs=-1, required=True, type=parameters.PATH, metavar="MODEL...")
@click.option(
    "-o",
    "--output",
    type=parameters.PATH,
    metavar="DIR",
    help="The folder to write, or NAME.html with --single-file. [default: site, or site.html]",
)
@click.option("--title", help="The page's title.")
@click.option("--url", default="", help="Where the site will stand, for a shared link's picture.")
@click.option("--single-file", is_flag=True, help="One HTML file that runs without a server.")
@parameters.publish_private
def site(
    models: tuple[Path, ...],
    output: Path | None,
    title: str | None,
    url: str,
    single_file: bool,
    publish_private: bool,
) -> None:
    """Build a static page that writes in the browser.

    Each model is a voice, named by its file's stem. The folder works on any static host, under any
    path. Files in it that Burble did not write are left alone.

    \b
      burble site book.json.br blog.json.br -o site
      burble site book.json.br --single-file -o book.html
    """
    output = output or Path("site.html" if single_file else "site")
    if output.suffix == ".html" and not single_file and not output.is_dir():
        raise click.UsageError(f"A site is a folder. To get {output}, add --single-file.")
    write_site(models, output, publish_private, title, single_file, url)
    if not single_file:
        folder = f'"{output}"' if " " in str(output) else output
        terminal.note(f"Preview it with: burble serve {folder}")


def write_site(
    models: Sequence[Path],
    output: Path,
    publish_private: bool,
    title: str | None = None,
    single_file: bool = False,
    url: str = "",
) -> None:
    with progress_bar("Building") as report:
        notes = build_site(
            models,
            output,
            title,
            single_file,
            lambda step: report(step, None),
            publish_private,
            url,
        )
    for note in notes:
        terminal.note(note)
    terminal.note(f"Wrote the site to {output.absolute()}")
