"""Make the table of sounds that verse reads, from the CMU Pronouncing Dictionary."""

import re
from collections import defaultdict
from pathlib import Path

PACKAGE = "cmu-pronouncing-dictionary"
TABLE = "burble/generate/verse/sounds.txt"

_ENTRY = re.compile(r"""^  "([a-z']+(?:-[a-z']+)*)(?:\(\d\))?": "([A-Z\d ]+)""", re.MULTILINE)


def write_table(packages: Path, target: Path) -> None:
    sounds = defaultdict(list)
    for word, phones in _ENTRY.findall((packages / PACKAGE / "index.js").read_text("utf-8")):
        sounds[word].append(phones.split())
    lines = (f"{word} {describe(ways)}".rstrip() for word, ways in sorted(sounds.items()))
    target.write_bytes("".join(f"\n{line}" for line in lines).encode() + b"\n")


def describe(ways: list[list[str]]) -> str:
    """The stresses of a word's first pronunciation; and its rhyme, with the sound before that.

    A line ends on a stress, so only a word that does has a rhyme. "Wind" has two, so it has none.
    A "?" marks a word, such as "our", whose syllables people count differently.
    """
    phones = ways[0]
    stresses = "".join(phone[-1] for phone in phones if phone[-1].isdigit())
    if len({sum(phone[-1].isdigit() for phone in way) for way in ways}) > 1:
        return f"{stresses}?"
    rhymes = {_rhyme(way) for way in ways}
    if len(rhymes) > 1 or stresses[-1:] in ("0", ""):
        return stresses
    rhyme = rhymes.pop()
    before = phones[-len(rhyme) - 1 : -len(rhyme)]
    return f"{stresses} {'-'.join(rhyme)} {''.join(before)}"


def _rhyme(phones: list[str]) -> tuple[str, ...]:
    last = max((at for at, phone in enumerate(phones) if phone[-1].isdigit()), default=0)
    return tuple(phone.rstrip("012") for phone in phones[last:])
