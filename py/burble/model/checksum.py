"""The checksum of a model file. It covers the values, so a file may be indented or repacked."""

import json
from collections.abc import Mapping
from typing import Any
from zlib import crc32

COVERED = ("version", "info", "vocabulary", "ngrams", "phrases")


def checksum(document: Mapping[str, Any]) -> int:
    total = 0
    for key in COVERED:
        text = json.dumps(
            document.get(key), ensure_ascii=False, separators=(",", ":"), sort_keys=True
        )
        total = crc32(text.encode(errors="surrogatepass"), total)
    return total
