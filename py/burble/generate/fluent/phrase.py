"""A phrase from the tables, with the facts that scoring asks of it worked out once."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from weakref import WeakKeyDictionary

from burble.model.phrases import Hole, PhraseTable, Word
from burble.model.tables import Tables
from burble.text import count_words, is_word, join_inside
from burble.text.tokens import is_trimming
from burble.text.words import NEGATIVES

Item = Word | Hole

# Phrases of a model, of about 1 kB each. A browser's heap is small, and never shrinks.
_MOST_KEPT = 4_000 if sys.platform == "emscripten" else 60_000
_CONTENT = ("NN", "VB", "JJ", "POS")
_AUXILIARIES = {"be", "is", "are", "was", "were", "been", "have", "has", "had", "do", "does", "did"}
_PERSONS = {
    word: words.split()[0]
    for words in (
        "i me my mine",
        "we us our ours",
        "you your yours",
        "thou thee thy thine ye",
        "he him his",
        "she her hers",
        "it its",
        "they them their theirs",
    )
    for word in words.split()
}


class Phrase:
    __slots__ = (
        "content",
        "doubt",
        "has_pause",
        "holes",
        "is_negative",
        "items",
        "persons",
        "place",
        "runs",
        "section",
        "tokens",
        "vividness",
        "words",
    )

    def __init__(
        self,
        place: Hole,
        items: Sequence[Item],
        section: int = -1,
        doubt: int = 0,
        vividness: int = 0,
    ) -> None:
        self.place, self.items, self.section = place, tuple(items), section
        self.doubt, self.vividness = doubt, vividness
        self.holes: list[Hole] = []
        self.runs = [[0]]  # before, between and after its holes: the words from gap to gap
        self.words = 0
        self.has_pause = self.is_negative = False
        self.content: list[str] = []
        self.persons: set[str] = set()
        tokens = []
        for item in items:
            if isinstance(item, Hole):
                self.holes.append(item)
                self.runs.append([0])
                tokens.append("")
                continue
            tokens.append(item.text)
            size, stem, person, is_negative = _facts(item)
            self.words += size > 0
            self.runs[-1] += [0] * item.follows_gap
            self.runs[-1][-1] += size
            self.has_pause |= not size
            self.is_negative |= is_negative
            if stem:
                self.content.append(stem)
            elif person:
                self.persons.add(person)
        self.tokens = tuple(tokens)  # "" for a hole

    def with_items(self, items: Sequence[Item]) -> "Phrase":
        return Phrase(self.place, items, self.section, self.doubt, self.vividness)

    def __str__(self) -> str:
        return join_inside([token or "___" for token in self.tokens])


@lru_cache(_MOST_KEPT)
def _facts(word: Word) -> tuple[int, str, str, bool]:
    """How many words it counts as, its stem if it has content, its person, and if it denies."""
    small = word.text.lower()
    if is_trimming(small):
        return 0, "", "", False
    has_content = word.tag.startswith(_CONTENT) and small not in _AUXILIARIES and is_word(small)
    stem = small.removesuffix("'s").removesuffix("s") * has_content
    person = _PERSONS.get(small.partition("'")[0], "")
    return count_words(small), stem, person, small in NEGATIVES or small.endswith("n't")


class Phrases:
    """One model's phrases by index, and its lists of them, kept as they are looked up."""

    def __init__(self, table: PhraseTable) -> None:
        self.table = table
        self.get = lru_cache(_MOST_KEPT)(lambda index: Phrase(*table.entry(index)))
        self.with_head = lru_cache(_MOST_KEPT)(table.with_head)
        self.in_class = lru_cache(_MOST_KEPT // 4)(table.in_class)
        self.in_family = lru_cache(_MOST_KEPT // 40)(table.in_family)
        self.predicates = lru_cache(16)(table.predicates)
        self.all_predicates = lru_cache(2)(lambda kind: [*chain(*self.predicates(kind).values())])


_opened: WeakKeyDictionary[Tables, Phrases] = WeakKeyDictionary()


def phrases_of(tables: Tables) -> Phrases:
    if tables not in _opened:
        assert tables.phrases
        _opened[tables] = Phrases(tables.phrases)
    return _opened[tables]
