import bz2
import gzip
import os
import random
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import metadata

import pytest
from tests.unit.sources.samples import dump_of, sentences

from burble.errors import OutputError, SourceError
from burble_build.sources.download import RETRIES, cached_copy, download

OLD, NEW = (random.Random(seed).randbytes(2_000_000) for seed in (1, 2))
MONDAY, TUESDAY = "Mon, 01 Jun 2020 00:00:00 GMT", "Tue, 02 Jun 2020 00:00:00 GMT"
SOME = 600_000  # a few chunks


class Handler(BaseHTTPRequestHandler):
    """Like nginx, it takes only its own ETag or date as a match."""

    def do_GET(self):
        server, asked = self.server, self.headers
        # Each step of the script changes the server for one request and those after it.
        vars(server).update(server.script.pop(0) if server.script else {})
        status, body, headers = server.status, server.body, dict(server.headers)
        own = {headers.get("ETag"), headers.get("Last-Modified")} - {None}
        same = asked["If-Range"] in own or not server.obeys_if_range
        if status != 200:
            body = b""
        elif asked.get("If-None-Match", asked["If-Modified-Since"]) in own:
            status, body = 304, b""
        elif asked["Range"] and server.obeys_range and same:
            start = int(asked["Range"][len("bytes=") : -1]) - server.range_error
            headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
            status, body = 206 if start < len(body) else 416, body[start:]
        if server.states_length:
            headers["Content-Length"] = str(len(body))
        server.asked.append(asked)
        server.replies.append(status)
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):  # a reader may hang up early
            self.wfile.write(body[: server.break_at])


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.status, server.body, server.headers = 200, OLD, {"ETag": '"old"'}
        server.states_length = server.obeys_range = server.obeys_if_range = True
        server.break_at, server.range_error = None, 0
        server.script, server.asked, server.replies = [], [], []
        server.url = f"http://127.0.0.1:{server.server_port}/articles.xml.bz2"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr("time.sleep", seconds.append)
    return seconds


def fetch(url, note=lambda note: None):
    return b"".join(download(url, note)[0])


def age(url):
    os.utime(cached_copy(url), (1e9, 1e9))


def stop_early(url):
    chunks, _ = download(url, print)
    first = next(chunks)
    chunks.close()
    return len(first)


def break_once(server, **then):
    server.script = [{"break_at": SOME}, {"break_at": None, **then}]


def test_a_url_is_downloaded_once_by_a_client_that_names_itself(server):
    assert fetch(server.url) == fetch(server.url) == OLD
    assert download(server.url, print)[1] == len(OLD)
    (asked,) = server.asked
    assert asked["User-Agent"].startswith(f"Burble/{metadata.version('burble')} ")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("ETag", '"1"', '"2"'), ("ETag", 'W/"1"', 'W/"2"'), ("Last-Modified", MONDAY, TUESDAY)],
)
def test_an_old_copy_is_checked_in_the_servers_own_words(server, name, old, new):
    server.headers = {name: old}
    fetch(server.url)
    age(server.url)
    assert fetch(server.url) == fetch(server.url) == OLD  # the check is good for another hour
    age(server.url)
    server.body, server.headers = NEW, {name: new}
    assert fetch(server.url) == NEW
    assert server.replies == [200, 304, 200]


def test_a_damaged_copy_is_replaced(server):
    cached_copy(server.url).write_bytes(b'{"text": "The tide came in."}\n')
    assert fetch(server.url) == OLD


def test_without_the_server_an_old_copy_serves_and_no_copy_is_an_error(server, waits):
    notes = []
    fetch(server.url)
    age(server.url)
    server.status = 503
    assert fetch(server.url, notes.append) == OLD
    server.shutdown()
    server.server_close()
    waits.clear()
    assert fetch(server.url, notes.append) == OLD
    assert "said 503" in notes[0]
    assert "cannot be reached" in notes[1]
    with pytest.raises(SourceError, match="cannot be downloaded: Connection refused"):
        fetch(f"{server.url}.other")
    assert waits == []


def test_a_busy_server_is_given_the_time_it_asks_for_within_reason(server, waits):
    server.script = [
        {"status": 429, "headers": {"Retry-After": "7"}},
        {"status": 503, "headers": {"Retry-After": "86400"}},
        {"status": 502, "headers": {}},
        {"status": 200},
    ]
    assert fetch(server.url) == OLD
    assert waits == [7, 120, 4]


@pytest.mark.parametrize(("status", "requests"), [(404, 1), (429, 1 + RETRIES), (500, 1 + RETRIES)])
def test_a_refusal_is_an_error(server, cache, status, requests):
    server.status = status
    with pytest.raises(SourceError, match=f"the server said {status}"):
        fetch(server.url)
    assert len(server.replies) == requests
    assert list((cache / "downloads").iterdir()) == []


@pytest.mark.parametrize("headers", [{"ETag": '"old"'}, {"Last-Modified": MONDAY}])
def test_a_download_goes_on_as_long_as_each_connection_brings_more(server, headers):
    server.headers, server.break_at = headers, SOME // 2
    assert fetch(server.url) == fetch(server.url) == OLD
    assert server.replies == [200] + [206] * 7
    assert server.asked[-1]["If-Range"] in headers.values()


@pytest.mark.parametrize(
    ("then", "replies"),
    [
        ({"obeys_range": False}, [200, 200]),
        ({"range_error": 1}, [200, 206, 200]),
        ({"states_length": False, "break_at": SOME * 2}, [200, 206, 206]),
    ],
)
def test_a_server_that_is_bad_at_ranges_still_gives_the_file(server, then, replies):
    break_once(server, **then)
    assert fetch(server.url) == OLD
    assert server.replies == replies


def test_a_file_that_is_compressed_on_the_way_is_not_asked_for_by_range(server):
    server.body, server.headers["Content-Encoding"] = gzip.compress(OLD), "gzip"
    break_once(server)
    assert fetch(server.url) == OLD
    assert server.replies == [200, 200]


@pytest.mark.parametrize("obeys_if_range", [True, False])
def test_a_file_that_changes_during_a_break_is_not_spliced(server, obeys_if_range):
    break_once(server, body=NEW, headers={"ETag": '"new"'}, obeys_if_range=obeys_if_range)
    with pytest.raises(SourceError, match="changed while"):
        fetch(server.url)
    assert fetch(server.url) == NEW


@pytest.mark.parametrize(
    "headers", [{}, {"ETag": 'W/"1"'}, {"Last-Modified": MONDAY, "Date": MONDAY}]
)
def test_a_change_that_the_headers_do_not_show_is_not_spliced(server, headers):
    server.headers = headers
    break_once(server, body=NEW)
    with pytest.raises(SourceError, match="changed while"):
        fetch(server.url)
    break_once(server)
    assert fetch(server.url) == NEW


def test_a_file_that_goes_during_a_break_is_an_error(server):
    break_once(server, status=404)
    with pytest.raises(SourceError, match="broke off, and then the server said 404"):
        fetch(server.url)


def test_a_download_that_stalls_is_an_error_and_the_next_run_goes_on(server, cache, waits):
    server.script = [{"break_at": SOME}, {"break_at": 0}]
    with pytest.raises(SourceError, match="broke off"):
        fetch(server.url)
    assert waits == [1, 2, 4, 8, 16]
    server.break_at = None
    chunks, size = download(server.url, print)
    assert (b"".join(chunks), size) == (OLD, len(OLD))
    assert server.replies[-1] == 206
    assert list((cache / "downloads").iterdir()) == [cached_copy(server.url)]


def test_a_run_that_is_killed_leaves_what_it_read_for_the_next(server):
    code = (
        "import os, sys; from burble_build.sources.download import download;"
        "chunks, _ = download(sys.argv[1], print); print(len(next(chunks)), flush=True);"
        "os._exit(0)"
    )
    had = int(subprocess.check_output([sys.executable, "-c", code, server.url]))
    assert fetch(server.url) == OLD
    assert (server.asked[-1]["Range"], server.replies) == (f"bytes={had}-", [200, 206])


def test_a_part_of_an_earlier_version_is_thrown_away(server, cache):
    assert stop_early(server.url) < len(OLD)
    server.body, server.headers = NEW, {"ETag": '"new"'}
    assert fetch(server.url) == NEW
    assert list((cache / "downloads").iterdir()) == [cached_copy(server.url)]


def test_a_run_that_stops_at_the_last_byte_does_not_hinder_the_next(server):
    server.body = b"The tide came in."
    stop_early(server.url)
    assert fetch(server.url) == b"The tide came in."


@pytest.mark.parametrize(("body", "etag"), [(OLD, '"old"'), (NEW, '"new"')], ids=["same", "new"])
def test_two_runs_at_once_do_not_disturb_each_other(server, body, etag):
    first, _ = download(server.url, print)
    head = next(first)
    server.body, server.headers = body, {"ETag": etag}
    second, _ = download(server.url, print)
    other_head = next(second) + next(second)
    assert head + b"".join(first) == OLD
    assert other_head + b"".join(second) == fetch(server.url) == body


def test_a_cache_that_cannot_be_written_is_an_error(server):
    cached_copy(server.url).mkdir()
    with pytest.raises(OutputError, match="Cannot write"):
        fetch(server.url)


def test_a_broken_download_is_not_taken_for_a_dump_that_is_cut_off(read, server):
    server.body, server.obeys_range = bz2.compress(dump_of(20).encode()), False
    server.break_at = -1
    with pytest.raises(SourceError, match="broke off"):
        read(server.url)
    server.break_at = None
    assert read(server.url) == sentences(20)


def test_a_break_that_only_the_content_shows_is_not_cached(read, server, cache):
    server.states_length, server.break_at, server.body = False, -100, dump_of(20).encode()
    assert read(server.url) == sentences(19)
    assert list((cache / "downloads").iterdir()) == []


def test_a_url_is_read_before_all_of_it_has_come(read, server, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    server.body = dump_of(1500).encode() * 50
    assert read(server.url, max_documents=2) == sentences(2)
    assert not cached_copy(server.url).exists()


def test_the_name_in_a_url_tells_its_format(read, server):
    server.body = b"The `tide` came in.\n"
    assert read(server.url.replace("articles.xml.bz2", "a.md?raw=1")) == ["The tide came in."]
