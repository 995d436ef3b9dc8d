"""The forms of verse, each a constraint on a sentence's tokens."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from burble.generate.verse.sounds import Sound, sound_of
from burble.text import PAIRS, is_word, lexicon

# A syllable must be on the beat, must be off it, or may be either.
STRONG, WEAK, FREE = "1", "0", "x"
UNSURE = 8  # stumbles, for a word whose syllables people count differently

_ARTICLES = ("a", "an", "the")
_SMALL = ("DT", "IN", "TO", "CC", "CS", "PRP", "PRP$", "MD", "WDT", "WP")
_LEADING = {"DT", "PDT", "IN", "TO", "CC", "CS", "PRP$", "POS", "MD", "WDT", "WP", "WP$", "WRB"}
_OPENING = {"IN", "TO", "CC", "CS", "MD", "WDT", "WP", "WRB", "VBD", "VBZ", "VBP"}
_AUXILIARIES = {"is", "are", "was", "were", "am", "be", "been", "has", "have", "had", "not"}
_SUBJECTS = {"i", "we", "he", "she", "they", "thou"}


class Scan(NamedTuple):
    """Of the beginning of a poem."""

    syllables: int
    breaks: tuple[int, ...]  # the tokens that open a line, but for the first
    rhyme: Sound | None  # that the last line must end in
    stumbles: int  # small words on the beat, and weighty ones off it


@dataclass(frozen=True)
class Verse:
    name: str
    lines: tuple[int, ...]  # syllables
    is_couplet: bool = False  # it is iambic, and rhymes

    @cached_property
    def ends(self) -> list[int]:
        return list(accumulate(self.lines))

    def lacking(self, tokens: tuple[str, ...]) -> int:
        scan = self.scan(tokens)
        return int(scan is None or scan.syllables < self.ends[-1])

    def allows(self, tokens: tuple[str, ...], more: int) -> bool:
        scan = self.scan(tokens)
        return scan is not None and scan.syllables + more <= self.ends[-1]

    def scan(self, tokens: tuple[str, ...], start: int = 0) -> Scan | None:
        """None if no poem of this form can have these tokens, from the syllable `start` on."""
        ends, count, stumbles, rhyme = self.ends, start, 0, None
        breaks: list[int] = []
        for at, token in enumerate(tokens):
            if not is_word(token):
                if breaks[-1:] == [at - 1] and _tag(tokens[at - 1]) == "IN":  # "passed / on,"
                    return None
                continue
            beats = beats_of(token)
            if count in ends and count > start:
                first = at - (tokens[at - 1] in PAIRS)
                if count == ends[-1] or not ends_phrase(tokens[first - 1], token):
                    return None
                breaks.append(first)
            if beats is None or count + len(beats) > ends[bisect_right(ends, count)]:
                return None
            if self.is_couplet:
                if STRONG in beats[count % 2 :: 2] or WEAK in beats[1 - count % 2 :: 2]:
                    return None
                stumbles += len(beats) == 1 and (_tag(token) in _SMALL) == count % 2
            count, sound = count + len(beats), sound_of(token)
            assert sound
            stumbles += UNSURE * sound.stresses.endswith("?")
            if self.is_couplet and count in ends:
                if not (sound.rhymes_with(rhyme) if rhyme else sound.rhyme):
                    return None
                rhyme = rhyme or sound
        return Scan(count, tuple(breaks), rhyme, stumbles)


FORMS = {"haiku": Verse("form haiku", (5, 7, 5)), "couplet": Verse("form couplet", (10, 10), True)}


@lru_cache(maxsize=4096)
def beats_of(token: str) -> str | None:
    """A mark for each syllable. None for a word whose sound is not known."""
    if not is_word(token):
        return ""
    if (sound := sound_of(token)) is None:
        return None
    if len(stresses := sound.stresses.rstrip("?")) == 1:
        return WEAK if token.lower() in _ARTICLES else FREE
    return "".join(STRONG if stress == "1" else FREE for stress in stresses)


@lru_cache(maxsize=4096)
def ends_phrase(last: str, following: str) -> bool:
    """Whether a line may end between two tokens."""
    if not is_word(last):
        return True
    before, after = _tag(last), _tag(following)
    if before in _LEADING or last.lower() in _AUXILIARIES or last.lower() in _SUBJECTS:
        return False
    if before.startswith("VB"):
        return after in ("DT", "PRP$", "IN", "TO", "CC", "CS")
    return after in _OPENING and not (before == "JJ" and after.startswith("VB"))


@lru_cache(maxsize=4096)
def _tag(word: str) -> str:
    return (
        lexicon.listed_tags(word) or lexicon.listed_tags(word.lower()) or lexicon.guessed_tags(word)
    )[0]
