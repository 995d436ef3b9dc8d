"""Chats, subtitles and transcripts: what was said, and nothing of who said it or when."""

import json

import pytest
from tests.unit.sources.samples import zipped

import burble
from burble.errors import OptionError, SourceError
from burble_build.site.catalog import read_voices

SAID = ["the tide is out", "I can bring a spade.", "good idea", "We leave at noon."]
IDA, JO = "Ida Marsh", "Jo Quayle"
TURNS = list(zip([IDA, JO, IDA, JO], SAID, strict=True))


def log(pattern, notices=""):
    return "".join(pattern.format(name, text) for name, text in TURNS) + notices


def messages(make, *others):
    return json.dumps({"messages": [*(make(*turn) for turn in TURNS), *others]}, indent=1)


def telegram(name, text, **more):
    pieces = [text[:3], {"type": "bold", "text": text[3:]}, {"type": "blockquote", "text": "No."}]
    return {"type": "message", "date": "2020", "from": name, "text": pieces, **more}


def discord(name, text, kind="Default", is_bot=False):
    author = {"id": "1", "name": name, "isBot": is_bot}
    return {"type": kind, "timestamp": "2020", "author": author, "content": f"{text} <:pear:12>"}


CHATS = {
    "android": "1/2/24, 7:10\u202fPM - Messages and calls are end-to-end encrypted.\n"
    f'1/2/24, 7:10\u202fPM - {IDA} changed the subject to "Trip: May"\n'
    + log(
        "1/2/24, 7:11\u202fPM - {}: {} <This message was edited>\n",
        f"1/2/24, 7:12\u202fPM - {JO}: <Media omitted>\n"
        f"1/2/24, 7:12\u202fPM - {JO}: POLL:\nWhere shall we eat?\nOPTION: here (1 vote)\n"
        f"1/2/24, 7:13\u202fPM - {JO}: Thank you, Ida.\n",
    ),
    "iphone": log(
        "[01.02.24, 19:10:05] {}: {}\r\n",
        f"\u200e[01.02.24, 19:11:00] {JO}: \u200eimage omitted\r\n"
        f"[01.02.24, 19:11:00] {JO}: Ask @\u2068Kit Vane\u2069 about it\r\n",
    ),
    "discord text": f"{'=' * 62}\nGuild: Mud\nChannel: general\n{'=' * 62}\n\n"
    + log(
        "[2/1/2024 7:10 PM] {}\n> It was said before.\n{}\n\n{{Embed}}\nIt is a link.\n\n\n",
        f"[2/1/2024 7:11 PM] {JO}\nPinned a message.\n\n{'=' * 62}\nExported 5 message(s)\n",
    ),
    "discord copy": log("{} — Today at 7:10 PM\n{}\n"),
    "discord csv": "AuthorID,Author,Date,Content\n" + log('1,{},2020,"{}"\n'),
    "discord json": messages(
        discord,
        discord(JO, "It is pinned.", kind="ChannelPinnedMessage"),
        discord("Bot", "Welcome to the server.", is_bot=True),
        discord(JO, "Wake up @everyone now"),
    ),
    "telegram": messages(
        telegram,
        telegram(JO, "It is not mine.", forwarded_from=None),
        {"type": "service", "date": "2020", "actor": JO, "text": "It is a notice."},
    ),
    "telegram copy": log("{}, [01.02.2024 19:10]\n{}\n\n"),
    "messenger": messages(
        lambda name, text: {"sender_name": name, "content": text},
        {"sender_name": JO, "content": "You sent an attachment."},
        {"sender_name": JO, "photos": []},
    ),
    "names": log("{}: {}\n"),
    "table": "sender,message\n" + log('{},"{}"\n'),
}


@pytest.mark.parametrize("kind", CHATS)
def test_a_chat_gives_its_messages_alone(read, save, tally, kind):
    path = save("chat", CHATS[kind])
    assert read(path) == SAID
    assert tally.has_chat
    assert read(path, speaker="jo quayle") == SAID[1::2]


def test_irc_and_the_lines_format(read, save):
    path = save("log", "[09:15] <ida> tea now\n[09:16] * jo waves\n[09:16] <@jo> on my way\n")
    assert read(path) == read(path, format="lines") == ["tea now", "on my way"]


@pytest.mark.usefixtures("small_blocks")
def test_a_message_keeps_its_speaker_across_lines_and_blocks(read, save):
    long = [f"there are {n} crabs" for n in range(40)]
    text = CHATS["iphone"] + f"[01.02.24, 19:12:00] {IDA}: " + "\n".join(long)
    assert read(save("chat.txt", text), speaker=IDA) == [*SAID[::2], *long]


def test_a_speaker_who_is_not_there_is_an_error_that_lists_the_others(read, save):
    with pytest.raises(SourceError, match=f"called Jo. The speakers are: {JO}, {IDA}"):
        read(save("chat.txt", CHATS["iphone"]), speaker="Jo")


def test_a_name_that_is_a_word_counts_only_as_a_name(read, save):
    said = ["I will come", "Will you come?", "Go and ask Will now", "It is late. Thanks jo"]
    text = "".join(f"[09:15] {('Will', 'Jo')[n % 2]}: {each}\n" for n, each in enumerate(said))
    assert read(save("chat.txt", text)) == [*said[:2], "It is late."]


def test_a_diary_with_times_is_no_chat(read, save, tally):
    text = "".join(f"01/0{n}/2020 09:00 - We walked {n} miles today.\n" for n in range(2, 9))
    assert len(read(save("diary.txt", text))) == 7
    assert not tally.has_chat


def test_a_discord_package_gives_no_direct_messages(read, save):
    def channel(number, about, text):
        return {
            f"messages/c{number}/channel.json": json.dumps(about),
            f"messages/c{number}/messages.csv": f"ID,Timestamp,Contents\n1,2020,{text}\n",
        }

    files = channel(1, {"type": 0}, SAID[0]) | channel(2, {"type": "DM"}, SAID[1])
    assert read(save("package.zip", zipped(files))) == SAID[:1]


def test_a_voice_from_a_chat_is_private_and_no_site_takes_it_unasked(tmp_path):
    voice = burble.train(CHATS["iphone"], speaker=IDA)
    assert voice.info.private
    assert not burble.train(" ".join(SAID[1::2])).info.private
    voice.save(path := tmp_path / "chat.json.br")
    with pytest.raises(OptionError, match=r"was made from a chat.*--publish-private"):
        read_voices([path], publish_private=False)
    assert len(read_voices([path], publish_private=True)) == 1


SPOKEN = ["If the wind drops, we can sail tonight.", "Is it safe?", "It is."]
CAPTIONS = {
    "srt": "1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}IDA: If the wind\r\ndrops,\r\n\r\n"
    "2\r\n00:00:03,000 --> 00:00:04,000\r\n<i>we can sail tonight.</i>\r\n[gulls cry]\r\n\r\n"
    "3\r\n00:00:05,000 --> 00:00:06,000\r\n- Is it safe?\r\n- (sighs) It is.\r\n",
    "vtt": "WEBVTT\n\nNOTE This is not said.\n\nintro\n00:01.000 --> 00:02.000 align:start\n"
    f"<v Ida>{SPOKEN[0]}\n\nNOTE\nNor is this.\n\n"
    "00:03.000 --> 00:04.000\n<v Jo>Is it safe?</v>\n\n"
    "00:05.000 --> 00:06.000\nIda: It is.\n",
    "rolling": "WEBVTT\nKind: captions\n\n00:01.000 --> 00:02.000\n \n"
    "If<00:00:01.5><c> the wind drops,</c>"
    "\n\n00:02.000 --> 00:02.010\nIf the wind drops,\n \n\n00:02.010 --> 00:04.000\n"
    "If the wind drops,\nwe can sail tonight. Is it safe? It is.\n",
    "copied": "0:00\nIf the wind drops,\n0:03\nwe can sail tonight.\n0:07\nIs it safe? It is.\n",
    "otter": f"Ida  0:01\n{SPOKEN[0]}\n\nJo  0:05\nIs it safe?\n\nIda  0:07\nIt is.\n",
}


@pytest.mark.parametrize("kind", CAPTIONS)
def test_captions_and_transcripts_give_whole_sentences(read, save, tally, kind):
    assert read(save("talk", CAPTIONS[kind])) == SPOKEN
    assert not tally.has_chat


@pytest.mark.parametrize("kind", ["vtt", "otter"])
def test_one_speaker_of_a_transcript(read, save, kind):
    assert read(save("talk", CAPTIONS[kind]), speaker="Ida") == SPOKEN[::2]


def test_speech_without_punctuation_is_cut_where_clauses_begin(read, save):
    clauses = [
        "today we are going to mend a very old wooden rowing boat",
        "so the first job is to scrape off every flake of paint",
        "and then you look along each plank for soft or rotten patches",
        "but we found nothing worse than a split near the stern post",
        "now i will steam a new strip of larch over this kettle",
        "because it has to bend without cracking along its whole length",
        "and we fix that down with copper nails and a little tar",
        "so you can see how neatly the two edges meet",
    ]
    assert read(save("talk.txt", " ".join(clauses))) == clauses


def test_lyrics_lose_their_labels_chords_and_times(read, save):
    sung = ["The lamp is low", "The night is long", "Row me home"]
    song = f"[Verse 1: Ida]\nAm  G  C\n{sung[0]}\n{sung[1]}\n\nChorus (x2)\n{sung[2]} (x2)\n"
    timed = "[ar:Ida]\n" + "".join(f"[00:0{n}.50]{line}\n" for n, line in enumerate(sung))
    assert read(save("song.txt", song)) == read(save("song.lrc", timed)) == sung


def test_a_post_keeps_its_emoticons_as_tokens(read, save):
    posts = ["so cold :( bring soup", "the sun is out :) at last ;-)", "it was (nearly) fine :D"]
    assert read(save("posts.txt", "\n".join(posts))) == posts
    assert {":(", ":)", ";-)", ":D"} <= set(burble.train("\n".join(posts)).tables.vocabulary.words)


@pytest.mark.parametrize(
    "heading",
    [
        "2024/2/1 下午7:10 - {}: ",
        "1.02.24 г., 19 h 10 - {}: ",
        "Feb 1, 2024, 7:10 PM - {}: ",
        "[2/1, 7:10 PM] {}: ",
        "19:10\t{}\t",
        "19:10:05 From {} to Everyone:\n\t",
        "Feb 01, 2024  7:10:05 PM\n{}\n",
    ],
)
def test_other_programs_and_countries_stamp_their_chats_otherwise(read, save, tally, heading):
    assert read(save("chat.txt", log(heading + "{}\n"))) == SAID
    assert tally.has_chat


@pytest.mark.parametrize(
    "lines",
    [
        ["[2020-01-01 08:30] I woke early.", "[2020-01-02 08:30] Note to self: buy bread."],
        ["1:1 And he said, Go out: and they went.", "1:2 And he said, Come in: and they came."],
        ["[10:15] Ida: Are you awake?", "It was the first message of many.", "Ida slept on."],
        ["IDA: Where is Jo?", "JO: I am here, Ida.", "IDA: Then come in.", "JO: I will."],
    ],
    ids=["diary", "verses", "story", "play"],
)
def test_writing_that_looks_like_a_chat_loses_no_sentence(read, save, tally, lines):
    assert len(read(save("a.txt", "\n".join(lines)))) == len(lines)
    assert not tally.has_chat


def test_a_message_like_a_notice_is_kept(read, save):
    said = ["My sister sent a photo.", "Video call, or shall we meet?"]
    text = "".join(f"[09:15] {IDA}: {each}\n" for each in said)
    assert read(save("chat.txt", text)) == said


def test_a_log_of_one_message_loses_its_name(read, save):
    assert read(save("chat.txt", f"[03/04/2021, 09:15:02] {IDA}: Come in.\n")) == ["Come in."]
