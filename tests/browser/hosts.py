"""Static hosts on loopback, as odd as real ones: slow, far away, decoding on the way, or broken."""

import os
import shutil
import threading
import time
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

from burble_build.site.server import Handler, Server

PREFIX = "/some/where/"
PACKET = 16_384
ENCODINGS = {".br": "br", ".gz": "gzip"}

CHROMIUM = {
    "executable_path": os.environ.get("CHROMIUM")
    or shutil.which("chromium")
    or shutil.which("chromium-browser"),  # if there is none, Playwright uses its own
    "args": ["--disable-background-networking", "--disable-component-update"],
}


class Host:
    """Serves `folder` under a sub-path. `rate` is in bits a second, shared by all requests.

    `faults` maps a glob of paths to "missing", "stall", "cut", "corrupt" or "empty", and `log`
    lists each path asked for with the bytes sent.
    """

    def __init__(self, folder, cors=True, encoded=False, rate=None, latency=0, headers=None):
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
        name += "index.html" if name[-1:] in "/" else ""
        file = host.folder / name
        fault = next((fault for glob, fault in host.faults.items() if fnmatch(name, glob)), None)
        found = fault != "missing" and not name.startswith("/") and file.is_file()
        body = _spoilt(file.read_bytes(), fault) if found else b""
        host.log.append((name, len(body)))
        self.send_response(200 if found else 404)
        headers = {"Content-Type": self.guess_type(name), "Content-Length": len(body)}
        if host.encoded and found and file.suffix in ENCODINGS:
            headers["Content-Encoding"] = ENCODINGS[file.suffix]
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
