import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from burble.errors import SourceError
from burble_build.sources.wikimedia import first_part

ROOT = Path(__file__).parents[3]


@pytest.fixture
def exports(tmp_path, monkeypatch):
    """The URL of a wiki's folder, which `publish` fills."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "enwiki").mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/enwiki"
        server.shutdown()


@pytest.fixture
def publish(save):
    def publish(date, *pages, complete=True):
        names = [f"enwiki-{date}-{span}.xml.bz2" for span in pages]
        for name in names:
            save(f"enwiki/{date}/xml/bzip2/{name}", "")
        if complete:
            listing = "".join(f"{'0f' * 32}  {name}\n" for name in names)
            save(f"enwiki/{date}/xml/bzip2/SHA256SUMS", listing)

    return publish


@pytest.fixture
def make(exports, save):
    """Runs `make wikipedia`, with a `burble` that prints its arguments."""
    if sys.platform == "win32":
        pytest.skip("The Makefile needs a POSIX shell.")
    save("bin/python", f'#!/bin/sh\nexec "{sys.executable}" "$@"\n').chmod(0o755)
    burble = save("bin/burble", '#!/bin/sh\necho "$@"\n')
    burble.chmod(0o755)

    def make(*settings):
        command = ["make", "-s", "-o", ".venv/.run", "wikipedia", f"BIN={burble.parent}"]
        command += [f"EXPORTS={exports}", *settings]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    return make


def test_the_lowest_pages_of_the_newest_complete_export_are_chosen(exports, publish):
    publish("2026-10-01", "p1p99")
    publish("2026-11-01", "p1000p1999", "p100r5r9", "p9p99", "p2000p2999")
    publish("2026-12-01")
    publish("2027-01-01", "p1p99", complete=False)
    assert first_part(exports) == f"{exports}/2026-11-01/xml/bzip2/enwiki-2026-11-01-p9p99.xml.bz2"


def test_the_error_says_why_there_is_no_export(exports, publish):
    publish("2027-01-01", "p1p99", complete=False)
    with pytest.raises(SourceError, match=r"no complete export: .*SHA256SUMS .* 404"):
        first_part(exports)
    with pytest.raises(SourceError, match=r"enwikx/ cannot be downloaded"):
        first_part(exports.replace("enwiki", "enwikx"))


def test_make_trains_on_the_start_of_the_first_part(make, exports, publish):
    publish("2026-11-01", "p10p99")
    part = f"{exports}/2026-11-01/xml/bzip2/enwiki-2026-11-01-p10p99.xml.bz2"
    assert make().stdout.startswith(f"train {part} --max-documents 20000 -o ")


def test_make_trains_on_all_of_a_dump_that_is_named(make):
    assert make("DUMP=my dump.xml").stdout.startswith("train my dump.xml -o ")


def test_make_fails_without_training_when_there_is_no_export(make):
    result = make()
    assert (result.returncode, result.stdout) == (2, "")
    assert "lists no dates" in result.stderr
    assert "DUMP=" in result.stderr
