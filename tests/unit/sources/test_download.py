import bz2
import os
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from tests.unit.sources.samples import dump_of, sentences

from burble.errors import SourceError


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        unchanged = server.unchanged and "If-Modified-Since" in self.headers
        status = 304 if unchanged else server.status
        server.replies.append(status)
        self.send_response(status)
        if server.states_length:
            self.send_header("Content-Length", str(len(server.body)))
        self.end_headers()
        if status == 200:
            with suppress(ConnectionError):  # a reader may hang up early
                self.wfile.write(server.body[: server.break_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body = bz2.compress(dump_of(20).encode())
        server.status, server.break_at, server.unchanged, server.replies = 200, None, False, []
        server.states_length = True
        server.url = f"http://127.0.0.1:{server.server_port}/articles.xml.bz2"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def saved(cache):
    return list((cache / "downloads").iterdir())


def age(cache):
    os.utime(*saved(cache), (1e9, 1e9))


def test_a_url_is_downloaded_once(read, server):
    assert read(server.url) == read(server.url) == sentences(20)
    assert server.replies == [200]


def test_an_old_copy_is_checked_and_replaced(read, server, cache):
    read(server.url)
    age(cache)
    server.unchanged = True
    assert read(server.url) == sentences(20)
    server.unchanged, server.body = False, dump_of(3).encode()
    assert read(server.url) == sentences(3)
    assert server.replies == [200, 304, 200]


def test_without_the_server_an_old_copy_serves_and_no_copy_is_an_error(read, server, cache, tally):
    read(server.url)
    age(cache)
    server.shutdown()
    server.server_close()
    assert read(server.url) == sentences(20)
    assert "cannot be reached" in tally.notes[0]
    with pytest.raises(SourceError, match="other cannot be downloaded"):
        read(f"{server.url}.other")


@pytest.mark.parametrize("break_at", [0, 100, -1])
def test_a_broken_download_is_an_error_and_is_never_cached(read, server, cache, break_at):
    server.break_at = break_at
    with pytest.raises(SourceError, match="broke off"):
        read(server.url)
    assert saved(cache) == []
    server.break_at = None
    assert read(server.url) == sentences(20)


def test_a_break_that_only_the_content_shows_is_not_cached(read, server, cache):
    server.states_length, server.break_at, server.body = False, -100, dump_of(20).encode()
    assert read(server.url) == sentences(19)
    assert saved(cache) == []


def test_a_download_that_is_stopped_early_is_not_cached(read, server, cache, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    server.body = dump_of(1500).encode() * 50
    assert read(server.url, max_documents=2) == sentences(2)
    assert saved(cache) == []


def test_a_refusal_is_an_error(read, server, cache):
    server.status = 404
    with pytest.raises(SourceError, match="the server said 404"):
        read(server.url)
    assert saved(cache) == []


def test_the_name_in_a_url_tells_its_format(read, server):
    server.body = b"The `tide` came in.\n"
    assert read(server.url.replace("articles.xml.bz2", "a.md?raw=1")) == ["The tide came in."]
