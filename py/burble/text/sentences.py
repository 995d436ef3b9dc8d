"""Split a paragraph into sentences, by rule, in time linear in its length.

One scan finds every stop that a space follows; the words on either side then decide. Quotations
are split like any other text, and an aside in brackets stays inside its sentence.
"""

import re
from collections.abc import Iterator

from burble.text.abbreviations import (
    LEADING,
    NUMBERING,
    STARTERS,
    TRAILING,
    is_abbreviation,
    is_initial,
    word_set,
)

_OPENERS = "\"'“‘«([*_¿¡"
_STOP = re.compile(
    r"""(?P<stop>[.?!…][.?!…]*+(?:\ \.(?!\w))*+)
        (?P<closers>["'”’»)\]]*+(?:\ [:;]-?[()DP](?!\S))?)
        (?P<space>\s*+)
        (?=["'“‘’«(\[*_¿¡]{0,4}(?P<next>\w{0,20}\.?))""",
    re.VERBOSE,
)
# A row of stars or dashes divides a text, stop or no stop. A shorter one stands for a name.
_RULE = re.compile(r"([-_=*~](?<!\S.)[-_=*~]{9,}+(?!\S))")
_RULE_SIGNS = ("--", "_", "=", "*", "~")  # far quicker to look for
# A letter's greeting or closing, or a source or stage direction, that runs into what follows.
_LEAD_IN = re.compile(
    r"""(?: Dear\ [\w. ]{1,30}[,:] | (?i:(?:\w{1,8}\ )?regards|sincerely|yours\ \w{1,8}ly),
          | \([A-Z][^()]{2,40}\) ) (?=\ ["“]?[A-Z])""",
    re.VERBOSE,
)
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{2})[.?!][A-Z][a-z]*[ ,']")
_LIST_MARKER = re.compile(r"(?<!\S)(?P<label>\d{1,2}|[a-z])(?P<style>\.\)|[.)])(?=\s)")

# A single letter after one of these is a label, not somebody's initial.
_LABELLED = word_set(
    "War vitamin Vitamin hepatitis type Type class Class group Group Plan Part Act Appendix letter"
)
_SPEECH_VERBS = word_set("said asked cried replied exclaimed answered shouted whispered")
_GOES_ON = _SPEECH_VERBS | word_set("and or but nor for that which he she thought")
_CRIES = word_set("oh ah alas lo aye nay why ha")
_LONGEST_ABBREVIATION = 7
_LONGEST_ASIDE = 300


def split_sentences(paragraph: str) -> list[str]:
    """The sentences of `paragraph`, as written, without the space between them."""
    may_have_rule = any(map(paragraph.__contains__, _RULE_SIGNS))
    parts = _RULE.split(paragraph) if may_have_rule else [paragraph]
    if lead_in := _LEAD_IN.match(parts[0]):
        parts[:1] = lead_in[0], parts[0][lead_in.end() :]
    return [sentence for part in parts for sentence in _split_part(part.strip())]


def _split_part(part: str) -> list[str]:
    sentences = []
    for item, marker_end in _list_items(part):
        start = 0
        for stop in _STOP.finditer(item, marker_end):
            if _ends_sentence(item, start, stop):
                sentences.append(item[start : stop.end("closers")])
                start = stop.end()
        if start < len(item):
            sentences.append(item[start:])
    return sentences


def _list_items(paragraph: str) -> Iterator[tuple[str, int]]:
    """The items of a run-in list ("1. Tea 2. Milk"), each with the length of its marker."""
    current = _LIST_MARKER.match(paragraph)
    if current is None:
        yield paragraph, 0
        return
    for marker in _LIST_MARKER.finditer(paragraph, current.end()):
        label = current["label"]
        successor = str(int(label) + 1) if label.isdecimal() else chr(ord(label) + 1)
        if marker["label"] == successor and marker["style"] == current["style"]:
            yield paragraph[current.start() : marker.start()].rstrip(), len(current[0])
            current = marker
    yield paragraph[current.start() :], len(current[0])


def _ends_sentence(text: str, start: int, match: re.Match[str]) -> bool:
    """Whether the sentence that began at `start` ends at the stop in `match`."""
    stop, closers, space, following = match.groups()
    at = match.start()
    if not space:
        return _lacks_its_space(text, start, match)
    if at == start or _inside_aside(text, start, match.end()):
        return False
    word = _word_before(text, start, at)
    if not following:
        return text[match.end()] not in ",;:.?!)]—–" and not is_abbreviation(word)
    if following in ("http", "https", "www."):
        return word not in LEADING
    if stop != ".":
        return _ends_after_marks(text, start, match)
    if closers:
        aside = closers[0] in ")]" and (is_abbreviation(word) or is_initial(word))
        return following in STARTERS if aside else not following[0].islower()
    if is_initial(word) or is_abbreviation(word):
        return _ends_after_abbreviation(text[max(at - 60, start) : at].split(), word, following)
    if following[0].islower() and following.islower():
        # People who write without capitals still end sentences; an unknown abbreviation does not.
        likely = following.capitalize() in STARTERS or len(word) > _LONGEST_ABBREVIATION
        return text[start].islower() or (likely and word not in NUMBERING)
    return not (following[0].isdigit() and word in NUMBERING)


def _word_before(text: str, start: int, at: int) -> str:
    word = text[max(at - 30, start) : at].rpartition(" ")[2]
    if not word.isalpha():
        word = word.replace("--", "—").replace("\n", "—").rpartition("—")[2].lstrip(_OPENERS)
    return word


def _lacks_its_space(text: str, start: int, match: re.Match[str]) -> bool:
    """True of "It rained.Ada hid", but not of "Node.js", "Ada.Moss" or "Mr.Hale"."""
    if not _RUN_TOGETHER.match(text, match.start()):
        return False
    word = _word_before(text, start, match.start())
    plain = word.islower() or match["next"] in STARTERS
    return plain and word.isalpha() and not is_abbreviation(word)


def _ends_after_marks(text: str, start: int, match: re.Match[str]) -> bool:
    """Decide for an ellipsis, a question mark or an exclamation mark."""
    stop, closers, _, following = match.groups()
    if "?" not in stop and "!" not in stop:
        return following[0].isupper()
    if following[0].islower():
        # A name ("Yahoo! is") or a cry ("Alas! poor man") does not end the sentence that it is in.
        word = _word_before(text, start, match.start())
        cry = stop == "!" and (not word.islower() or word in _CRIES)
        return not (closers or cry or following in _GOES_ON)
    if not closers:
        return True
    # In `"Why?" Ada asked.` the speaker belongs to what was said.
    opens_quote = text[match.end()] in "\"'“‘"
    words = text[match.end() : match.end() + 40].split()[1:3]
    tagged = any(word.rstrip(".,;:") in _SPEECH_VERBS for word in words)
    return opens_quote or not (tagged or following[0].isdigit())


def _ends_after_abbreviation(words_so_far: list[str], word: str, following: str) -> bool:
    if word in LEADING or not following[0].isupper():
        return False
    if word in TRAILING:
        return True
    if is_initial(word):
        if len(words_so_far) < 2 or (len(following) == 2 and following[1] == "."):
            return False
        if words_so_far[-2] in _LABELLED:
            return True
    return following in STARTERS


def _inside_aside(text: str, start: int, at: int) -> bool:
    """Whether a bracket that opened within this sentence, not at its start, closes after `at`."""
    opened = text.rfind("(", max(start + 1, at - _LONGEST_ASIDE), at)
    return opened >= 0 and text.find(")", opened, at + _LONGEST_ASIDE) >= at
