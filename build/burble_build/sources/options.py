"""How sources are to be read."""

from dataclasses import dataclass

from burble.errors import OptionError

FORMATS = (
    "text",
    "lines",
    "gutenberg",
    "markdown",
    "html",
    "epub",
    "mediawiki",
    "wikiextractor",
    "stackexchange",
    "csv",
    "jsonl",
)


@dataclass(frozen=True)
class ReadOptions:
    format: str | None = None  # one of FORMATS; by default each file's own is detected
    field: str | None = None  # the column of a CSV, or the field of JSON Lines
    keep_code: bool = False  # Stack Exchange: learn the lines of code blocks too
    max_documents: int | None = None
    pretokenized: bool = False  # every line is a sentence, and passes untouched
    keep_private: bool = False  # keep sentences with addresses, phone numbers, URLs or keys

    def __post_init__(self) -> None:
        if self.format is not None and self.format not in FORMATS:
            raise OptionError(f"Unknown format {self.format!r}: use one of {', '.join(FORMATS)}.")
        if self.max_documents is not None and self.max_documents < 1:
            raise OptionError("--max-documents must be at least 1.")
