"""Chat logs and transcripts in plain text, where a heading says who speaks, and often when."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from burble.errors import SourceError
from burble.reading.decoding import text_of
from burble.reading.formats.messages import NOTICE, Message, chat_documents, is_wanted
from burble.reading.formats.plain import without_emphasis
from burble.reading.formats.prose import paragraphs, with_plain_spacing
from burble.reading.formats.subtitles import speech
from burble.reading.formats.task import Document, Task
from burble.reading.kinds import ends_like_sentence
from burble.reading.options import ReadOptions
from burble.reading.stream import MAX_UNIT, MB, Stream
from burble.reading.tally import Tally

# Programs write dates in each country's way, so a stamp is whatever short text holds a clock.
_CLOCK = r"\d(?:[:.]| h )\d\d"
_STAMP = rf"[^\n\[\]()]{{0,30}}?{_CLOCK}[^\n\[\]()]{{0,18}}?"
_DATED = rf"(?=[^\n]{{0,12}}\d)(?=(?:[^\n\d]{{0,12}}\d++){{4}}){_STAMP}"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?:[ \u202f]?[APap][Mm])?"
_NO_NOTICE = r"(?!(?:\S+ ){1,4}(?:changed|created) )"  # whose subject may hold a colon
_NAME = rf"(?P<name>{_NO_NOTICE}[^\s:<>]++(?:(?<![a-z]{{3}}\.) [^\s:<>]++){{0,5}})"
_PERSON = r"(?:\*\*)?(?P<name>[^\W\d_][\w.'’#-]*+(?: [^\Wa-z][\w.'’-]*+){0,3}?)(?:\*\*)?"


class _Layout(NamedTuple):
    heading: re.Pattern[str]  # one that has no name is a notice
    is_chat: bool | None = True  # None if that goes by how they write
    spacing: int = 10  # lines for each heading, at most
    is_sure: bool = True  # ordinary text has no such lines, so nobody need speak twice


def _layout(pattern: str, *facts: Any) -> _Layout:
    return _Layout(re.compile(f"^[\u200e\u200f]?(?:{pattern})", re.MULTILINE), *facts)


_LAYOUTS = (
    # WhatsApp, and most programs' logs.
    _layout(rf"(?:\[{_STAMP}\]|\({_STAMP}\)|{_DATED} [-–]):? (?:{_NAME}:(?: |$))?", True, 100),
    _layout(rf"(?:[\d/.-]{{6,10}},?[ T])?{_TIME}:? (?:[-–] )?{_PERSON}: ", True, 3, False),
    # IRC, LINE, Zoom and iMessage.
    _layout(
        rf"(?:\[?{_TIME}\]?\s+)?(?:<[ @+]?(?P<name>[^\s<>]{{1,30}})> |\*+ |-!- |=== )", True, 2
    ),
    _layout(
        rf"{_TIME}\t(?:(?P<name>[^\t\n]+)\t)?|\w{{3}}, \d[\d/.]+$|\d[\d/.]+ ?\(?\w+\)?$", True, 3
    ),
    _layout(r"[\d: -]{8,20}\s+From (?:.*\((?:Direct|Priv).*:|(?P<name>.{1,50}?)(?: to .*?)? ?:)"),
    _layout(rf"[A-Z]\w\w \d\d?, \d{{4}} +{_TIME}.*\n{_NAME}$"),
    # DiscordChatExporter.
    _layout(rf"\[{_DATED}\] (?P<name>[^\n:]{{1,40}}?)(?<![a-z][.?!])(?: \(pinned\))?$", True, 100),
    # Copied from Discord, Telegram and Slack.
    _layout(rf"{_NAME} [—-] (?:\w+ at |[\d/.-]+,? )?{_TIME}$", True, 5, False),
    _layout(rf"(?P<name>[^\n:]{{1,50}}), \[{_DATED}\]:?$"),
    _layout(rf"{_PERSON}\s+\[?\d\d?:\d\d ?[AP]M\]?$", True, 5, False),
    # Transcripts by Otter, Teams, Zoom and Descript.
    _layout(rf"{_PERSON}(?: +{_TIME} *$| [(\[]{_TIME}[)\]]:?(?:\*\*)?)", False, 5, False),
    _layout(rf"\[(?P<name>[^\n\[\]]{{1,50}})\] {_TIME}$", False),
    _layout(rf"\[\d\d:\d\d:\d\d\] {_PERSON}:(?:\*\*)? ", None, 3, False),
    _layout(r"(?:\*\*)?(?P<name>\w{1,20}(?: \w{1,20})?)(?:\*\*)?:(?:\*\*)? ", None, 2, False),
)
# What DiscordChatExporter puts after a message's own text, and Otter after all of them.
_APPENDIX = re.compile(r"^(?:\{[A-Z][\w ]+\}$|={20}|Transcribed by http)(?s:.*)", re.MULTILINE)
_PASTED = re.compile(rf"(?:^|(?<=: ))\[{_DATED}\] {_NAME}: .*", re.MULTILINE)
_SAMPLE = 16_000


def detect_log(head: str) -> str:
    """The format "chat" or "transcript", or "" for other text."""
    if (layout := _best_layout(head)) is None:
        return ""
    is_chat = layout.is_chat
    if is_chat is None:  # a play or an interview is in whole sentences
        turns = [said.strip() for said in layout.heading.split(head[:_SAMPLE])[2::2]]
        is_chat = sum(not ends_like_sentence(said) for said in turns) * 4 > len(turns)
    return "chat" if is_chat else "transcript"


def _best_layout(head: str) -> _Layout | None:
    """The one that names the most speakers' turns, the last of equals, if people take turns."""
    head = head[:_SAMPLE]
    if head.count(":") + head.count("<") + len(re.findall(_CLOCK, head)) < 2:
        return None
    lines = sum(bool(line.strip()) for line in head.split("\n"))
    best, most = None, 2
    for layout in _LAYOUTS:
        found = [match["name"] for match in layout.heading.finditer(head)]
        names = list(filter(None, found))
        people = set(names)
        take_turns = len(people) <= len(names) * 0.7 and (layout.is_sure or len(people) > 1)
        are_people = layout.is_sure and all(map(_is_like_a_name, people))
        # A new group's log may open with pages of notices.
        are_named = len(names) * 2 > len(found) or "end-to-end" in head[:500]
        is_log = (take_turns or are_people) and are_named and len(found) * layout.spacing > lines
        is_alone = are_people and len(names) == lines == 1  # a log of one message
        if is_log and (len(names) >= most or is_alone):
            best, most = layout, len(names)
    return best


def _is_like_a_name(name: str) -> bool:
    return " " not in name or not any(word[0].islower() for word in name.split())


def tasks(format: str, stream: Stream, options: ReadOptions) -> Iterator[Task]:
    is_chat = format == "chat"
    texts = (with_plain_spacing(text_of(block)) for block in stream.blocks(b"\n", b"\r"))
    held = next(texts)
    heading = _heading_of(held)
    for text in texts:  # a message may go on from one block into the next
        if first := heading.search(text):
            yield partial(_documents, held + text[: first.start()], heading, is_chat, options)
            held = text[first.start() :]
        elif len(held := held + text) > MAX_UNIT:
            raise SourceError(f"has a message of over {MAX_UNIT // MB} MB")
    yield partial(_documents, held, heading, is_chat, options)


def log_documents(text: str, options: ReadOptions, tally: Tally) -> Iterator[Document] | None:
    """For a chat or a transcript that was saved as a document, and None for other text."""
    log = detect_log(text)
    return _documents(text, _heading_of(text), log == "chat", options, tally) if log else None


def _heading_of(text: str) -> re.Pattern[str]:
    return (_best_layout(text) or _LAYOUTS[-1]).heading


def _documents(
    text: str, heading: re.Pattern[str], is_chat: bool, options: ReadOptions, tally: Tally
) -> Iterator[Document]:
    preamble, *parts = heading.split(text)
    if preamble.strip() and is_chat:
        tally.dropped[NOTICE] += 1
    messages = []
    for name, said in zip(parts[::2], parts[1::2], strict=True):
        if name:
            messages.append(
                Message(
                    name.strip("\u200e\u202a\u202c\u202f~ "),
                    _PASTED.sub("", _APPENDIX.sub("", said)),
                )
            )
        else:
            tally.dropped[NOTICE] += 1
    if is_chat:
        yield from chat_documents(messages, options, tally)
    else:
        yield from [paragraphs(preamble)] * (options.speaker is None and bool(preamble.strip()))
        yield from (
            speech(without_emphasis(said))
            for name, said in messages
            if is_wanted(name, options, tally)
        )
