"""Paragraphs to the sentences that are fit to learn from. Each one left out is counted by reason.

A paragraph is mended first and then split; a sentence that is still faulty is dropped whole.
"""

import re
from collections.abc import Iterable, Iterator

from burble.reading.characters import (
    is_garbled,
    plain_characters,
    plain_punctuation,
    without_entities,
)
from burble.reading.holes import HOLE, mend_holes
from burble.reading.kinds import Code, Heading, Item, ends_like_sentence
from burble.reading.notes import is_heading, without_label, without_notes
from burble.reading.pairing import paired
from burble.reading.privacy import is_private
from burble.reading.social import has_handle, without_addressees, without_codes, without_repost
from burble.reading.tally import Tally
from burble.reading.unpunctuated import clauses, is_unpunctuated
from burble.text import capitalize, split_sentences
from burble.text.tokens import EMOTICON
from burble.text.verbatim import CODE_LINE

_LONGEST_SENTENCE = 1000
_LONGEST_PARAGRAPH = 200_000
_PLAIN_STOP = re.compile(r"[.?!](?<=[a-z]{4}.)[\"”]?\s")

_MARKUP = re.compile(
    r"""\[\[ | \]\] | \]\( | \{ | \} | \| | </?[A-Za-z!] | /> | -->  | '' | == | \*\* | __ | `
      | &\#?\w{1,10}; | \\[A-Za-z(\[$]
      | :(?:(?<=File:)|(?<=Image:)|(?<=Category:)) | _(?:(?<=formula_)|(?<=codice_))\d""",
    re.VERBOSE,
)
_LEADS_ON = ("e.g.", "i.e.", " viz.", " cf.", " Mr.", " Mrs.")
# A post keeps its emoticons, so their marks must not pass for punctuation meanwhile.
_FACE_MARKS, _MASKS = (
    ":;()[]|'",
    "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6\ufdd7",
)  # no characters
_MASKED, _UNMASKED = str.maketrans(_FACE_MARKS, _MASKS), str.maketrans(_MASKS, _FACE_MARKS)
_MASK = re.compile(f"[{_MASKS}]")
_FIRST_WORD = re.compile(r"^\w+")
_OPENS_WELL = re.compile(r"(?![,;:)\]])[\W\d_]*+\w")  # and has a letter


def clean(paragraphs: Iterable[str], tally: Tally, keep_private: bool = False) -> Iterator[str]:
    """The sound sentences of `paragraphs`, each on one line, with paired quotes and brackets.

    An item stays whole, unless some part of it must go. A line of code begins with a tab.
    """
    capitals = _Capitals()
    for paragraph in _bounded(paragraphs, tally):
        kind = type(paragraph)
        text = (
            plain_characters(paragraph) if kind is Code else _mended(paragraph, keep_private, tally)
        )
        if kind is Item and text:
            text = capitals.after_handle(text, paragraph.startswith("@"))
        checks = [("too long", _is_too_long)] * _is_too_long(text)
        if not keep_private:
            checks += [("private", is_private)] * is_private(text)
            checks += [("handle", has_handle)] * (kind is not Code and "@" in text)
        is_whole = kind is Item and not checks and not text.isupper()
        judged = list(_judged(text, kind, capitals, is_whole))
        if kind is Item and any(fault for _, fault in judged):
            judged = list(_judged(text, kind, capitals, is_whole=False))
        for sentence, fault in judged:
            if (
                fault := next((name for name, test in checks if test(sentence)), fault)
                if checks
                else fault
            ):
                tally.dropped[fault] += 1
            else:
                tally.kept += 1
                is_masked = not sentence.isascii() and _MASK.search(sentence)
                said = sentence.translate(_UNMASKED) if is_masked else sentence
                yield CODE_LINE + said if kind is Code else said


def _is_too_long(text: str) -> bool:
    return len(text) > _LONGEST_SENTENCE


def _bounded(paragraphs: Iterable[str], tally: Tally) -> Iterator[str]:
    """Cut a huge paragraph, such as a book on one line, between sentences, to bound memory."""
    for paragraph in paragraphs:
        if not isinstance(paragraph, Code) and is_unpunctuated(paragraph):
            yield from clauses(paragraph)
            continue
        if len(paragraph) <= _LONGEST_PARAGRAPH:
            yield paragraph
            continue
        start = 0
        while start < len(paragraph):
            stop = _PLAIN_STOP.search(paragraph, start + _LONGEST_PARAGRAPH // 2)
            end = stop.end() if stop else len(paragraph)
            if end - start <= _LONGEST_PARAGRAPH:
                yield type(paragraph)(paragraph[start:end])
            else:
                tally.dropped["too long"] += 1
            start = end


def _mended(paragraph: str, keep_private: bool, tally: Tally) -> str:
    text = plain_characters(without_codes(without_entities(paragraph)))
    if (own := without_repost(text)) != text:
        tally.dropped["repost"] += 1
    text = own if keep_private else without_addressees(own)
    if isinstance(paragraph, Item):
        text = EMOTICON.sub(lambda face: face[0].translate(_MASKED), text)
    return mend_holes(without_notes(plain_punctuation(text)))


class _Capitals:
    """A writer's habit so far. Where capitals are the rule, a small letter marks a torn-off end."""

    def __init__(self) -> None:
        self._lead = 0

    def after_handle(self, post: str, had_handle: bool) -> str:
        """The small letter after an opening handle says nothing of how this writer begins."""
        if not had_handle:
            self.expected_in(post)
        return post[0].upper() + post[1:] if had_handle and self._lead > 0 else post

    def expected_in(self, sentence: str) -> bool:
        """Whether `sentence` lacks a capital that this writer would have typed."""
        if not sentence[0].islower() or not sentence.partition(" ")[0].islower():  # "iPhones"
            self._lead = min(self._lead + 1, 6)
            return False
        expected = self._lead > 0
        self._lead = max(self._lead - 2, -6)
        return expected


def _judged(
    text: str, kind: type[str], capitals: _Capitals, is_whole: bool
) -> Iterator[tuple[str, str | None]]:
    """Each sentence of a paragraph with its fault, if it has one."""
    if not text:
        return
    prose = kind is not Item
    if kind in (Code, Heading) or (prose and is_heading(text)):
        yield text, None if kind is Code else "heading"
        return
    suspect = _damage(text) is not None
    sentences = [
        without_label(sentence) for sentence in ([text] if is_whole else split_sentences(text))
    ]
    after_cry = False
    for written, whole in zip(sentences, paired(text, sentences), strict=True):
        sentence = whole or written
        if after_cry:  # Older books go on without a capital: "What luck! we are saved."
            sentence = _FIRST_WORD.sub(lambda word: capitalize(word[0]), sentence)
        after_cry = prose and written.endswith(("?", "!"))
        if suspect and (damage := _damage(written)):
            yield sentence, damage
        elif not _OPENS_WELL.match(written) or (prose and _is_fragment(sentence, capitals)):
            yield sentence, "fragment"
        else:
            yield sentence, None if whole else "unpaired"


def _damage(text: str) -> str | None:
    if HOLE in text:
        return "lost words"
    if not text.isascii() and is_garbled(text):
        return "garbled"
    return "markup" if _MARKUP.search(text) else None


def _is_fragment(sentence: str, capitals: _Capitals) -> bool:
    if not ends_like_sentence(sentence) or sentence[0] in "./=%&" or sentence.endswith(_LEADS_ON):
        return True
    return capitals.expected_in(sentence) or (sentence[-1] == "." and sentence.isupper())
