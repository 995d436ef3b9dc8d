"""Write phrases as the section that `burble.model.phrases` reads. See docs/format.md."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from burble.model import kinds
from burble.model.phrases import GAP, HEAD, HOLE, MOST_COHESION, MOST_VIVID, OWN_HEAD
from burble.text.tags import TAGS
from burble.training.arrays import Ints
from burble.training.encoding import column
from burble.training.phrases.constituents import Constituent
from burble.training.phrases.cutting import Cut
from burble.training.phrases.doubt import doubt_of
from burble.training.phrases.holes import after_hole
from burble.training.phrases.trees import Tree

Slot = tuple[str, str]  # a kind and a role

_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}


class Vacancy(NamedTuple):
    slot: Slot
    governor: int
    head: int


class Entry(NamedTuple):
    """A phrase as word ids. Entries sort as the file has them, which hides the text's order."""

    slot: Slot
    governor: int
    head: int
    words: tuple[int, ...]  # `HEAD`, `HOLE` and `GAP` mark those places
    tags: tuple[str, ...]
    holes: tuple[Vacancy, ...]
    section: int
    doubt: int
    vividness: int


def entry_of(tree: Tree, cut: Cut, section: int, vividness: Sequence[int]) -> Entry:
    phrase = cut.constituent
    words, tags = tree.ids[: cut.stop], tree.tags[: cut.stop]
    words[phrase.head] = HEAD
    breaks = [(hole.start, after_hole(tree, hole), HOLE) for hole in cut.holes]
    breaks += [(gap.start, gap.stop, GAP) for gap in cut.gaps]
    for start, stop, mark in sorted(breaks, reverse=True):
        words[start:stop], tags[start:stop] = [mark], [TAGS[0]]
    vivid = sum([vividness[word] for word in (tree.ids[phrase.head], *words[phrase.start :])])
    return Entry(
        *_vacancy(tree, phrase),
        tuple(words[phrase.start :]),
        tuple(tags[phrase.start :]),
        tuple([_vacancy(tree, hole) for hole in cut.holes]),
        section,
        doubt_of(tree, cut),
        min(max(vivid, 0), MOST_VIVID),
    )


def _vacancy(tree: Tree, each: Constituent) -> Vacancy:
    return Vacancy((each.kind, each.role), tree.id_at(each.governor), tree.ids[each.head])


def cohesion(entries: Sequence[Entry]) -> int:
    """How far each section keeps to its own topic, as an encyclopedia's do and a novel's do not.

    It goes by how often two nouns that are the same rare word are from one section.
    """
    nouns = [entry for entry in entries if entry.slot[0].startswith(kinds.NOUN)]
    anywhere = Counter(entry.head for entry in nouns)
    together = Counter((entry.head, entry.section) for entry in nouns if anywhere[entry.head] <= 10)
    pairs = sum(n * (n - 1) for n in anywhere.values() if n <= 10)
    return min(sum(n * (n - 1) for n in together.values()) * 60 // (pairs + 1), MOST_COHESION)


def encode(
    entries: Sequence[Entry], classes: Ints, seen_tags: Mapping[int, str], persons: Ints
) -> dict[str, Any]:
    entries = sorted(entries)
    holes = [(hole, entry.head) for entry in entries for hole in entry.holes]
    sizes = Counter(entry.slot for entry in entries)
    slots = sorted({*sizes, *(hole.slot for hole, _ in holes)})
    numbers = {slot: number for number, slot in enumerate(slots)}

    words = np.fromiter(chain.from_iterable(entry.words for entry in entries), np.int32)
    tags = np.array([_TAG_NUMBERS[tag] for entry in entries for tag in entry.tags])
    spelt = words.copy()
    spelt[words == HEAD] = [entry.head for entry in entries]
    uses = np.bincount(spelt * len(TAGS) + tags, minlength=len(classes) * len(TAGS))
    # A word that no phrase holds has a tag too, in case it is asked for.
    uses[[word * len(TAGS) + _TAG_NUMBERS[tag] for word, tag in seen_tags.items()]] += 1
    usual = uses.reshape(-1, len(TAGS)).argmax(axis=1)

    is_head = np.zeros(len(classes), np.bool_)
    is_head[[entry.governor for entry in entries if entry.slot[1] == "predicate"]] = True
    is_head[[entry.head for entry in entries] + [hole.head for hole, _ in holes]] = True

    def of(values: Iterable[int]) -> str:
        return column(np.fromiter(values, np.int32))

    return {
        "slots": [",".join(slot) for slot in slots],
        "sizes": [sizes[slot] for slot in slots],
        "cohesion": cohesion(entries),
        "usual_tags": column(usual),
        "classes": column(classes * is_head),
        "persons": column(persons),
        "governors": of(entry.governor for entry in entries),
        "heads": of(entry.head for entry in entries),
        "sections": of(entry.section for entry in entries),
        "doubts": of(entry.doubt for entry in entries),
        "vividness": of(entry.vividness for entry in entries),
        "lengths": of(len(entry.words) for entry in entries),
        "holes": of(len(entry.holes) for entry in entries),
        "words": column(words),
        "tags": column(np.where(tags == usual[spelt], 0, tags + 1)),
        "hole_slots": of(numbers[hole.slot] for hole, _ in holes),
        "hole_governors": of(OWN_HEAD if h.governor == own else h.governor for h, own in holes),
        "hole_heads": of(hole.head for hole, _ in holes),
    }
