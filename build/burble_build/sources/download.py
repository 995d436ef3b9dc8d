"""Reads a URL while it downloads, goes on where it broke off, and keeps a copy."""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from http import HTTPStatus
from importlib import metadata
from pathlib import Path

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from burble.errors import OutputError, SourceError
from burble.reading.stream import BLOCK_SIZE
from burble_build.sources.cache import Copy, Version, cache_folder

FRESH_SECONDS = 3600  # a younger copy is used without asking the server
TIMEOUT_SECONDS = 30
RETRIES = 5
_BUSY = {HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600)}
_RETRY = Retry(
    total=RETRIES,
    connect=0,  # someone who is offline should not wait for their copy
    read=1,
    other=0,
    status_forcelist=_BUSY,
    backoff_factor=1,
    retry_after_max=120,
    raise_on_status=False,
)
_HEADERS = {
    # Wikimedia turns away clients that do not name themselves.
    "User-Agent": f"Burble/{metadata.version('burble')} (text corpus reader)",
    "Accept-Encoding": "identity",  # so that lengths and ranges count the file's own bytes
}


def cached_copy(url: str) -> Path:
    return cache_folder("downloads") / hashlib.sha256(url.encode()).hexdigest()[:32]


def download(url: str, note: Callable[[str], None]) -> tuple[Iterator[bytes], int | None]:
    """The chunks of what the URL holds, and their total size if it is known."""
    opened = ExitStack()

    def closing(chunks: Iterator[bytes]) -> Iterator[bytes]:
        with opened:
            yield from chunks

    try:
        chunks, size = _begin(url, note, opened)
    except BaseException:
        opened.close()
        raise
    return closing(chunks), size


def _begin(
    url: str, note: Callable[[str], None], opened: ExitStack
) -> tuple[Iterator[bytes], int | None]:
    path = cached_copy(url)
    saved = Copy.find(path, "rb", opened)
    if saved and time.time() - os.fstat(saved.file.fileno()).st_mtime < FRESH_SECONDS:
        note(f"read from the copy saved within the hour, {path}")
        return saved.chunks(), saved.size
    session = opened.enter_context(_session())
    draft = Copy.find_draft(path, opened)
    try:
        reply = opened.enter_context(_request(session, url, draft, saved))
    except (requests.RequestException, ValueError) as error:
        if not saved:
            raise SourceError(f"cannot be downloaded: {_cause(error)}") from error
        note("the server cannot be reached, so the copy saved earlier was read")
        return saved.chunks(), saved.size
    if saved and reply.status_code in _BUSY:
        note(f"{_status(reply)}, so the copy saved earlier was read")
        return saved.chunks(), saved.size
    if saved and reply.status_code == HTTPStatus.NOT_MODIFIED:
        with suppress(OSError):  # the cache may be read-only
            os.utime(path)
        return saved.chunks(), saved.size
    if draft and _continues(reply, draft):
        note("went on from the part downloaded earlier")
    elif reply.status_code == HTTPStatus.OK:
        draft = None
    else:
        raise SourceError(f"cannot be downloaded: {_status(reply)}")
    version = draft.version if draft else _version(reply)

    def chunks() -> Iterator[bytes]:
        try:
            growing = draft or Copy.new_draft(path, version, opened)
            yield from growing.chunks()
            yield from _rest(session, url, growing, reply)
            growing.finish(path)
        except OSError as error:
            raise OutputError(f"Cannot write {path}: {error.strerror or error}.") from error

    return chunks(), version.size


def _session() -> requests.Session:
    session = requests.Session()
    session.headers.update(_HEADERS)
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=_RETRY))
    return session


def _request(
    session: requests.Session, url: str, draft: Copy | None, saved: Copy | None = None
) -> requests.Response:
    """Asks for what the draft lacks, unless the saved copy is current. It may get the whole."""
    headers = {}
    if saved and saved.version.etag:
        headers["If-None-Match"] = saved.version.etag
    if saved and saved.version.modified:
        headers["If-Modified-Since"] = saved.version.modified
    if draft and draft.version.if_range:
        rest = {"Range": f"bytes={draft.size}-", "If-Range": draft.version.if_range}
        reply = session.get(url, headers=headers | rest, stream=True, timeout=TIMEOUT_SECONDS)
        about_range = (HTTPStatus.PARTIAL_CONTENT, HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE)
        if reply.status_code not in about_range or _continues(reply, draft):
            return reply
        reply.close()
    return session.get(url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS)


def _version(reply: requests.Response) -> Version:
    etag, modified = reply.headers.get("ETag"), reply.headers.get("Last-Modified")
    length = reply.headers.get("Content-Length", "")
    if not length.isdecimal() or reply.headers.get("Content-Encoding", "identity") != "identity":
        return Version(etag, modified, None, None)
    # A file may change again within the second of its date, and keep that date.
    weak = etag.startswith("W/") if etag else modified == reply.headers.get("Date")
    return Version(etag, modified, int(length), None if weak else etag or modified)


def _continues(reply: requests.Response, draft: Copy) -> bool:
    """Whether it is just the rest of the same file. Some servers obey Range but not If-Range."""
    sent, size = _version(reply), draft.version.size or 0
    return (
        reply.status_code == HTTPStatus.PARTIAL_CONTENT
        and (sent.etag or sent.modified) == draft.version.if_range
        and reply.headers.get("Content-Range") == f"bytes {draft.size}-{size - 1}/{size}"
    )


def _rest(
    session: requests.Session, url: str, draft: Copy, first: requests.Response
) -> Iterator[bytes]:
    """What the draft lacks, over as many connections as it takes while they bring more."""
    reply: requests.Response | None = first
    failures = 0
    while True:
        had = draft.size
        with suppress(requests.RequestException):
            with _request(session, url, draft) if reply is None else reply as current:
                yield from _new_chunks(current, draft)
            if draft.version.size in (None, draft.size):
                return
        reply, failures = None, 1 if draft.size > had else failures + 1
        if failures > RETRIES:
            raise SourceError("broke off before the download was complete; try again")
        time.sleep(2 ** (failures - 1))


def _new_chunks(reply: requests.Response, draft: Copy) -> Iterator[bytes]:
    """Bytes that were read cannot be taken back, so any that are sent again must be the same."""
    changed = SourceError("changed while it was being downloaded; try again")
    if _continues(reply, draft):
        offset = draft.size
    elif reply.status_code != HTTPStatus.OK:
        raise SourceError(f"broke off, and then {_status(reply)}")
    elif _version(reply) == draft.version:
        offset = 0
    else:
        raise changed
    for chunk in reply.iter_content(BLOCK_SIZE // 4):
        known = draft.read(offset, len(chunk))
        if not chunk.startswith(known):
            raise changed
        offset += len(chunk)
        if new := chunk[len(known) :]:
            draft.append(new)
            yield new
    if draft.version.size is None and offset < draft.size:
        raise changed


def _status(reply: requests.Response) -> str:
    return f"the server said {reply.status_code} {reply.reason}"


def _cause(error: BaseException) -> str:
    """The innermost error says it plainly; the outer ones add the names of classes."""
    while error.__context__:
        error = error.__context__
    return getattr(error, "strerror", None) or str(error)
