"""SRT, WebVTT and SBV captions, and a video's transcript as it is copied: the speech, as prose."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from burble.reading.decoding import text_of
from burble.reading.formats.messages import Message, is_wanted
from burble.reading.formats.prose import with_plain_spacing
from burble.reading.formats.task import Document, Task
from burble.reading.kinds import Item, ends_like_sentence
from burble.reading.options import ReadOptions
from burble.reading.stream import Stream
from burble.reading.tally import Tally

_TIME = r"(?:\d+:)?\d\d?:\d\d(?:[.,:]\d+)?"
_TIMING = re.compile(
    rf"^(?:[ \t]*+{_TIME} ?--> ?{_TIME}.*\n|\[{_TIME} --> {_TIME}\]"
    r"|\d:[\d:]+\.\d+,\d:[\d:]+\.\d+\n)",
    re.MULTILINE,
)
_COPIED_TIME = re.compile(rf"^[\[(]?{_TIME}[\])]?(?:\d+ (?:minute|second|hour)s?(?:, )?)*\s+", re.M)
_CUE_END = re.compile(r"\n(?:\n|NOTE\b|\d++\s*+\Z)(?s:.*)")
_VOICE = re.compile(r"<v(?:\.[\w.]+)? ([^<>]+)>")
_TAG = re.compile(r"</?(?:[a-z][^<>]*+|\d[\d:.]*+)>|\{\\[^{}]*+\}")
_SOUND = re.compile(r"\[[^\[\]]*+\]|^[- ]*\([^()]*+\)|\([A-Z ,]++\)|^[- ]*[♪♫#].*|[♪♫]", re.M)
_TURN = re.compile(r"(?:[-–] ?|>>+ ?|&gt;&gt; ?)?")
_LABEL = re.compile(r"([^\W\d_][^\s:?!]*+(?: [^\s:?!]++){0,3}) ?:(?: |$)")
_CREDIT = re.compile(r"(?i)(?:subtitle[sd]|caption(?:s|ed|ing)|sync(?:ed)?)\b.{0,30}\bby\b")
_ADVERT = re.compile(r"(?i)opensubtitles|www\.")
_TRAILING_OFF = re.compile(r"\.\.\. \.\.\.(?=[a-z])")


def are_subtitles(head: str) -> bool:
    if head.startswith("WEBVTT") or _TIMING.search(head, 0, 200):
        return True
    # Only times that never go back are a video's; a diary's and a chat's start again each day.
    times = _COPIED_TIME.findall(head, 0, 4000)
    starts = bool(times) and re.match(r"\W?0?0:0\d", times[0]) and ": " not in head[:60]
    return bool(starts) and len(times) * 3 >= head.count("\n", 0, 4000) > 3


def tasks(stream: Stream, options: ReadOptions) -> Iterator[Task]:
    yield partial(_document, stream.whole(), options)


def speech(text: str) -> list[str]:
    """What one person said without a break. With no stops in it, it is cut up later."""
    said = _TRAILING_OFF.sub(" ", " ".join(_SOUND.sub("", text).split()))
    return [said if ends_like_sentence(said) and not said.isupper() else Item(said)]


def _document(data: bytes, options: ReadOptions, tally: Tally) -> Iterator[Document]:
    turns = groupby(_lines(with_plain_spacing(text_of(data))), lambda line: line[:2])
    messages = [Message(name, "\n".join(line[2] for line in lines)) for (_, name), lines in turns]
    yield [
        paragraph
        for speaker, said in messages
        if is_wanted(speaker, options, tally)
        for paragraph in speech(said)
    ]


def _lines(text: str) -> Iterator[tuple[int, str, str]]:
    """Each with the number of its turn, and its speaker or ""."""
    lines = list(_cue_lines(text))
    labels = Counter(label[1] for _, _, said in lines if (label := _LABEL.match(said)))
    labels.update([voice for voice, _, _ in lines if voice])
    are_usual = labels.total() * 2 > len(lines)
    turn, speaker = 0, ""
    for voice, has_dash, said in lines:
        label = _LABEL.match(said)
        # "Remember:" is no name.
        if label and not (are_usual or labels[label[1]] > 1 or label[1][:3].isupper()):
            label = None
        named = voice or (label[1] if label else "")
        if (named and named != speaker) or (has_dash and not named):
            turn, speaker = turn + 1, named
        yield turn, speaker, said[label.end() :] if label else said


def _cue_lines(text: str) -> Iterator[tuple[str, bool, str]]:
    """The name in each line's voice tag, whether a dash opens it, and the rest."""
    timing, previous = _TIMING if _TIMING.search(text) else _COPIED_TIME, ""
    for cue in timing.split(text)[1:]:
        shown = _CUE_END.sub("", cue.removeprefix("\n"))
        for line in [] if _ADVERT.search(shown) else shown.split("\n"):
            voice, said = _VOICE.search(line), _TAG.sub("", line).strip()
            # Captions that roll show each line twice.
            if said and said != previous and not _CREDIT.match(said):
                previous, spoken = said, _TURN.sub("", said, count=1)
                yield voice[1].strip() if voice else "", spoken != said, spoken
