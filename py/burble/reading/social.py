"""What posts and messages hold besides their author's words: handles, reposts, codes and links."""

import re

from burble.reading.holes import HOLE

_HANDLE = r"@\w[\w.@#-]*+"
_ANY_HANDLE = re.compile(r"@(?<!\w@)\w")
_REPOST = re.compile(rf"^(?:RT|MT):? ?{_HANDLE}.*|\sRT {_HANDLE}:.*|^[\"“]{_HANDLE}:.*")
# Unless they are the sentence's subject.
_ADDRESSEES = re.compile(
    rf"\A\.?(?:{_HANDLE}[,:]?\s++(?:[-–—:,]+\s+)?)++(?!(?:and|is|was|has|are|will|says|said)\b|&)"
)
_COPIED_IN = re.compile(rf"(?:(?<=[.?!])| via| cc:?| h/t)(?: {_HANDLE})++$")
_USER_CODE = re.compile(
    r"<@[!&]?\w+(?:\|[^<>]*+)?>|<!(?:everyone|channel|here)>|@\u2068[^\u2069]*+\u2069"
)
_OTHER_CODE = re.compile(r"<(?:#\w+(?:\|[^<>]*+)?|t:\d+(?::\w)?)>")
_BETWEEN_COLONS = re.compile(r":[\w+-]++:")  # far quicker to look for than a whole code
_EMOJI_CODE = re.compile(r" ?<a?:\w+:\d+>| ?(?<![\d:/])(?::[\w+-]{2,40}:)++(?![\w/])")
# A post or a teaser that was cut short.
_CUT = re.compile(r"(?:(?<=.{130})…(?: https://t\.co/\w+)+| ?\[(?:…|\.\.\.)\])$")
_ATTACHED_LINK = re.compile(
    r"(?: (?:https?://t\.co/|pic\.twitter\.com/)\w+)++$|(?<=[.?!])(?: https?://\S+)++$"
)


def without_codes(paragraph: str) -> str:
    """Without custom emoji. A code for a user becomes a handle, and other lost words a hole."""
    if "<" in paragraph or "\u2068" in paragraph:
        paragraph = _OTHER_CODE.sub(HOLE, _USER_CODE.sub("@user", paragraph))
    if paragraph.endswith("]") or "… h" in paragraph:
        paragraph = _CUT.sub(HOLE, paragraph)
    return _EMOJI_CODE.sub("", paragraph) if _BETWEEN_COLONS.search(paragraph) else paragraph


def without_repost(paragraph: str) -> str:
    return _REPOST.sub("", paragraph) if "@" in paragraph else paragraph


def without_addressees(paragraph: str) -> str:
    """Without the handles and links that stand outside its sentences."""
    if "/" in paragraph and ("://" in paragraph or ".com/" in paragraph):
        paragraph = _ATTACHED_LINK.sub("", paragraph)
    return _COPIED_IN.sub("", _ADDRESSEES.sub("", paragraph)) if "@" in paragraph else paragraph


def has_handle(text: str) -> bool:
    return _ANY_HANDLE.search(text) is not None
