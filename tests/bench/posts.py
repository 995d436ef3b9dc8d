"""Whether a voice of one item a line writes items like its own, beside markovify's NewlineText.

Fourteen batches of 100, as a daily bot would ask. The samples stay in `--scratch`.
"""

import re
from pathlib import Path

import burble
from tests.bench import markovify_peer
from tests.bench.report import Row

DAYS, DAILY, WORDS_COUNTED = 14, 100, 3000
TRAITS = {
    "end in a period": r"\.$",
    "end in ? or !": r"[?!]$",
    "end in a hashtag": r"#\S+$",
    "start in lower case": r"^[a-z]",
    "have an emoji": "[\U0001f300-\U0001faff\u2600-\u27bf]",
    "have an emoticon": r"[:;]-?[()DP]",
}


def run(data: Path, scratch: Path) -> list[Row]:
    rows = []
    for name in ("tweets", "headlines"):
        path = data / "lines" / f"{name}.txt"
        source = list(filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines())))
        model, peer = burble.train(path), markovify_peer.module().NewlineText("\n".join(source))
        ours = [post for day in range(DAYS) for post in model.batch(DAILY, seed=day)]
        theirs = [post for _ in ours if (post := peer.make_sentence(tries=100))]
        (history := scratch / f"{name}.history").unlink(missing_ok=True)
        kept = [
            post for day in range(DAYS) for post in model.batch(DAILY, history=history, seed=day)
        ]
        for suffix, sample in (("", ours), ("-markovify", theirs)):
            (scratch / f"{name}{suffix}.txt").write_text("\n".join(sample) + "\n", encoding="utf-8")
        rows += [
            Row(f"{name} that {trait}", _share(ours, sign), "%", _share(source, sign), "source")
            for trait, sign in TRAITS.items()
        ]
        rows += [
            Row(f"{name}: words", _words(ours), "", _words(source), "source"),
            Row(f"{name}: vocabulary", _vocabulary(ours), "", _vocabulary(theirs), "markovify"),
            Row(f"{name}: duplicates", _duplicates(ours), "", _duplicates(theirs), "markovify"),
            Row(f"{name}: duplicates with a history", _duplicates(kept), "", target="0"),
        ]
    return rows


def _share(posts, sign):
    return 100 * sum(bool(re.search(sign, post)) for post in posts) / len(posts)


def _words(posts):
    return len(" ".join(posts).split()) / len(posts)


def _vocabulary(posts):
    return len(set(re.findall(r"[a-z0-9']+", " ".join(posts).lower())[:WORDS_COUNTED]))


def _duplicates(posts):
    return len(posts) - len(set(posts))
