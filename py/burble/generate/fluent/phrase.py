"""A phrase from the tables, with the facts that scoring asks of it worked out once."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from weakref import WeakKeyDictionary

from burble.model import kinds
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
_DENIAL = "not"
_NO_PERSONS = {"", _DENIAL}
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
        "hole_places",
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
        self.tokens: tuple[str, ...]  # "" for a hole
        self.tokens, sizes, stems, persons = (
            zip(*map(_facts, items), strict=True) if items else ((),) * 4
        )
        self.words, self.runs, self.hole_places, self.has_pause = _measure(sizes)
        self.holes: tuple[Hole, ...] = tuple([item for item in items if type(item) is Hole])
        self.content: tuple[str, ...] = tuple(filter(None, stems))
        self.persons: tuple[str, ...] = tuple({*persons} - _NO_PERSONS)
        self.is_negative = _DENIAL in persons

    def with_items(self, items: Sequence[Item]) -> "Phrase":
        return Phrase(self.place, items, self.section, self.doubt, self.vividness)

    def __str__(self) -> str:
        return join_inside([token or "___" for token in self.tokens])


@lru_cache(_MOST_KEPT * 2)
def _facts(item: Item) -> tuple[str, tuple[int, bool] | None, str, str]:
    """Its token; how many words it is and if a gap precedes it; its stem; its person or denial."""
    if isinstance(item, Hole):
        return "", None, "", ""
    small = item.text.lower()
    if is_trimming(small):
        return item.text, (0, item.follows_gap), "", ""
    has_content = item.tag.startswith(_CONTENT) and small not in _AUXILIARIES and is_word(small)
    stem = small.removesuffix("'s").removesuffix("s") * has_content
    person = "" if stem else _PERSONS.get(small.partition("'")[0], "")
    person = _DENIAL if small in NEGATIVES or small.endswith("n't") else person
    return item.text, (count_words(small), item.follows_gap), stem, person


@lru_cache(4096)
def _measure(
    sizes: Sequence[tuple[int, bool] | None],
) -> tuple[int, list[list[int]], list[int], bool]:
    """Its words; those from gap to gap around each hole; where its holes are; if it has a mark."""
    runs = [[0]]
    for size in sizes:
        if size is None:
            runs.append([0])
        else:
            runs[-1] += [0] * size[1]
            runs[-1][-1] += size[0]
    words = [size[0] for size in sizes if size]
    holes = [at for at, size in enumerate(sizes) if size is None]
    return sum(map(bool, words)), runs, holes, not all(words)


class Phrases:
    """One model's phrases by index, and its lists of them, kept as they are looked up."""

    def __init__(self, table: PhraseTable) -> None:
        self.table = table
        self.get = lru_cache(_MOST_KEPT)(lambda index: Phrase(*table.entry(index)))
        self.with_head = lru_cache(_MOST_KEPT)(table.with_head)
        self.in_class = lru_cache(_MOST_KEPT // 4)(table.in_class)
        self.in_family = lru_cache(_MOST_KEPT // 40)(table.in_family)
        self.predicates = lru_cache(16)(table.predicates)
        self.with_governor = lru_cache(_MOST_KEPT // 4)(table.with_governor)
        self.first_predicates = lru_cache(4)(self._first_predicates)

    def _first_predicates(self, kind: str) -> list[int]:
        """Those that can begin a clause of this kind."""
        clauses = [each for each in self.table.kinds(kind) if each.startswith(kinds.CLAUSE)]
        tenses = [self.predicates(f"{kinds.FINITE} {each.split()[-1]}") for each in clauses]
        return [index for by_subject in tenses for index in chain(*by_subject.values())]


_opened: WeakKeyDictionary[Tables, Phrases] = WeakKeyDictionary()


def phrases_of(tables: Tables) -> Phrases:
    if tables not in _opened:
        assert tables.phrases
        _opened[tables] = Phrases(tables.phrases)
    return _opened[tables]
