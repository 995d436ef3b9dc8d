"""From the bytes of a file to clean sentences. Pure Python, so that the page can read files too.

bytes → `decode` → `paragraphs` → `clean` → `Deduplicator` → `batches`; `read_texts` does it all.
"""

from burble.reading.cleaning import clean
from burble.reading.decoding import decode, detect_encoding
from burble.reading.duplicates import Deduplicator
from burble.reading.formats import FORMATS, detect_format, paragraphs
from burble.reading.gutenberg import strip_gutenberg
from burble.reading.holes import HOLE
from burble.reading.html import html_paragraphs
from burble.reading.kinds import Code, Item
from burble.reading.markdown import is_draft, markdown_paragraphs
from burble.reading.tally import Tally
from burble.reading.texts import batches, read_texts

__all__ = [
    "FORMATS",
    "HOLE",
    "Code",
    "Deduplicator",
    "Item",
    "Tally",
    "batches",
    "clean",
    "decode",
    "detect_encoding",
    "detect_format",
    "html_paragraphs",
    "is_draft",
    "markdown_paragraphs",
    "paragraphs",
    "read_texts",
    "strip_gutenberg",
]
