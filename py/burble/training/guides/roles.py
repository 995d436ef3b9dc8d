"""Give each word the role that it plays in a clause.

A short list of English function words is given. Every other word's role is learnt from how often
it stands next to those: what follows "we" and "must" is a verb, what comes before "is" a noun.
A rare word leans on the rates of its class.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from burble.model.grammar import Role
from burble.model.vocabulary import END, START
from burble.training.arrays import Ints

CLASS_PRIOR = 8  # a class's rate weighs as much as this many of the word's own occurrences

_MODALS = "can cannot could may might must shall should will would"
_BE_AND_HAVE = "is was are were am has had"
_SUBJECTS = "I we he she they thou"
_DETERMINERS = "the a an its our their his my your thy every no any another"
_GIVEN = {
    Role.MODAL: f"{_MODALS} does did ought",
    Role.IS: "is was are were am",
    Role.HAS: "has had have hath",
    Role.BE: "be been being",
    Role.VERB: "do",
    Role.OBJECT: "me him us them thee myself itself himself herself themselves ourselves",
    Role.OTHER: "all each both",
    Role.ADVERB: "not also never now still already always often ever just only thus then even "
    "therefore too again soon",
    Role.DETERMINER: _DETERMINERS,
    Role.PREPOSITION: "in for by with on from at into upon under over between among through "
    "against without during within about toward towards across like",
    Role.OF: "of",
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
    Role.BRACKET: "“ ” ‘ ’ ( ) [ ]",
    Role.PERIOD: ". !",
    Role.QUESTION_MARK: "?",
}
_ROLE_OF = {word: role for role, words in _GIVEN.items() for word in words.split()}
_CONTRACTED = {*_SUBJECTS.split(), "it", "you", "there", "that", "here", "what", "let"}


def learn_roles(sample: Ints, words: Sequence[str], classes: Ints) -> Ints:
    size = len(words)
    ids = {word: index for index, word in enumerate(words)}
    totals = np.bincount(sample, minlength=size)

    def rate(anchors: str, side: int) -> NDArray[np.float64]:
        """For each word, how often it stands on that side (1: after) of one of the anchors."""
        is_anchor = np.zeros(size, bool)
        is_anchor[[ids[word] for word in anchors.split() if word in ids]] = True
        places = np.flatnonzero(is_anchor[sample])
        seen = np.bincount(sample[places + side], minlength=size)
        in_class = classes.astype(np.intp)
        class_rate = np.bincount(in_class, seen) / np.maximum(np.bincount(in_class, totals), 1)
        return np.asarray((seen + CLASS_PRIOR * class_rate[classes]) / (totals + CLASS_PRIOR))

    def ending(suffix: str) -> NDArray[np.bool_]:
        return np.array([word.endswith(suffix) and word.islower() for word in words])

    after_determiner = rate(_DETERMINERS, 1)
    after_auxiliary = rate(f"{_BE_AND_HAVE} have be been", 1)
    verbal = rate(f"{_SUBJECTS} who {_MODALS}", 1) + 0.2 * rate("it which", 1) > 0.025
    nominal = rate(f"{_MODALS} {_BE_AND_HAVE} have of and which who , . ;", -1) > 0.22
    plural = rate("are were have", -1) > 4 * rate("is was has", -1)
    plural |= np.array([word.endswith("s") and word[-2:] not in ("ss", "us") for word in words])
    perfect = rate("has have had", 1) > 0.08

    cases = {
        Role.NUMBER: np.array([word.lstrip("$£€")[:1].isdigit() for word in words]),
        Role.ADVERB: ending("ly") & (after_determiner < 0.15) & ~(verbal & nominal),
        Role.GERUND: ending("ing") & (after_determiner < 0.3) & (rate(_MODALS, 1) < 0.03),
        Role.PARTICIPLE: ((ending("ed") & ~ending("eed")) | perfect) & (after_auxiliary > 0.04),
        Role.NOUN_OR_VERB: verbal & (after_determiner > 0.06),
        Role.VERB: verbal & (after_auxiliary < 0.1),
        Role.PLURAL: nominal & plural,
        Role.NOUN: nominal & (after_auxiliary < 0.1),
    }
    roles = np.select(list(cases.values()), list(cases), Role.OTHER).astype(np.int64)
    for index, word in enumerate(words):
        if (role := _given_role(word)) is not None:
            roles[index] = role
    roles[[START, END]] = Role.EDGE
    return roles


def _given_role(word: str) -> Role | None:
    stem, apostrophe, _ = word.partition("'")
    if word.endswith("n't"):
        plain = _ROLE_OF.get(word.removesuffix("n't").lower())
        return plain if plain in (Role.IS, Role.HAS) else Role.MODAL
    if apostrophe and (stem in _CONTRACTED or stem.lower() in _CONTRACTED):
        return Role.SUBJECT_AND_VERB
    # "The" after an opening quote is "the"; "May" and "Will" are names.
    role = _ROLE_OF.get(word, _ROLE_OF.get(word.lower()))
    return None if role is Role.MODAL and not word.islower() else role
