"""Fuzz the wikitext renderer: `python -m tests.bench.fuzz_wikitext SECONDS`.

Inputs are jumbles of markup and template calls with odd arguments. Now and then a short one is
repeated at great length, which shows any pattern that takes more than linear time.
"""

import random
import re
import sys
import time

from burble.reading import HOLE, Tally, clean
from burble_build.sources.wikitext import article_paragraphs
from burble_build.sources.wikitext.phrases import RENDERERS
from tests.unit.sources.test_wikitext import PIECES

NAMES = [*RENDERERS, *["convert"] * 50]
ARGUMENTS = [
    *("12", "-3.5", ".5", "0", "1,", "٣", "+", "to", "km", "ft", "sq", "e6", "/", "²", "°C", "\n"),
    *("adj=on", "adj=mid", "disp=or", "u=", "e=", "1=", "2=", "lc=y", "date=May 2019", "<br>"),
]
MARKUP = [*PIECES, *ARGUMENTS, "\n==", "Notes", "__", ":", "*", "//", "<nowiki>", "\t", "\0", HOLE]
RESIDUE = re.compile(rf"\{{\{{|\}}\}}|\[\[|\]\]|\||<ref|''|{HOLE}")
SLOWEST_SECONDS = 1


def wikitext(chance: random.Random) -> str:
    def jumble(pieces: list[str], most: int) -> str:
        return "".join(chance.choices(pieces, k=chance.randint(0, most)))

    kind = chance.random()
    if kind < 0.003:
        return jumble(MARKUP, 2) + jumble(MARKUP, 4) * 20_000 + jumble(MARKUP, 2)
    if kind < 0.5:
        return jumble(MARKUP, 40)
    arguments = "".join(f"|{jumble(ARGUMENTS, 2)}" for _ in range(chance.randint(0, 6)))
    return f"It is {{{{{chance.choice(NAMES)}{arguments}}}}} now."


def check(text: str) -> None:
    began = time.process_time()
    paragraphs = article_paragraphs(text) or []
    assert time.process_time() - began < SLOWEST_SECONDS, "slow"
    assert not any(map(RESIDUE.search, clean(paragraphs, Tally()))), "markup is left"


if __name__ == "__main__":
    seed, end = 0, time.monotonic() + float(sys.argv[1])
    while time.monotonic() < end:
        seed += 1
        text = wikitext(random.Random(seed))
        try:
            check(text)
        except Exception as error:
            sys.exit(f"Seed {seed}: {error!r} on {text[:200]!r}")
    print(f"{seed:,} inputs, no fault")
