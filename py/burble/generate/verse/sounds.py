"""How words sound, by the CMU Pronouncing Dictionary. `burble_build.sounds` makes the table.

It has a line for each word, in order, and is searched as it is: a dict would take 15 MB.
"""

from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from burble.errors import ModelError

_STRIDE = 1000  # characters between the words that are indexed

table_path = Path(__file__).with_name("sounds.txt")  # the page puts it elsewhere


class Sound(NamedTuple):
    stresses: str  # a digit a syllable, 1 for the main stress. Then "?" if their number varies
    rhyme: str = ""  # if its last syllable is stressed
    onset: str = ""  # the sound before that

    def rhymes_with(self, other: "Sound") -> bool:
        """Not "sea" and "see", or "form" and "reform", which only say the same again."""
        return self.rhyme == other.rhyme != "" and self.onset != other.onset


@lru_cache(maxsize=4096)
def sound_of(word: str) -> Sound | None:
    """None for a word that the dictionary lacks, and for initials."""
    text, keys, places = _table()
    small = word.lower()
    first = places[max(bisect_right(keys, small) - 1, 0)]
    at = text.find(f"\n{small} ", first, first + 2 * _STRIDE)
    if at < 0 or (len(word) > 1 and word.isupper()):
        return None
    return Sound(*text[at : text.index("\n", at + 1)].split()[1:])


@cache
def _table() -> tuple[str, list[str], list[int]]:
    try:
        text = table_path.read_text("ascii")
    except FileNotFoundError:
        raise ModelError("Verse needs its dictionary of sounds: install Burble again.") from None
    places = [text.index("\n", at) for at in range(0, len(text) - _STRIDE, _STRIDE)]
    return text, [text[at + 1 : text.index(" ", at)] for at in places], places
