"""How much each word does to make a sentence particular, as blind reads found."""

from collections.abc import Mapping, Sequence

from burble.model.classes import FAMILY
from burble.parsing.classes import word_classes
from burble.text.lexicon import common_words
from burble.training.arrays import Ints

FREQUENT, RARE = 100, 700  # ids go by falling frequency
NAME = 3
# A word stands here for its whole family of classes.
_CONCRETE = (
    "whales",
    "tomato",
    "boats",
    "house",
    "white",
    "oil",
    "hand",
    "beverage",
    "eyes",
    "children",
)
_ABSTRACT = ("thing", "laws", "policy", "system", "experience", "end", "important", "opportunity")
_ABSTRACT_ENDINGS = ("ion", "ions", "ment", "ments", "ity", "ities", "nce", "al", "ive", "ly")


def vividness_of_words(
    vocabulary: Sequence[str], classes: Ints, weights: Mapping[str, Ints]
) -> list[int]:
    """Names count, and words that are concrete, or rare in the voice, or rare in English."""
    common = common_words()
    concrete, abstract = (
        set(word_classes(words, weights) // FAMILY) for words in (_CONCRETE, _ABSTRACT)
    )

    def vividness(rank: int, word: str, family: int) -> int:
        if not word[0].isalpha() or word.partition("'")[0] == "I" or rank < FREQUENT:
            return 0
        if word[0].isupper():
            return NAME if rank > RARE else 1
        if family in abstract:
            return -1
        if word.endswith(_ABSTRACT_ENDINGS):
            return 0
        return (family in concrete) + (rank > RARE) + (word not in common)

    return list(map(vividness, range(len(vocabulary)), vocabulary, (classes // FAMILY).tolist()))
