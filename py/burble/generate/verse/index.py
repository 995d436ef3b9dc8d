"""The beats and rhymes of a voice's phrases, told from the tables without decoding them."""

from collections import defaultdict
from functools import cached_property
from weakref import WeakKeyDictionary

from burble.generate.verse.meter import beats_of
from burble.generate.verse.sounds import Sound, sound_of
from burble.model import columns, kinds
from burble.model.phrases import GAP, HOLE
from burble.model.tables import Tables

A_HOLE, UNKNOWN_SOUND = "_", "?"


class Index(dict[int, str]):
    """As a dict, each word's beats by its character in the tables."""

    def __init__(self, tables: Tables) -> None:
        assert tables.phrases
        self._table, self._words = tables.phrases, tables.vocabulary.words
        self.update({ord(columns.character(HOLE)): A_HOLE, ord(columns.character(GAP)): ""})

    def __missing__(self, code: int) -> str:
        beats = beats_of(self._words[columns.value(chr(code))])
        return self.setdefault(code, UNKNOWN_SOUND if beats is None else beats)

    def beats(self, phrase: int) -> str:
        return self._table.characters(phrase).translate(self)

    def rhyming(self, sound: Sound) -> dict[str, list[int]]:
        """The phrases with no hole that rhyme with it, by kind."""
        found: dict[str, list[int]] = defaultdict(list)
        for (kind, onset), phrases in self._by_rhyme.get(sound.rhyme, {}).items():
            found[kind] += phrases * (onset != sound.onset)
        return found

    @cached_property
    def _by_rhyme(self) -> dict[str, dict[tuple[str, str], list[int]]]:
        table, hole = self._table, columns.character(HOLE)
        found: dict[str, dict[tuple[str, str], list[int]]] = {}
        for kind in table.kinds(f"{kinds.NOUN}|{kinds.VERB}|{kinds.CLAUSE}"):
            by_last = defaultdict(list)
            for phrase in table.of_kind(kind):
                if hole not in (characters := table.characters(phrase)):
                    by_last[characters[-1]].append(phrase)
            for last, phrases in by_last.items():
                if (sound := sound_of(self._words[columns.value(last)])) and sound.rhyme:
                    found.setdefault(sound.rhyme, {}).setdefault((kind, sound.onset), []).extend(
                        phrases
                    )
        return found


_made: WeakKeyDictionary[Tables, Index] = WeakKeyDictionary()


def index_of(tables: Tables) -> Index:
    if tables not in _made:
        _made[tables] = Index(tables)
    return _made[tables]
