"""Prints the URL of the first part of Wikimedia's newest complete export, for `make wikipedia`.

A wiki's folder holds DATE/xml/bzip2/WIKI-DATE-pFIRSTpLAST.xml.bz2, cut by page id. The SHA256SUMS
beside the parts is written last, so an export that has none is still being made.
"""

import re
import sys

from burble.errors import BurbleError, SourceError
from burble_build.sources.download import download

_DATE = re.compile(r'href="(\d{4}-\d\d-\d\d)/"')
_PART = re.compile(r"^[0-9a-f]{64} [ *](\S+-p(\d+)\w*\.xml\.bz2)\s*$", re.M)


def first_part(exports: str) -> str:
    """`exports` is the URL of one wiki's folder."""
    root = exports.rstrip("/")
    problem = "it lists no dates"
    for date in sorted(set(_DATE.findall(_text(f"{root}/"))), reverse=True):
        folder = f"{root}/{date}/xml/bzip2"
        try:
            return f"{folder}/{_lowest(f'{folder}/SHA256SUMS')}"
        except SourceError as error:
            problem = str(error)
    raise SourceError(f"{exports} has no complete export: {problem}")


def _lowest(listing: str) -> str:
    parts: dict[int, str] = {int(page): name for name, page in _PART.findall(_text(listing))}
    if not parts:
        raise SourceError(f"{listing} lists no parts")
    return parts[min(parts)]


def _text(url: str) -> str:
    try:
        chunks, _ = download(url, lambda note: None)
        return b"".join(chunks).decode(errors="replace")
    except SourceError as error:
        raise SourceError(f"{url} {error}") from error


if __name__ == "__main__":
    try:
        print(first_part(sys.argv[1]))
    except BurbleError as error:
        sys.exit(f"{error}\nName a dump yourself: make wikipedia DUMP=url-or-path")
