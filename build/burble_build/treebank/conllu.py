"""Read a CoNLL-U treebank into Burble's tokens, in which "don't" and "well-known" are one each."""

import lzma
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from burble.model.vocabulary import END, MARKERS, START, uncapitalize
from burble.parsing.classes import word_classes
from burble.parsing.labeller import RELATIONS
from burble.parsing.text import Text
from burble.text import is_word
from burble.text.tags import TAGS
from burble.training.arrays import Ints

_NAMED = ("NNP", "NNPS", "POS")
_QUOTES = {"``": "“", "''": "”"}


class Row(NamedTuple):
    form: str
    tag: str
    head: int  # counted from 1; 0 is the root
    relation: str


@dataclass(frozen=True)
class Treebank:
    vocabulary: list[str]
    text: Text
    tags: Ints
    heads: Ints  # 0 at a blank
    relations: Ints


def read_treebank(path: Path, classes: Mapping[str, Ints]) -> Treebank:
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as lines:
        blocks = [list(block) for filled, block in groupby(lines, "\n".__ne__) if filled]
    ids = {marker: index for index, marker in enumerate(MARKERS)}
    table: list[tuple[int, int, int, int]] = []
    for block in blocks:
        rows, start = (
            list(_merged([line.split("\t") for line in block if line[0] != "#"])),
            len(table),
        )
        table.append((START, 0, 0, 0))
        for index, (form, tag, head, relation) in enumerate(rows):
            # Training has taken the capital off a sentence's first word, unless that is a name.
            is_first = not any(is_word(row.form) for row in rows[:index])
            form = (
                uncapitalize(form)
                if is_first and tag not in _NAMED and form[:2] not in "I'"
                else form
            )
            named = next((r for r in (relation, relation.split(":")[0]) if r in RELATIONS), "dep")
            word, place = ids.setdefault(form, len(ids)), start + (head or len(rows) + 1)
            table.append((word, TAGS.index(tag), place, RELATIONS.index(named)))
        table.append((END, 0, 0, 0))
    words, tags, heads, relations = np.array(table).T
    text = Text.of(words, list(ids), word_classes(list(ids), classes))
    return Treebank(list(ids), text, tags, heads, relations)


def _merged(lines: list[list[str]]) -> Iterator[Row]:
    """A merged token takes the arc of whichever of its parts is nearest to the root."""
    words = [line for line in lines if line[0].isdecimal()]
    spans = (map(int, line[0].split("-")) for line in lines if "-" in line[0])
    joined = {number for first, last in spans for number in range(first + 1, last + 1)}
    for number, line in enumerate(words[1:-1], start=2):
        if line[1] == "-" and all("SpaceAfter=No" in each[9] for each in (line, words[number - 2])):
            joined |= {number, number + 1}
    groups: list[list[list[str]]] = []
    token_of = [0]
    for number, line in enumerate(words, start=1):
        groups += [] if number in joined else [[]]
        groups[-1].append(line)
        token_of.append(len(groups))

    def depth(line: list[str]) -> int:
        return 0 if line[6] == "0" else 1 + depth(words[int(line[6]) - 1])

    for group in groups:
        top = min(group, key=depth)
        form = _QUOTES.get(top[4]) or "".join(line[1] for line in group).replace("’", "'")
        yield Row(form, _tag(group, top), token_of[int(top[6])], top[7])


def _tag(group: list[list[str]], top: list[str]) -> str:
    first, last = group[0], group[-1]
    if last[4] == "POS" and len(group) > 1:
        return "POS"
    if (
        first[3] in ("PRON", "NOUN", "PROPN", "ADV")
        and last[3] in ("AUX", "VERB")
        and len(group) == 2
    ):
        return "PRPV"
    if top[3] == "PUNCT":
        return top[4] if top[4] in ".," else "PUNCT"
    if top[7] == "amod" and len(group) > 2:
        return "JJ"
    tag = {"SCONJ": "CS", "SYM": "SYM"}.get(top[3], top[4]) if top[4] in ("IN", "$") else top[4]
    return tag if tag in TAGS else "X"
