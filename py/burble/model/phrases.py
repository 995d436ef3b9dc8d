"""The phrase tables: which phrases, with holes for others, each word took in the corpus.

Phrases are sorted by kind, role and governor, and each is decoded when it is first reached.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from burble.model import columns, kinds
from burble.model.classes import FAMILY, MOST_CLASSES
from burble.model.columns import ZERO
from burble.model.fields import UNPRINTABLE, Damage, field, number, numbers, require
from burble.model.vocabulary import UNKNOWN, Vocabulary
from burble.text.tags import TAGS

HEAD, HOLE, GAP = 0, 1, UNKNOWN  # among a phrase's words, in place of an id
NO_WORD, OWN_HEAD = 0, 1  # as a governor
PERSONAL, IMPERSONAL = 1, 2  # of a family of nouns
MOST_DOUBT, MOST_VIVID, MOST_COHESION = 7, 9, 18
LONGEST = 100  # words and holes in a phrase
SHORTEST_PREDICATE = 4  # words, of one that is joined to another
MOST_SLOTS, LONGEST_SLOT = 20_000, 300
_HEAD, _HOLE, _GAP, _OWN_HEAD = map(columns.character, (HEAD, HOLE, GAP, OWN_HEAD))


class Word(NamedTuple):
    text: str
    tag: str
    follows_gap: bool = False  # a modifier was left out before it


class Hole(NamedTuple):
    """A place for a phrase, with what is known of the one that stood there. "" is no word."""

    kind: str
    role: str
    governor: str = ""
    head: str = ""
    word_class: int = 0  # of the head

    def has_governor_of(self, other: "Hole") -> bool:
        """Whether the same word took both, in the same role."""
        return self.role == other.role and self.governor == other.governor != ""


# Where a phrase itself stood; its items; its section of the corpus, which is cut into at most 90;
# the parser's doubt; and its vividness.
Entry = tuple[Hole, list[Word | Hole], int, int, int]


class PhraseTable:
    def __init__(self, section: Any, vocabulary: Vocabulary, name: str) -> None:
        self._vocabulary, self._name, words = vocabulary, name, len(vocabulary)
        self._slots = _read_slots(field(section, "slots", list))
        sizes = numbers(section, "sizes")
        require(len(sizes) == len(self._slots), '"slots" and "sizes" disagree in length')
        self._bounds = list(accumulate(sizes, initial=0))
        count = self._bounds[-1]
        self.cohesion = number(section, "cohesion", most=MOST_COHESION)
        self._usual_tags = columns.read_column(section, "usual_tags", words, len(TAGS))
        self._classes = columns.read_column(section, "classes", words, MOST_CLASSES)
        self._persons = columns.read_column(section, "persons", MOST_CLASSES // FAMILY + 1, 3)
        self._governors = columns.read_column(section, "governors", count, words)
        self._heads = columns.read_column(section, "heads", count, words)
        self._sections = columns.read_column(section, "sections", count)
        self._doubts = columns.read_column(section, "doubts", count, MOST_DOUBT + 1)
        self._vividness = columns.read_column(section, "vividness", count, MOST_VIVID + 1)
        self._starts = _totals(columns.read_column(section, "lengths", count, LONGEST))
        self._words = columns.read_column(section, "words", self._starts[-1], words)
        self._tags = columns.read_column(section, "tags", self._starts[-1], len(TAGS) + 1)
        self._holes = columns.read_column(section, "holes", count, LONGEST)
        self._first_holes = _totals(self._holes)
        holes = self._first_holes[-1]
        self._hole_slots = columns.read_column(section, "hole_slots", holes, len(self._slots))
        self._hole_governors = columns.read_column(section, "hole_governors", holes, words)
        self._hole_heads = columns.read_column(section, "hole_heads", holes, words)

        self._by_slot = dict(
            zip(self._slots, map(range, self._bounds, self._bounds[1:]), strict=True)
        )
        self._by_kind: dict[str, range] = {}
        for (kind, _), span in self._by_slot.items():
            self._by_kind[kind] = range(self._by_kind.get(kind, span).start, span.stop)
        self._word = lru_cache(maxsize=8192)(self._decode_word)
        self.in_roles = lru_cache(maxsize=512)(self._in_roles)
        self.kinds = lru_cache(maxsize=256)(self._kinds)

    def __len__(self) -> int:
        return len(self._heads)

    def _kinds(self, wanted: str) -> list[str]:
        return [kind for kind in self._by_kind if wanted and kinds.matches(kind, wanted)]

    def of_kind(self, kind: str) -> range:
        return self._by_kind.get(kind, range(0))

    def in_role(self, kind: str, role: str) -> range:
        return self._by_slot.get((kind, role), range(0))

    def _in_roles(self, wanted: str, roles: Sequence[str]) -> list[range]:
        spans = [self.in_role(kind, role) for kind in self.kinds(wanted) for role in roles]
        return list(filter(None, spans))

    def with_governor(self, wanted: str, roles: Sequence[str], governor: str) -> list[range]:
        column, character, found = self._governors, self._character(governor), []
        for span in self.in_roles(wanted, roles):
            first = bisect_left(column, character, span.start, span.stop)
            found.append(range(first, bisect_right(column, character, first, span.stop)))
        return list(filter(None, found))

    def with_head(self, wanted: str, head: str) -> list[int]:
        return self._search(self._heads, self._character(head), wanted)

    def in_class(self, wanted: str, word_class: int) -> list[int]:
        return self._search(self._head_classes, chr(word_class), wanted)

    def in_family(self, wanted: str, family: int) -> list[int]:
        return self._search(self._head_families, chr(family), wanted)

    def _search(self, column: str, character: str, wanted: str) -> list[int]:
        spans = map(self.of_kind, self.kinds(wanted))
        return [index for span in spans for index in _places(column, character, span)]

    @cached_property
    def _head_classes(self) -> str:
        return self._heads.translate(columns.by_code_point(columns.values(self._classes)))

    @cached_property
    def _head_families(self) -> str:
        return self._head_classes.translate([each // FAMILY for each in range(MOST_CLASSES)])

    def word_class(self, word: str) -> int:
        return columns.value(self._classes[self._vocabulary.id(word)])

    def is_personal(self, noun: str) -> bool | None:
        """Whether it takes "who" rather than "which", if that is known."""
        found = columns.value(self._persons[self.word_class(noun) // FAMILY])
        return found == PERSONAL if found else None

    def ranks(self, by_doubt: int, by_vividness: int, by_holes: int) -> Callable[[int], int]:
        """A weighted sum for each phrase, but for a constant, which needs no decoding."""
        doubts, vividness, holes = self._doubts, self._vividness, self._holes
        return lambda n: (
            by_doubt * ord(doubts[n]) + by_vividness * ord(vividness[n]) + by_holes * ord(holes[n])
        )

    def reach(self, index: int, filler: int) -> int:
        """The most words that a phrase can come to, with so many in each hole."""
        holes = ord(self._holes[index]) - ZERO
        return self._starts[index + 1] - self._starts[index] + (filler - 1) * holes

    def characters(self, index: int) -> str:
        """A phrase's words, holes and gaps, as the columns have them."""
        words = self._words[self._starts[index] : self._starts[index + 1]]
        return words.replace(_HEAD, self._heads[index])

    def holding(self, word: str) -> list[int]:
        wanted = self._character(word)
        inside = _places(self._words, wanted, range(len(self._words)))
        headed = _places(self._heads, wanted, range(len(self._heads)))
        return [*headed, *(bisect_right(self._starts, place) - 1 for place in inside)]

    def with_hole_for(self, head: str) -> list[int]:
        holes = _places(self._hole_heads, self._character(head), range(len(self._hole_heads)))
        return [bisect_right(self._first_holes, hole) - 1 for hole in holes]

    def head(self, index: int) -> str:
        return self._vocabulary.words[columns.value(self._heads[index])]

    def predicates(self, wanted: str) -> dict[str, list[int]]:
        """Those of a kind that have no hole and say something, by their subject."""
        found: dict[str, list[int]] = {}
        holes, starts, spelt = self._first_holes, self._starts, self._vocabulary.words
        for kind in self.kinds(wanted):
            for n in self.in_role(kind, "predicate"):
                if holes[n] == holes[n + 1] and starts[n + 1] - starts[n] >= SHORTEST_PREDICATE:
                    found.setdefault(spelt[columns.value(self._governors[n])], []).append(n)
        return found

    def in_section(self, indexes: Sequence[int], section: int) -> list[int]:
        sections, wanted = self._sections, chr(ZERO + section)
        if isinstance(indexes, range):
            return list(_places(sections, wanted, indexes))
        return [index for index in indexes if sections[index] == wanted]

    def usual_tag(self, word: int) -> str:
        """That is X for a word that was not in the sample."""
        return TAGS[columns.value(self._usual_tags[word])]

    def tag(self, word: str) -> str:
        return self.usual_tag(self._vocabulary.id(word))

    def entry(self, index: int) -> Entry:
        start, stop, head = self._starts[index], self._starts[index + 1], self._heads[index]
        hole, last_hole = self._first_holes[index], self._first_holes[index + 1]
        words = self._words[start:stop]
        if words.count(_HEAD) != 1 or words.count(_HOLE) != last_hole - hole or head <= _GAP:
            raise Damage("a phrase disagrees with its head or its holes").of(self._name)
        items: list[Word | Hole] = []
        previous = ""
        for word, tag in zip(words.replace(_HEAD, head), self._tags[start:stop], strict=True):
            if word == _HOLE:
                slot, governor = columns.value(self._hole_slots[hole]), self._hole_governors[hole]
                governor = head if governor == _OWN_HEAD else governor
                items.append(self._hole(slot, governor, self._hole_heads[hole]))
                hole += 1
            elif word != _GAP:
                items.append(self._word(word, tag, previous == _GAP))
            previous = word
        place = self._hole(bisect_right(self._bounds, index) - 1, self._governors[index], head)
        doubt, vividness = ord(self._doubts[index]) - ZERO, ord(self._vividness[index]) - ZERO
        return place, items, columns.value(self._sections[index]), doubt, vividness

    def _decode_word(self, character: str, tag: str, follows_gap: bool) -> Word:
        word, number = columns.value(character), columns.value(tag)
        named = TAGS[number - 1] if number else self.usual_tag(word)
        return Word(self._vocabulary.words[word], named, follows_gap)

    def _hole(self, slot: int, governor: str, head: str) -> Hole:
        spelt, word = self._vocabulary.words, columns.value(head)
        return Hole(
            *self._slots[slot],
            spelt[columns.value(governor)] if governor > _GAP else "",
            spelt[word] if head > _GAP else "",
            columns.value(self._classes[word]),
        )

    def _character(self, word: str) -> str:
        """As the columns have it. A word that the model lacks is a character that they lack."""
        found = self._vocabulary.id(word)
        return "\0" if found == UNKNOWN else columns.character(found)


def _read_slots(names: list[Any]) -> list[tuple[str, str]]:
    sound = (type(n) is str and len(n) <= LONGEST_SLOT and not UNPRINTABLE.search(n) for n in names)
    require(len(names) <= MOST_SLOTS and all(sound), '"slots" holds more than short names')
    slots = [(kind, role) for kind, _, role in (name.partition(",") for name in names)]
    require(all(a < b for a, b in pairwise(slots)), '"slots" is out of order')
    return slots


def _totals(column: str) -> "array[int]":
    """Of numbers below `LONGEST`, which fit a byte each and so are quick to read."""
    values = column.encode("latin-1").translate(bytes(ZERO) + bytes(range(256 - ZERO)))
    return array("i", accumulate(values, initial=0))


def _places(column: str, character: str, span: range) -> Iterator[int]:
    place = span.start - 1
    while (place := column.find(character, place + 1, span.stop)) >= 0:
        yield place
