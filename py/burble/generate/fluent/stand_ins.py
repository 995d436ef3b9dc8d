"""Put required words in the place of words like them, where no phrase that fits has them."""

import re
from collections.abc import Sequence, Set

from burble.generate.fluent.articles import with_words
from burble.generate.fluent.phrase import Item, Phrase
from burble.model.phrases import Word

AFTER_THE = 6  # "the" and "his" go with any noun, but "a" not with "music", nor none with "dog"

# A letter for each item, so that a place can be found by a pattern. "t" is "the" or a possessive,
# "a" any other determiner, and "h" is "he" or "she".
_LETTERS = {"DT": "a", "PRP$": "t", "POS": "t", "JJ": "j", "NN": "n", "NNS": "s", "NNP": "p"}
_NOT_IN_COMPOUND = r"(?![nspj])"
_NOUN_PLACES = {
    "NN": re.compile(rf"(?<=[ta])j*(n+){_NOT_IN_COMPOUND}"),
    "NNS": re.compile(rf"(?<![nsp])(n*s){_NOT_IN_COMPOUND}"),
    "NNP": re.compile(rf"(?<![tajnsp])(p+|h){_NOT_IN_COMPOUND}"),
}


def stand_in(
    phrase: Phrase, words: Sequence[Word], word_class: int, is_ending: bool, kept: Set[str]
) -> tuple[Phrase, int] | None:
    """The phrase with these words in it, and a change to its score. Its `kept` words stay."""
    items = phrase.items
    for start, stop in reversed(_places(items, [word.tag for word in words])):
        if (is_ending and stop < len(items)) or not kept.isdisjoint(phrase.tokens[start:stop]):
            continue
        changed = with_words(phrase, start, stop, words)
        if phrase.place.head not in changed.tokens:
            changed.place = phrase.place._replace(head=words[-1].text, word_class=word_class)
        return changed, AFTER_THE * ("t" in _spelt(items[:start])[-2:])
    return None


def _places(items: Sequence[Item], tags: Sequence[str]) -> list[tuple[int, int]]:
    last = "NNP" if tags[-1] == "NNPS" else tags[-1]
    has_article = tags[0] in ("DT", "PRP$", "POS")
    if last in _NOUN_PLACES and all(tag.startswith(("NN", "JJ")) for tag in tags[has_article:]):
        found = _NOUN_PLACES[last].finditer(_spelt(items))
        if has_article:
            return [
                (m.start() - 1, m.end())
                for m in found
                if m.string[m.start() - 1 : m.start()] in ("t", "a")
            ]
        return [match.span(1) for match in found]
    own = [item.tag if isinstance(item, Word) else "" for item in items]
    return [
        (at, at + len(tags)) for at in range(len(own)) if own[at : at + len(tags)] == list(tags)
    ]


def _spelt(items: Sequence[Item]) -> str:
    def letter(item: Item) -> str:
        if not isinstance(item, Word):
            return "_"
        special = {"the": "t", "he": "h", "she": "h", "him": "h"}.get(item.text.lower())
        return special or _LETTERS.get(item.tag, "x")

    return "".join(map(letter, items))
