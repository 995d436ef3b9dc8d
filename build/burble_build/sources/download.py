"""Reads a URL while it downloads, and keeps a copy once all of it has come."""

import hashlib
import time
from collections.abc import Callable, Iterator
from email.utils import formatdate
from http import HTTPStatus
from pathlib import Path

import requests

from burble.errors import SourceError
from burble.files import open_atomically
from burble_build.sources.cache import cache_folder
from burble_build.sources.stream import BLOCK_SIZE, read_chunks

FRESH_SECONDS = 3600  # a younger copy is used without asking the server
TIMEOUT_SECONDS = 30
# Wikimedia turns away clients that do not name themselves. Without a content encoding, the stated
# length is the true one.
_HEADERS = {"User-Agent": "Burble (text corpus reader)", "Accept-Encoding": "identity"}


def cached_copy(url: str) -> Path:
    return cache_folder("downloads") / hashlib.sha256(url.encode()).hexdigest()[:32]


def download(url: str, note: Callable[[str], None]) -> tuple[Iterator[bytes], int | None]:
    """The chunks of what the URL holds, and their total size if it is known."""
    copy = cached_copy(url)
    saved = copy.stat().st_mtime if copy.is_file() else None
    if saved is not None and time.time() - saved < FRESH_SECONDS:
        note(f"read from the copy saved within the hour, {copy}")
        return _from_cache(copy)
    since = {} if saved is None else {"If-Modified-Since": formatdate(saved, usegmt=True)}
    try:
        reply = requests.get(url, headers=_HEADERS | since, stream=True, timeout=TIMEOUT_SECONDS)
    except (requests.RequestException, ValueError) as error:
        if saved is None:
            raise SourceError(f"cannot be downloaded: {_cause(error)}") from error
        note("the server cannot be reached, so the copy saved earlier was read")
        return _from_cache(copy)
    if reply.status_code == HTTPStatus.OK:
        length = reply.headers.get("Content-Length", "")
        return _saving(reply, copy), int(length) if length.isdecimal() else None
    reply.close()
    if saved is not None and reply.status_code == HTTPStatus.NOT_MODIFIED:
        return _from_cache(copy)
    raise SourceError(f"cannot be downloaded: the server said {reply.status_code} {reply.reason}")


def _from_cache(copy: Path) -> tuple[Iterator[bytes], int]:
    def chunks() -> Iterator[bytes]:
        with copy.open("rb") as file:
            yield from read_chunks(file)

    return chunks(), copy.stat().st_size


def _saving(reply: requests.Response, copy: Path) -> Iterator[bytes]:
    with reply, open_atomically(copy) as draft:
        try:
            for chunk in reply.iter_content(BLOCK_SIZE // 4):
                draft.write(chunk)
                yield chunk
        except requests.RequestException as error:
            raise SourceError("broke off before the download was complete; try again") from error


def _cause(error: BaseException) -> str:
    """The innermost error says it plainly; the outer ones add the names of classes."""
    while error.__context__:
        error = error.__context__
    return getattr(error, "strerror", None) or str(error)
