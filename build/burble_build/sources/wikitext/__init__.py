"""Wikitext to the paragraphs of prose that a reader of the page would see."""

from burble_build.sources.wikitext.article import article_paragraphs, mark_loose_start
from burble_build.sources.wikitext.inline import unescape

__all__ = ["article_paragraphs", "mark_loose_start", "unescape"]
