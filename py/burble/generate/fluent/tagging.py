"""The tags that a user's word may have, the likeliest first."""

from collections.abc import Sequence

from burble.generate.request import Voice
from burble.model.vocabulary import UNKNOWN, uncapitalize
from burble.text import is_word, lexicon

# A word that was only seen as one of these may well be another: "a dream", "we dream".
_SPELT_ALIKE = {
    "NN": ("VB", "VBP"),
    "VB": ("VBP", "NN"),
    "VBP": ("VB", "NN"),
    "NNS": ("VBZ",),
    "VBZ": ("NNS",),
    "VBD": ("VBN",),
    "VBN": ("VBD",),
}


def tags_of(token: str, voices: Sequence[Voice], is_first: bool = False) -> list[str]:
    """By the list of common words, then by the voices' phrases, or else by its spelling."""
    if not is_word(token):
        return lexicon.guessed_tags(token)
    spellings = [token]
    if is_first or token.isupper():
        spellings = [token.lower(), uncapitalize(token), token]
    tags = [tag for spelling in spellings for tag in lexicon.listed_tags(spelling)]
    for voice in voices:
        for word in map(voice.tables.vocabulary.id, spellings):
            if voice.tables.phrases and word != UNKNOWN:
                tags.append(voice.tables.phrases.usual_tag(word))
    tags += [other for tag in tags for other in _SPELT_ALIKE.get(tag, ())]
    known = list(dict.fromkeys(tag for tag in tags if tag != "X"))
    if is_first and token.endswith(("s", "ing", "ly")):  # its capital says nothing
        return known or [*lexicon.guessed_tags(token.lower()), "NNP"]
    return known or lexicon.guessed_tags(token)
