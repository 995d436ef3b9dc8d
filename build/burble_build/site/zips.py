"""Zips, and the files in them as a mapping from a path such as "json/decoder.py" to its bytes."""

import io
import zipfile
from collections.abc import Mapping

Files = Mapping[str, bytes]


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {
            entry.filename: archive.read(entry)
            for entry in archive.infolist()
            if not entry.is_dir()
        }


def zipped(files: Files) -> bytes:
    """Stored, not deflated, since brotli does better on the whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # Unix, so that Windows writes the same bytes
            archive.writestr(entry, files[path])
    return buffer.getvalue()
