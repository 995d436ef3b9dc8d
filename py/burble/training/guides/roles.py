"""Give each word the role that it plays in a clause.

A short list of English function words is given. Every other word's role is learnt from how often
it stands next to those: what follows "we" and "must" is a verb, what comes before "is" a noun.
A rare word leans on the rates of its class.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from burble.training.guides.arrays import Ints

CLASS_PRIOR = 8  # a class's rate weighs as much as this many of the word's own occurrences


class Role(IntEnum):
    OTHER = 0
    NOUN = 1
    PLURAL = 2
    VERB = 3  # finite wherever it follows a subject: "came", "requires"
    MAYBE_VERB = 4  # also a noun or a participle: "need", "increased"
    AUXILIARY = 5
    ADVERB = 6
    DETERMINER = 7
    PREPOSITION = 8
    TO = 9
    SUBJECT = 10
    SUBJECT_AND_VERB = 11  # "we're"
    PRONOUN = 12  # a subject or an object
    SUBORDINATOR = 13
    MAYBE_SUBORDINATOR = 14  # also a preposition: "after"
    RELATIVE = 15
    THAT = 16
    AND = 17
    BUT = 18
    COMMA = 19
    SEMICOLON = 20
    QUOTE = 21


_MODALS = "can cannot could may might must shall should will would"
_BE_AND_HAVE = "is was are were am has had"
_SUBJECTS = "I we he she they thou"
_DETERMINERS = "the a an its our their his my your thy every no any another"
_GIVEN = {
    Role.AUXILIARY: f"{_MODALS} {_BE_AND_HAVE} does did ought hath",
    Role.VERB: "have do",
    Role.OTHER: "be been being me him us them all each both itself himself themselves ourselves",
    Role.ADVERB: "not also never now still already always often ever just only thus then even "
    "therefore too again soon",
    Role.DETERMINER: _DETERMINERS,
    Role.PREPOSITION: "of in for by with on from at into upon under over between among through "
    "against without during within about toward towards across like",
    Role.TO: "to",
    Role.SUBJECT: _SUBJECTS,
    Role.PRONOUN: "it you there this these those ye",
    Role.SUBORDINATOR: "if when because although though while whilst unless whether where whereas "
    "whenever wherever how why what whatever",
    Role.MAYBE_SUBORDINATOR: "as since after before until till than",
    Role.RELATIVE: "which who whom whose",
    Role.THAT: "that",
    Role.AND: "and or nor",
    Role.BUT: "but",
    Role.COMMA: ", — --",
    Role.SEMICOLON: "; :",
    Role.QUOTE: "“ ” ‘ ’",
}
_ROLE_OF = {word: role for role, words in _GIVEN.items() for word in words.split()}
_CONTRACTED = {*_SUBJECTS.split(), "it", "you", "there", "that", "here", "what", "let"}


def learn_roles(sample: Ints, words: Sequence[str], classes: Ints) -> Ints:
    size = len(words)
    ids = {word: index for index, word in enumerate(words)}
    totals = np.bincount(sample.astype(np.intp), minlength=size)

    def rate(anchors: str, side: int) -> NDArray[np.float64]:
        """For each word, how often it stands on that side (1: after) of one of the anchors."""
        is_anchor = np.zeros(size, bool)
        is_anchor[[ids[word] for word in anchors.split() if word in ids]] = True
        places = np.flatnonzero(is_anchor[sample])
        seen = np.bincount(sample[places + side].astype(np.intp), minlength=size)
        in_class = classes.astype(np.intp)
        class_rate = np.bincount(in_class, seen) / np.maximum(np.bincount(in_class, totals), 1)
        return np.asarray((seen + CLASS_PRIOR * class_rate[classes]) / (totals + CLASS_PRIOR))

    after_determiner = rate(_DETERMINERS, 1)
    verbal = rate(f"{_SUBJECTS} who {_MODALS}", 1) + 0.2 * rate("it which", 1) > 0.025
    ambiguous = (after_determiner > 0.06) | (rate(f"{_BE_AND_HAVE} have be been", 1) > 0.08)
    nominal = rate(f"{_MODALS} {_BE_AND_HAVE} have of and which who , . ;", -1) > 0.22
    plural = rate("are were have", -1) > 4 * rate("is was has", -1)
    plural |= np.array([word.endswith("s") and word[-2:] not in ("ss", "us") for word in words])
    adverbial = np.array([word.endswith("ly") for word in words]) & (after_determiner < 0.15)

    roles = np.select(
        [adverbial & ~(verbal & nominal), verbal & ambiguous, verbal, nominal & plural, nominal],
        [Role.ADVERB, Role.MAYBE_VERB, Role.VERB, Role.PLURAL, Role.NOUN],
        Role.OTHER,
    ).astype(np.int64)
    for index, word in enumerate(words):
        if (role := _given_role(word)) is not None:
            roles[index] = role
    return roles


def _given_role(word: str) -> Role | None:
    stem, apostrophe, _ = word.partition("'")
    if word.endswith("n't"):
        return Role.AUXILIARY
    if apostrophe and (stem in _CONTRACTED or stem.lower() in _CONTRACTED):
        return Role.SUBJECT_AND_VERB
    # "The" after an opening quote is "the"; "May" and "Will" are names.
    role = _ROLE_OF.get(word, _ROLE_OF.get(word.lower()))
    return None if role is Role.AUXILIARY and not word.islower() else role
