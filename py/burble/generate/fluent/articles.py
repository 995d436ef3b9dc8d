"""Give a noun phrase the article that its new place calls for."""

from collections.abc import Sequence

from burble.generate.fluent.phrase import Phrase
from burble.model import kinds
from burble.model.phrases import Hole, Word
from burble.text.words import article_for

TYPED = "after "  # begins the role of a noun whose article, or whose adjective ("JJ"), is typed

# Only "the" goes with these.
# fmt: off
_SINGLING_OUT = {
    "same", "only", "first", "second", "last", "next", "other", "very", "whole", "most", "entire",
    "present", "main", "following",
}
# fmt: on


def other_kinds(kind: str) -> str:
    """Those whose phrases become of this kind by a change of article, or ""."""
    return {
        f"{kinds.NOUN} singular definite": f"{kinds.NOUN} singular indefinite|universal|bare",
        f"{kinds.NOUN} singular indefinite": f"{kinds.NOUN} singular definite|universal",
        f"{kinds.NOUN} plural definite": f"{kinds.NOUN} plural bare|indefinite",
        f"{kinds.NOUN} plural bare": f"{kinds.NOUN} plural definite|indefinite",
    }.get(kind, "")


def with_words(phrase: Phrase, start: int, stop: int, words: Sequence[Word]) -> Phrase:
    """With these in the place of some of its own, and "a" or "an" before them to suit."""
    items = [*phrase.items[:start], *words, *phrase.items[stop:]]
    if start and phrase.tokens[start - 1].lower() in ("a", "an"):
        items[start - 1] = Word(article_for(words[0].text), "DT")
    return phrase.with_items(items)


def fitted(phrase: Phrase, hole: Hole) -> Phrase | None:
    """The phrase as it would stand in the hole, or None if no article can make it fit."""
    if kinds.matches(phrase.place.kind, hole.kind) and not hole.role.startswith(TYPED):
        return phrase
    typed = hole.role.removeprefix(TYPED) if hole.role.startswith(TYPED) else ""
    first, *rest = phrase.items
    if not isinstance(first, Word):
        return None
    bare = rest if first.tag in ("DT", "PRP$") else [first, *rest]
    if not bare or not isinstance(word := bare[0], Word) or word.tag not in ("NN", "NNS", "JJ"):
        return None
    if typed == "JJ" and word.text != phrase.place.head:
        return None
    if typed in ("a", "an") and article_for(word.text) != typed:
        return None
    is_definite = typed == "the" if typed else hole.kind.endswith(" definite")
    if not is_definite and word.text in _SINGLING_OUT:
        return None
    article = "the" if is_definite else article_for(word.text)
    if word.text.istitle():  # no name, so a headline
        article = article.title()
    is_bare = typed or hole.kind.endswith("bare")
    return phrase.with_items(bare if is_bare else [Word(article, "DT"), *bare])
