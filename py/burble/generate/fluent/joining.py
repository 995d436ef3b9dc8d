"""Make a sentence of two predicates from different places in the corpus, by a noun that they share.

The second is said of the same subject ("He lit his pipe and went below"), or of the noun that ends
the first ("He hailed a ship that had lost her masts"). Nothing is put in the place of anything
else, so of all seams this most often makes sense.
"""

from burble.generate.fluent.phrase import Item, Phrase, Phrases
from burble.model import kinds
from burble.model.phrases import Hole, Word

SUBJECT, PREDICATE = "shared subject", "second predicate"  # the roles of its holes

# The verbs that each subject takes: a pronoun by its word, a noun by its tag.
_SINGULAR, _PLURAL = "any|singular|was", "any|plural|are|were"
_VERBS = {
    **dict.fromkeys(("he", "she", "NN", "NNP"), _SINGULAR),
    **dict.fromkeys(("we", "you", "they", "NNS", "NNPS"), _PLURAL),
    "I": "any|plural|am|was",
    "thou": "thou",
}
_NOUN_KINDS = {
    "NN": "singular definite",
    "NNP": "singular definite|named",
    "NNS": "plural definite|bare",
    "NNPS": "plural definite|named",
}
_POINTING_BACK = {"it", "them", "him", "her", "so", "these", "those", "such", "there", "thus"}
_LEADING_ON = {"say", "said", "tell", "told", "ask", "urge", "pray", "assure", "remind"}


def stands_alone(predicate: Phrase) -> bool:
    """Whether it is complete, and can be understood away from the sentence that it was in."""
    last, tokens = predicate.items[-1], predicate.tokens
    ends_well = isinstance(last, Word) and last.tag.startswith(("NN", "JJ", "CD", "VBN", "RP"))
    is_plain = not predicate.has_pause and _LEADING_ON.isdisjoint(tokens)
    return ends_well and is_plain and _POINTING_BACK.isdisjoint(tokens)


def joined(first: Phrase, phrases: Phrases) -> list[Phrase]:
    """The clauses that it can begin: its subject or a hole for that, itself, and a way on."""
    own, table = first.place, phrases.table
    tense, _, agreement = own.kind.removeprefix(f"{kinds.FINITE} ").partition(" ")
    tag = table.tag(own.governor)
    verbs = _VERBS.get(own.governor) or _VERBS.get(tag)
    if not verbs or not kinds.matches(agreement, verbs) or not stands_alone(first):
        return []
    subject: Item = Word(own.governor, "PRP")
    if own.governor not in _VERBS:
        subject = Hole(f"{kinds.NOUN} {_NOUN_KINDS[tag]}", SUBJECT, own.head, own.governor)
        if not phrases.with_head(subject.kind, own.governor):
            return []

    ways: list[list[Item]] = []
    second = Hole(f"{kinds.FINITE} {tense} {verbs}", PREDICATE, own.governor, own.head)
    if len(phrases.predicates(second.kind).get(own.governor, ())) > 1:
        ways.append([Word("and", "CC"), second])
    last = first.items[-1]
    if isinstance(last, Word) and last.tag in _NOUN_KINDS and last.text != own.governor:
        either = "past|present" if last.tag.startswith("NNP") else tense
        second = Hole(f"{kinds.FINITE} {either} {_VERBS[last.tag]}", PREDICATE, last.text, own.head)
        relative = _relative(last, table.is_personal(last.text))
        if relative and last.text in phrases.predicates(second.kind):
            ways.append([*relative, second])

    clauses = [first.with_items([subject, *first.items, *way]) for way in ways]
    for clause in clauses:
        clause.place = own._replace(kind=f"{kinds.CLAUSE} {tense}", role="root")
    return clauses


def _relative(noun: Word, is_personal: bool | None) -> list[Word]:
    """ "That" serves for any common noun, but a name needs "who" or "which"."""
    if is_personal is None:
        return [] if noun.tag.startswith("NNP") else [Word("that", "WDT")]
    return [Word(",", ","), Word("who", "WP") if is_personal else Word("which", "WDT")]
