"""Wikipedia dumps to sentences: how clean and how fast, beside WikiExtractor."""

import bz2
import os
import re
import subprocess
import sys
from pathlib import Path

from burble.text import split_sentences
from tests.bench.corpora import burble, seconds
from tests.bench.peers import installed
from tests.bench.report import Row

PEER = "WikiExtractor"
REQUIREMENT = "wikiextractor==3.1.0"
PROCESSES = 2
COPIES = 5  # of every page, so that starting up is a small part of the time
RUNS = 5

# Lower bounds both: "The trail is long." has lost its measure and shows nothing.
MARKUP = (
    *(r"\[\[|\]\]", r"\{\{|\}\}", r"\|", r"''", r"=="),  # wikitext
    *(r"</?[a-zA-Z][^>]*>", r"/>", r"&#?\w+;", r"https?://"),  # HTML
    *(r"\b\d+px\b", r"\b(?:File|Image|Category):"),  # pictures and filing
    *(r"\\[a-z]{2,}", r"\b(?:formula|codice)_\d+"),  # formulas and their stand-ins
)
HOLES = (
    *(r"\(\s*[,;]*\s*\)", r"\(\s*[,;]"),  # an aside that lost all or its start
    *(r"\w ,(?: |$)", r"\w \.(?: |$)(?!\.)"),  # a word lost before a mark
    r"\b(?:of|about|at|approximately|than|around|over)  +\w",  # a lost measure
)


def run(data: Path, scratch: Path) -> list[Row]:
    dumps = sorted((data / "wikipedia-xml").glob("enwiki-*"))
    return [*_cleanliness(dumps), *_speed(dumps, scratch)]


def _cleanliness(dumps: list[Path]) -> list[Row]:
    ours = [line for dump in dumps for line in burble("extract", dump).splitlines()]
    theirs = [sentence for dump in dumps for sentence in _sentences(_wikiextractor(dump))]
    unit = "per 1,000 sentences"
    return [
        Row("markup left", _rate(MARKUP, ours), unit, _rate(MARKUP, theirs), PEER, "≤ 0.1"),
        Row("holes left", _rate(HOLES, ours), unit, _rate(HOLES, theirs), PEER, "≤ 0.4"),
        Row("sentences kept", len(ours), "", len(theirs), f"{PEER}, headings too", "≥ 0.85×"),
    ]


def _speed(dumps: list[Path], scratch: Path) -> list[Row]:
    """Whole commands. Burble also splits, filters and dedupes, and writes each sentence once."""
    texts = [bz2.decompress(dump.read_bytes()) for dump in dumps if dump.suffix == ".bz2"]
    pages = b"".join(re.findall(rb"(?s)<page>.*?</page>\n", b"".join(texts)))
    header = texts[0].partition(b"<page>")[0]
    plain, packed = scratch / "large.xml", scratch / "large.xml.bz2"
    plain.write_bytes(header + pages * COPIES + b"</mediawiki>\n")
    streams = [bz2.compress(header), bz2.compress(pages) * COPIES, bz2.compress(b"</mediawiki>\n")]
    packed.write_bytes(b"".join(streams))
    largest = max(dumps, key=lambda dump: dump.stat().st_size)
    size = f"{plain.stat().st_size / 1e6:.0f} MB, each page {COPIES} times"
    installed(REQUIREMENT)
    return [
        Row(
            f"dump to sentences, {PROCESSES} processes: {what}",
            ours,
            "s",
            theirs,
            PEER,
            "≤ 0.8×, aim 0.5×",
        )
        for what, dump in {
            largest.name: largest,
            f"XML, {size}": plain,
            "the same, bz2": packed,
        }.items()
        for ours, theirs in [_in_turns(dump)]
    ]


def _in_turns(dump: Path) -> list[float]:
    """The best time of each. They alternate, so that a slow minute is not one side's alone."""
    command = burble, "extract", "--workers", PROCESSES, dump
    rounds = [(seconds(*command), seconds(_wikiextractor, dump)) for _ in range(RUNS)]
    return list(map(min, zip(*rounds, strict=True)))


def _rate(patterns: tuple[str, ...], sentences: list[str]) -> float:
    fault = re.compile("|".join(patterns))
    return 1000 * sum(bool(fault.search(sentence)) for sentence in sentences) / len(sentences)


def _sentences(extracted: str) -> list[str]:
    """The peer's text, less its tags and titles, split as Burble splits its own."""
    text = re.sub(r"(?m)^(?:<doc .*\n.*|</doc>)$", "", extracted)
    return [sentence for line in text.splitlines() if line for sentence in split_sentences(line)]


def _wikiextractor(dump: Path) -> str:
    """At its fastest: the samples hold no template pages for it to expand."""
    options = ["--no-templates", "--quiet", "--processes", str(PROCESSES), "--output", "-"]
    return subprocess.run(
        [sys.executable, "-m", "wikiextractor.WikiExtractor", *options, str(dump)],
        env=os.environ | {"PYTHONPATH": str(installed(REQUIREMENT)), "PYTHONUTF8": "1"},
        capture_output=True,
        check=True,
        encoding="utf-8",
    ).stdout
