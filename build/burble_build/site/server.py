"""A preview of a site on loopback, as dumb as a static host but for CORS to other previews."""

import re
import sys
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from burble.errors import OptionError

# Stated here because Windows takes them from its registry, where .js may be plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".br": "application/octet-stream",
    ".gz": "application/octet-stream",
}
_LOCAL_ORIGIN = re.compile(r"https?://(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?")


class Handler(SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES

    def log_message(self, format: str, *args: Any) -> None:
        """A preview is quiet."""


class _Preview(Handler):
    def end_headers(self) -> None:
        """A blog's own preview may embed the element. No page from the web may read the voices."""
        origin = getattr(self, "headers", {}).get("Origin", "")  # a malformed request has none
        if _LOCAL_ORIGIN.fullmatch(origin):
            self.send_header("Access-Control-Allow-Origin", origin)
        self.send_header("Vary", "Origin")
        self.send_header("Cache-Control", "no-cache")  # a preview shows each build at once
        super().end_headers()


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page opens more than the default five connections at once
    allow_reuse_address = sys.platform != "win32"  # where it would take a port that is in use

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


def serve(directory: Path, port: int, ready: Callable[[str], None]) -> None:
    """Tell `ready` the address, then serve until interrupted. Port 0 picks a free one."""
    if directory.is_file() and directory.suffix == ".html":
        raise OptionError(f"{directory} needs no server: open it in a browser.")
    if not any(directory.glob("**/*.html")):
        raise OptionError(f"There is no site in {directory}: make one with `burble site`.")
    try:
        server = Server(("127.0.0.1", port), partial(_Preview, directory=str(directory)))
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", error)
        raise OptionError(
            f"Cannot use port {port} ({cause}): choose another with --port."
        ) from None
    with server:
        ready(f"http://127.0.0.1:{server.server_port}/")
        server.serve_forever()
