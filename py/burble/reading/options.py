"""How sources are to be read."""

import unicodedata
from dataclasses import dataclass

from burble.errors import OptionError

# fmt: off
FORMATS = (
    "text", "lines", "gutenberg", "markdown", "html", "epub", "chat", "transcript", "subtitles",
    "feed", "code", "csv", "jsonl", "mediawiki", "wikiextractor", "stackexchange", "counts",
)
# fmt: on


@dataclass(frozen=True)
class ReadOptions:
    format: str | None = None  # one of FORMATS; by default each file's own is detected
    field: str | None = None  # the column of a CSV, or the field of JSON
    speaker: str | None = None  # of a chat or a transcript, or an author in an export
    keep_code: bool = False  # learn programs, and the lines of code blocks too
    max_documents: int | None = None
    pretokenized: bool = False  # every line is a sentence, and passes untouched
    keep_private: bool = False  # keep sentences with addresses, numbers, URLs, keys or handles

    def __post_init__(self) -> None:
        if self.format is not None and self.format not in FORMATS:
            raise OptionError(f"Unknown format {self.format!r}: use one of {', '.join(FORMATS)}.")
        for name in ("field", "speaker"):
            if not isinstance(getattr(self, name), str | None):
                raise OptionError(f"The {name} must be given by its name, as text.")
        if self.max_documents is not None and self.max_documents < 1:
            raise OptionError("--max-documents must be at least 1.")

    def wants(self, speaker: str) -> bool:
        return self.speaker is None or _folded(speaker) == _folded(self.speaker)


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold().lstrip("~@ ")
    return " ".join("".join(filter(str.isprintable, letters)).split())
