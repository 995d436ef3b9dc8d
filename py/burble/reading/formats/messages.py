"""Posts and chat messages to documents: one person's own words, and nothing about the others."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from burble.reading.formats.plain import without_emphasis
from burble.reading.formats.task import Document
from burble.reading.kinds import Item
from burble.reading.options import ReadOptions
from burble.reading.tally import Tally
from burble.text import split_sentences
from burble.text.lexicon import common_words

NOTICE = "notice"

# What chat programs write in a member's name.
_NOTICE = re.compile(
    r"""(?: <[^<>:@\#]+> | null | POLL:\n(?s:.*) | location:\ .* | Live\ location\ shared
          | (?:\S+\ .*)?(?:image|video|audio|sticker|GIF|document|card|media)\ omitted
          | (?:This\ message\ was|You)\ deleted(?:\ this\ message)?(?:\ by\ .*)?
          | (?:Missed\ )?(?:group\ )?(?:voice|video)\ call(?:[,.]\ (?:\d|No\ answer|Tap\ to).*)?
          | Waiting\ for\ this\ message.*
          | Messages\ (?:and\ calls|to\ this\ \w+)\ are\ .*end-to-end.*
          | (?:You\ )?(?:Added|Removed)\ .{1,60}\ (?:to|from)\ the\ (?:group|chat)
          | (?:Added|Removed)\ a\ recipient | Changed\ the\ channel\ .* | Joined\ the\ server
          | (?:(?:You|A\ contact|A\ participant|User)\ )?
            (?: Left\ the\ group | changed\ the\ group\ photo
              | (?:Pinned|Liked|unsent)\ a\ message
              | Reacted\ \S+\ to\ your\ message )
          | Started\ a\ (?:thread|call\ that\ lasted.*) | The\ (?:video\ )?call\ ended
          | You\ are\ now\ connected\ on\ Messenger
          | You\ can\ now\ (?:message|call)\ .*each\ other.*
          | This\ poll\ is\ no\ longer\ available | Say\ hi\ to\ your\ new\ Facebook\ .*
          | You\ (?: (?:sent|shared)\ an?
                     \ (?:attachment|photo|link|sticker|GIF|video|story|reel|live\ .*)
                   | named\ the\ group\ .* | created\ (?:the\ group|a\ poll:.*) | waved\ at\ \w+!
                   | changed\ the\ (?:chat\ )?theme.* | voted\ for\ .*\ poll.*
                   | set\ (?:the|your)\ (?:nickname|emoji|quick\ reaction)\ .*
                   | (?:missed|started|joined)\ (?:a|the)\ (?:video\ )?call(?:\ from\ .*)? )
        ) \.? """,
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_NOTICE = 500
# An iPhone marks what it adds itself with U+200E.
_APPENDED = re.compile(
    r"(?:\u200e.*|<[^<>\n:@]{8,50}>|<attached:.*|\(edited\)|^\S+\.\w{3,4} \([^()\n]+\))$|^-# ", re.M
)
_BOTS = ("Meta AI",)
_QUOTED = re.compile(r"^(?:>>> (?s:.*)|(?:>|&gt;)(?![.:_<]).*)|```(?s:.*?)```", re.MULTILINE)
_NAME_PART = re.compile(r"[^\W\d_]{2,}")


class Message(NamedTuple):
    speaker: str
    text: str


def is_wanted(speaker: str, options: ReadOptions, tally: Tally) -> bool:
    if speaker:
        tally.speakers[speaker] += 1
    if not (wanted := options.wants(speaker)):
        tally.dropped["by another speaker"] += 1
    return wanted


def post_items(text: str, tally: Tally) -> list[str]:
    """Each line, but for quoted replies and blocks of code."""
    text, quotations = _QUOTED.subn("", text.replace("\r", "\n"))
    tally.dropped.update(["quoted"] * quotations)
    return [Item(line) for line in without_emphasis(text).split("\n") if line.strip()]


def chat_documents(
    messages: Sequence[Message], options: ReadOptions, tally: Tally, members: Iterable[str] = ()
) -> Iterator[Document]:
    tally.has_chat = True
    names = _Names({*members, *(message.speaker for message in messages)})
    for speaker, written in messages:
        text = _APPENDED.sub("", written).strip()
        if not text or speaker in _BOTS or _NOTICE.fullmatch(text[:_LONGEST_NOTICE]):
            tally.dropped[NOTICE] += 1
        elif is_wanted(speaker, options, tally):
            yield [kept for item in post_items(text, tally) for kept in names.without(item, tally)]


class _Names:
    """Those of a chat's members. One that is a word too, as Will is, counts only as a name."""

    def __init__(self, speakers: Iterable[str]) -> None:
        parts = {part.lower() for name in speakers for part in _NAME_PART.findall(name)}
        self._words = parts.intersection(common_words())
        self._names = parts - self._words

    def without(self, item: str, tally: Tally) -> Iterator[str]:
        for sentence in split_sentences(item) if self._are_in(item) else [item]:
            if self._are_in(sentence):
                tally.dropped["names a speaker"] += 1
            else:
                yield Item(sentence)

    def _are_in(self, text: str) -> bool:
        # A handle is taken off, or its sentence dropped, later. What follows its first word stays.
        words = _NAME_PART.findall(re.sub(r"@\u2068[^\u2069]*|@\S+", "", text))
        is_subject = words[1:2] in (["is"], ["was"], ["has"], ["and"], ["said"])
        names = (word.lower() for word in words[not is_subject :] if word.istitle())
        return not (self._names.isdisjoint(map(str.lower, words)) and self._words.isdisjoint(names))
