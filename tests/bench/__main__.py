"""Run benchmarks and print their tables. A benchmark is any module here that defines `run`."""

import dataclasses
import importlib
import json
import os
import platform
import re
import tempfile
import time
import traceback
from pathlib import Path

import click

from tests.bench.report import table

# Found by reading, not importing, so that one benchmark's missing library stops no other.
NAMES = sorted(
    path.stem
    for path in Path(__file__).parent.glob("*.py")
    if re.search(r"^def run\(\s*data", path.read_text(encoding="utf-8"), re.MULTILINE)
)
FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--data", required=True, type=FOLDER, help="The folder of corpora.")
@click.option("--scratch", type=FOLDER, help="Keep working files here, and reuse trained models.")
@click.option("--json", "json_file", type=click.File("w"), help="Write the rows to this file too.")
def main(names, data, scratch, json_file):
    """Run the named benchmarks, or all of them."""
    if not data.is_dir():
        raise click.BadParameter(f"{data} is not a folder.", param_hint="--data")
    # Commands are timed as an installed package runs, ours and the peers' alike: from bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    click.echo(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    results, failed = {}, []
    with tempfile.TemporaryDirectory(prefix="burble-bench-") as temporary:
        for name in names or NAMES:
            folder = (scratch or Path(temporary)) / name
            folder.mkdir(parents=True, exist_ok=True)
            began = time.perf_counter()
            try:
                rows = importlib.import_module(f"tests.bench.{name}").run(data, folder)
            except Exception:
                traceback.print_exc()
                failed.append(name)
                continue
            click.echo(f"\n## {name} ({time.perf_counter() - began:.0f} s)\n\n{table(rows)}")
            results[name] = [dataclasses.asdict(row) for row in rows]
    if json_file:
        json.dump(results, json_file, indent=1)
    if failed:
        raise click.ClickException(f"These benchmarks failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main(prog_name="python -m tests.bench")
