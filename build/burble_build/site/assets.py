"""Packed files named by their content, and the cache that spares making one twice."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import brotli

from burble.files import write_atomically
from burble_build.site.parts import digest
from burble_build.sources.cache import cache_folder


@dataclass(frozen=True)
class Asset:
    stem: str
    suffix: str  # what it holds, then how it is packed: ".zip.br"
    content: bytes

    @property
    def path(self) -> str:
        return f"assets/{self.stem}.{digest(self.content)}{self.suffix}"

    def describe(self, url: str) -> dict[str, Any]:
        """Both forms, since some hosts unpack a file on the way: `Asset` in types.d.ts."""
        unpack = gzip.decompress if self.suffix.endswith(".gz") else brotli.decompress
        plain = unpack(self.content)
        digests = [digest(self.content), digest(plain)]
        return {"url": url, "size": len(self.content), "plainSize": len(plain), "digests": digests}


def cached(make: Callable[[], bytes], *inputs: bytes) -> bytes:
    """What `make` gives, which must depend on `inputs` alone."""
    path = cache_folder("site") / digest(*inputs)
    if path.is_file():
        checksum, _, content = path.read_bytes().partition(b"\n")
        if checksum == digest(content).encode():
            return content
    content = make()
    write_atomically(path, digest(content).encode() + b"\n" + content)
    return content
