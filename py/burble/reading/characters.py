"""One spelling for each space, quote, dash and accent, and no character that a terminal obeys."""

import html
import re
import unicodedata

_TERMINAL_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b]*+(?:\x07|\x1b\\)?)")
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200c\u200e\u200f\u202a-\u202e"
    r"\u2060-\u206f\ufeff]"
)
_UNUSABLE = re.compile(r"[\ud800-\uf8ff\ufffe\uffff]")  # surrogates, private use, non-characters

# UTF-8 that was read in an 8-bit encoding: by some program long ago, or here for one stray byte.
_REREAD = {
    character.encode().decode(encoding, "replace"): character
    for encoding in ("cp1252", "cp1250", "mac-roman", "latin-1")
    for character in [*map(chr, range(0xA1, 0x100)), *"‘’“–—…•€™”"]
    if character == "”" or "\ufffd" not in character.encode().decode(encoding, "replace")
} | {"â€\x9d": "”"}
_MISREAD = re.compile("|".join(map(re.escape, _REREAD)))
_MAY_BE_MISREAD = re.compile(f"[{''.join(sorted({each[0] for each in _REREAD}))}]")
# A sign or a capital inside a word: a letter of one 8-bit encoding, read in another.
_GARBLED = re.compile(
    r"""[\ufffd£¥¢¤§¨©¯±¶¸¿¼¾¹³ºª•‡†ˆ‰‹›ŽŸŒŠÒ-ÖÐÑÉâÄòź√]
        (?: (?<=\ufffd) | (?<=â)€ | (?<=‚Ä) | (?<=[ðđ][Ÿź]) | (?<=üò)
          | (?<=[a-z][ŽŸŒŠÒ-ÖÐÑÉ])(?<![Mm]c.)(?<!ac.)
          | (?<=[A-Za-zà-ÿ][^\w\s]|[A-Za-zà-ÿ][¼¾¹³ºª])[a-zà-ÿ]
          | (?<=[£¥¯¼¾³])(?<![\d].)[a-zà-ÿ]{2} | (?<=[a-z]{3}[³¹¿])(?<!metre.)(?<!meter.) )""",
    re.VERBOSE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")

_RESPELLED = {
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys("‘’‚‛´ʼ", "'"),
    **dict.fromkeys("‐‑", "-"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ"},
    "…": "...",
    "―": "—",
}
_RESPELLABLE = re.compile(f"[{''.join(_RESPELLED)}]")
_SPACE_INSIDE_QUOTE = re.compile(r"(?<!\S)([“«]) | ([”»])(?!\w)")
_CLOSING_BACKTICK = re.compile(r"`(?<=\S`)(?<![(\"'-]`)(?![\w`])|```")
_TYPED_DASH = re.compile(r" -{2,3} |(?<![\s-])-{2,4}(?![->]) ?|(?<=[.?!] )--(?=\w)|^--(?=\w)")
_PAUSE_OR_GAP = re.compile(r"\. ?\.|\?(?<= .)|!(?<= .)|:(?<= .)")
_ELLIPSIS = re.compile(r" ?\.(?:\.++| \.(?!\w))++(?P<next> ?[\w(]| |)")
_SPACE_BEFORE_MARK = re.compile(r" (?=[?!:]++(?![^\s\"]))")


def is_garbled(text: str) -> bool:
    return _GARBLED.search(text) is not None


def without_entities(text: str) -> str:
    """Decode the "&amp;" and "&quot;" that exports of posts and messages leave in plain text."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def plain_characters(text: str) -> str:
    """`text` on one line with single spaces, composed accents and nothing invisible."""
    if not text.isascii() and _MAY_BE_MISREAD.search(text):
        text = _MISREAD.sub(lambda found: _REREAD[found[0]], text)
    text = text.replace("\n", " ")
    if not text.isprintable():
        text = _INVISIBLE.sub("", _TERMINAL_ESCAPE.sub("", text))
        text = " ".join(_UNUSABLE.sub("\ufffd", text).split())
    elif "  " in text:
        text = " ".join(text.split())
    return unicodedata.normalize("NFC", text.strip())


def plain_punctuation(text: str) -> str:
    """`text` with typewriter quotes, "..." for an ellipsis, and "—" without spaces for a dash."""
    if not text.isascii() and _RESPELLABLE.search(text):
        if "“ " in text or " ”" in text or "«" in text:
            text = _SPACE_INSIDE_QUOTE.sub(r"\1\2", text)
        text = _RESPELLABLE.sub(lambda match: _RESPELLED[match[0]], text)
    if "`" in text and not _CLOSING_BACKTICK.search(text):
        text = _backticks_to_quotes(text)
    if "--" in text:
        text = _TYPED_DASH.sub("—", text)
    if "—" in text:
        text = text.replace(" —", "—").replace("— ", "—")
    if _PAUSE_OR_GAP.search(text):
        text = _SPACE_BEFORE_MARK.sub("", _ELLIPSIS.sub(_plain_ellipsis, text))
    return text


def _plain_ellipsis(match: re.Match[str]) -> str:
    """Three dots on the word before them; two dots at a sentence's end are a slip for one."""
    following = match["next"]
    if match.string[match.start() - 1 : match.start()] in ("", '"', "'", "(", "["):
        return "..." + following
    slip = match[0].count(".") == 2 and (not following or following[-1].isupper())
    return ("." if slip else "...") + (" " + following.lstrip() if following else "")


def _backticks_to_quotes(text: str) -> str:
    """Old plain text opens a quotation with ` or ``, and closes it with ' or ''."""
    if "``" in text:
        text = text.replace("``", '"').replace("''", '"')
    return text.replace("`", "'")
