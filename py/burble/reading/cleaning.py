"""Paragraphs to the sentences that are fit to learn from. Each one left out is counted by reason.

A paragraph is mended first and then split; a sentence that is still faulty is dropped whole.
"""

import re
from collections.abc import Iterable, Iterator

from burble.reading.characters import plain_characters, plain_punctuation
from burble.reading.holes import HOLE, mend_holes
from burble.reading.kinds import Code, Item, ends_like_sentence
from burble.reading.notes import is_heading, without_label, without_notes
from burble.reading.pairing import paired
from burble.reading.privacy import is_private
from burble.reading.tally import Tally
from burble.text import split_sentences

LONGEST_SENTENCE = 1000

_MARKUP = re.compile(
    r"""\[\[ | \]\] | \]\( | \{ | \} | \| | </?[A-Za-z!] | /> | -->  | '' | == | \*\* | __ | `
      | &\#?\w{1,10}; | \\[A-Za-z(\[$]
      | :(?:(?<=File:)|(?<=Image:)|(?<=Category:)) | _(?:(?<=formula_)|(?<=codice_))\d""",
    re.VERBOSE,
)
# A character that was lost in decoding, or UTF-8 that some program read as Windows-1252.
_GARBLED = re.compile(r"\ufffd|â€|Ã[\xa1-\xbf]|Â[\xa1-\xbf ]")
_LETTER = re.compile(r"[^\W\d_]")


def clean(paragraphs: Iterable[str], tally: Tally, keep_private: bool = False) -> Iterator[str]:
    """The sound sentences of `paragraphs`, each on one line, with paired quotes and brackets."""
    interrupted = False
    for paragraph in paragraphs:
        text = plain_characters(paragraph)
        if not text:
            continue
        private = not keep_private and is_private(text)
        for sentence, fault in _judged(text, type(paragraph), interrupted):
            if private and is_private(sentence):
                fault = "private"
            elif len(sentence) > LONGEST_SENTENCE:
                fault = "too long"
            if fault:
                tally.dropped[fault] += 1
            else:
                tally.kept += 1
                yield sentence
        interrupted = text.endswith((":", ",", HOLE)) or "formula_" in text[-20:]


def _judged(text: str, kind: type[str], interrupted: bool) -> Iterator[tuple[str, str | None]]:
    """Each sentence of a paragraph with its fault, if it has one.

    After a paragraph that was `interrupted` by a formula or a list, this one may be the rest of it.
    """
    if kind is Code:
        yield text, None
        return
    text = mend_holes(without_notes(plain_punctuation(text)))
    if not text:
        return
    prose = kind is not Item
    if prose and is_heading(text):
        yield text, "heading"
        return
    suspect = _damage(text) is not None
    sentences = [without_label(sentence) for sentence in split_sentences(text)]
    for sentence, whole in zip(sentences, paired(text, sentences), strict=True):
        fault = _damage(sentence) if suspect else None
        if fault is None and _is_fragment(sentence, prose, interrupted):
            fault = "fragment"
        yield whole or sentence, fault or (None if whole else "unpaired")
        interrupted = False


def _damage(text: str) -> str | None:
    if HOLE in text:
        return "lost words"
    if not text.isascii() and _GARBLED.search(text):
        return "garbled"
    return "markup" if _MARKUP.search(text) else None


def _is_fragment(sentence: str, prose: bool, interrupted: bool) -> bool:
    if not _LETTER.search(sentence) or sentence[0] in ",;:)]":
        return True
    if not prose:
        return False
    if (
        not ends_like_sentence(sentence)
        or sentence[0] == "."
        or (interrupted and sentence[0].islower())
    ):
        return True
    return sentence[-1] == "." and sentence.isupper()
