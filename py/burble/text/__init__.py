"""English text to sentences, sentences to tokens, and back. Standard library only."""

from burble.text.sentences import split_sentences
from burble.text.tokens import (
    CLOSERS,
    PAIRS,
    SENTENCE_BREAK,
    TERMINALS,
    chunks,
    closing,
    count_words,
    is_word,
    split_chunk,
    tokenize,
    unclosed,
)
from burble.text.typography import capitalize, join, join_inside, layout

__all__ = [
    "CLOSERS",
    "PAIRS",
    "SENTENCE_BREAK",
    "TERMINALS",
    "capitalize",
    "chunks",
    "closing",
    "count_words",
    "is_word",
    "join",
    "join_inside",
    "layout",
    "split_chunk",
    "split_sentences",
    "tokenize",
    "unclosed",
]
