"""From files to clean sentences, by the same code in the command, the API and the page.

folders and archives → streams → `detection` → `formats` → paragraphs → `clean` → `Deduplicator`
"""

from burble.reading.cleaning import clean
from burble.reading.formats.gutenberg import strip_gutenberg
from burble.reading.formats.html import html_paragraphs
from burble.reading.formats.markdown import markdown_paragraphs
from burble.reading.formats.prose import detect_format, paragraphs
from burble.reading.holes import HOLE
from burble.reading.kinds import Code, Item
from burble.reading.options import ReadOptions
from burble.reading.pipeline import batches
from burble.reading.tally import Tally
from burble.reading.texts import read_texts

__all__ = [
    "HOLE",
    "Code",
    "Item",
    "ReadOptions",
    "Tally",
    "batches",
    "clean",
    "detect_format",
    "html_paragraphs",
    "markdown_paragraphs",
    "paragraphs",
    "read_texts",
    "strip_gutenberg",
]
