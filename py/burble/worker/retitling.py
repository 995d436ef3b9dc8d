"""Give a model file another title. A sentence's credit and a download take theirs from the file."""

import json
from pathlib import Path

import burble
from burble.errors import OptionError
from burble.model.checksum import checksum
from burble.model.fields import UNPRINTABLE
from burble.model.tables import LONGEST_LABEL


def retitle(path: str, name: str, title: str) -> str:
    """Rewrite the plain JSON at `path`, and give the title as it was written there."""
    title = " ".join(UNPRINTABLE.sub(" ", title).split())[:LONGEST_LABEL]
    if not title:
        raise OptionError("Give the voice a name.")
    data = Path(path).read_bytes()
    burble.loads(data, name)  # a new checksum must not vouch for a damaged file
    document = json.loads(data)
    document["info"]["title"] = title
    document["checksum"] = checksum(document)
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    Path(path).write_bytes(text.encode(errors="backslashreplace"))
    return title
