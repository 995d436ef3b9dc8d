"""Static hosts on loopback, as odd as real ones: slow, far away, decoding on the way, or broken."""

import os
import shutil
import threading
import time
import zlib
from email.utils import formatdate
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

from burble_build.site.server import Handler, Server

PREFIX = "/some/where/"
PACKET = 16_384
ENCODINGS = {".br": "br", ".gz": "gzip"}
KINDS = ("github", "plain", "cloudflare")

CHROMIUM = {
    "executable_path": os.environ.get("CHROMIUM")
    or shutil.which("chromium")
    or shutil.which("chromium-browser"),  # if there is none, Playwright uses its own
    "args": ["--disable-background-networking", "--disable-component-update"],
}


class Host:
    """Serves `folder` under a sub-path. `rate` is in bits a second, shared by all requests.

    `faults` maps a glob of paths to "missing", "stall", "cut", "corrupt", "empty" or "drop"
    (the connection), and `log` lists each path asked for with the bytes sent.

    Without a `kind`, nothing may be cached. With one of KINDS, it caches and answers for a missing
    file as GitHub Pages, a server with no configuration or Cloudflare Pages does.
    """

    def __init__(
        self, folder, cors=True, encoded=False, rate=None, latency=0, headers=None, kind=None
    ):
        self.kind = kind
        self.folder, self.encoded, self.rate, self.latency = Path(folder), encoded, rate, latency
        self.headers = ({"Access-Control-Allow-Origin": "*"} if cors else {}) | (headers or {})
        self.faults, self.log = {}, []
        self.stopped = threading.Event()
        self._line, self._free_at = threading.Lock(), 0
        self._server = Server(("127.0.0.1", 0), partial(_Request, self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + PREFIX
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if not self.stopped.is_set():
            self.stopped.set()
            self._server.shutdown()
            self._server.server_close()

    def wait_for_line(self, size):
        if self.rate:
            with self._line:
                # Time lost to oversleeping is made up, within 10 ms, or the rate would fall short.
                start = max(self._free_at, time.monotonic() - 0.01)
                self._free_at = due = start + size * 8 / self.rate
            time.sleep(max(0, due - time.monotonic()))


class _Request(Handler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def do_GET(self):
        host = self.host
        time.sleep(host.latency)
        name = unquote(urlsplit(self.path).path).removeprefix(PREFIX)
        if host.kind == "cloudflare" and name.endswith(".html") and (host.folder / name).is_file():
            short = name.removesuffix(".html").removesuffix("index")
            self._send(308, {"Location": PREFIX + short})
            return
        name += "index.html" if name[-1:] in "/" else ""
        fault = next((fault for glob, fault in host.faults.items() if fnmatch(name, glob)), None)
        status, file = self._find(name, fault == "missing")
        body = _spoilt(file.read_bytes(), fault) if file else b""
        headers = {"Content-Type": self.guess_type(file or name)}
        if status == 200:
            headers |= self._caching(name, file)
            if self._is_unchanged(headers):
                status, body = 304, b""
            if host.encoded and file.suffix in ENCODINGS:
                headers["Content-Encoding"] = ENCODINGS[file.suffix]
        host.log.append((name, len(body)))
        if fault != "drop":
            self._send(status, headers, body, fault)

    def _find(self, name, missing):
        """The status, and the file to send with it."""
        folder, kind = self.host.folder, self.host.kind
        answers = [] if missing or name.startswith("/") else [(200, name)]
        if kind in ("github", "cloudflare"):
            answers += [(200, f"{found}.html") for _, found in answers] + [(404, "404.html")]
        if kind == "cloudflare":
            answers.append((200, "index.html"))
        files = ((status, folder / path) for status, path in answers)
        return next(((status, file) for status, file in files if file.is_file()), (404, None))

    def _caching(self, name, file):
        if self.host.kind is None:
            return {}
        if self.host.kind == "plain":
            return {"Last-Modified": formatdate(file.stat().st_mtime, usegmt=True)}
        control = "max-age=600"
        if self.host.kind == "cloudflare":  # which reads _headers
            named = name.startswith(("app/", "assets/"))
            control = "max-age=31536000, immutable" if named else "max-age=0, must-revalidate"
        return {"Cache-Control": control, "ETag": f'"{zlib.crc32(file.read_bytes())}"'}

    def _is_unchanged(self, headers):
        pairs = {"If-None-Match": "ETag", "If-Modified-Since": "Last-Modified"}.items()
        return any(self.headers.get(asked, "") == headers.get(sent) for asked, sent in pairs)

    def _send(self, status, headers, body=b"", fault=None):
        host = self.host
        self.send_response(status)
        if status != 304:
            headers["Content-Length"] = len(body)
        for header in (headers | host.headers).items():
            self.send_header(*header)
        self.end_headers()
        for start in range(0, len(body) // 2 if fault == "stall" else len(body), PACKET):
            packet = body[start : start + PACKET][: len(body) // 2 if fault == "stall" else None]
            host.wait_for_line(len(packet))
            self.wfile.write(packet)
        if fault == "stall":
            host.stopped.wait()


def _spoilt(body, fault):
    half = len(body) // 2
    if fault == "corrupt":
        return body[:half] + bytes(byte ^ 0x55 for byte in body[half:])
    return {"cut": body[:half], "empty": b""}.get(fault, body)
